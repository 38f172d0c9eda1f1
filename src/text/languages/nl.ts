import type { LanguageData } from "./index.ts";

export const nl: LanguageData = {
  functionWords: `de het een en of van voor met in op aan bij naar om te tot uit door over als is zijn wordt worden bent ben
    hebt heb heeft je jij jou jouw u wij we ons onze dat die dit deze niet ook maar binnen zoals geen`,
  spelling: /ij|uu|aa|(?:heid|werker|ster|kundige|beheerder|viseur|teer|alist|leider|tie)$/,
  openers: `aantoonbare affiniteit afgeronde als beheersing ben bij daarnaast dan de dit een ervaring functie goede heb
    het in je jij jouw kennis minimaal onze over ruime samen sterke uitstekende verder vloeiend voor wat we wie wij`,
  abbreviations: "bijv bv ca dhr drs enz evt excl incl ir mevr nr ong resp tel zgn",
  expansions: { afd: "afdeling", bijv: "bijvoorbeeld", mdw: "medewerker", medew: "medewerker" },
  emptyHeads: "kennis ervaring vaardigheden vaardigheid vermogen",
  skillCues: ["\\w*kennis|\\w*ervaring|\\w*vaardigheden|beheers\\w+|kunnen"],
  headings: {
    duties: [
      "(?:wat|dit) (?:ga (?:je|jij)|(?:je|jij) gaat) (?:\\w+ ){0,3}doen(?: als .{0,30})?|(?:wat|dit) doe j\\w+|functie ?(?:omschrijving|beschrijving|inhoud)|vacatureomschrijving",
      "(?:hoe|zo) ziet j\\w+ (?:werk)?(?:dag|week).{0,30} er ?uit|wat houdt (?:het werk|de \\w+) (?:precies )?in|job ?(?:omschrijving|inhoud)",
      "een greep uit (?:de|je|jouw) (?:taken|werkzaamheden)|(?:wat|dit) doe j\\w+ (?:als|bij) .{0,30}|functie|opdracht",
      "(?:(?:je|jouw|de|uw) )?(?:belangrijkste |dagelijkse )?(?:taken|werkzaamheden|verantwoordelijkheden|takenpakket)(?: .{0,30})?",
      "(?:over |dit wordt )?(?:de|deze|je|jouw) (?:functie|job|rol|baan|opdracht|uitdaging|werk|impact)(?: als .{0,30})?",
    ],
    requirements: [
      "(?:functie ?)?(?:eisen|vereisten)|(?:(?:je|jouw|uw|het) )?(?:profiel|kwalificaties|competenties|vaardigheden|talenten)",
      "wie ben j\\w+|wie j\\w+ bent|dit ben jij|over jou|(?:wie|wat) (?:zoeken w\\w+|w\\w+ zoeken)|verder (?:heb|ben) je|(?:je|jij) (?:hebt|bent)",
      "(?:wat|dit) (?:(?:breng|neem) j\\w+ mee|j\\w+ mee(?:brengt|neemt)|heb j\\w+ nodig|(?:vragen|verwachten) w\\w+|w\\w+ (?:vragen|verwachten))(?: van j\\w+)?|w(?:ij|e) vragen",
      "wat w\\w+ van j\\w+ (?:verwachten|vragen)|(?:verder|daarnaast) beschik je over|wat heb j\\w+ in huis|jouw achtergrond|ervaring|opleiding|taal|dit zijn de functie ?eisen",
      "(?:je|jij) (?:(?:brengt|neemt) mee|beschikt over|bezit)|daarnaast (?:heb|ben) je|verder vragen w\\w+|w(?:ij|e) zoeken|jij",
      "profiel(?:schets|beschrijving)|wat (?:is|zijn) jouw (?:profiel|vaardigheden|talenten)|(?:jouw )?kennis (?:en )?ervaring|de eisen",
      "waarom past deze \\w+ bij j\\w+|wanneer past deze \\w+ bij j\\w+|hier herken j\\w+ jezelf in|wat (?:bied|breng) jij(?: .{0,20})?",
    ],
    preferred: [
      "(?:(?:het is )?een )?(?:pre|pres|pre s|pluspunt(?:en)?|gewenst|wensen|mooi meegenomen|bonuspunten)(?: (?:is|zijn|als.{0,12}))?",
    ],
    perks: [
      "(?:(?:wat|dit) )?(?:bieden w(?:ij|e)|w(?:ij|e) (?:j\\w+ )?(?:te )?bieden)(?: (?:jou|je|u))?|(?:ons |het )?aanbod",
      "(?:\\w+ )?(?:arbeidsvoorwaarden|voordelen|vergoedingen)|(?:wat|dit) (?:krijg j\\w+|j\\w+ krijgt|mag j\\w+ .{0,10}verwachten).{0,20}|waarom .{0,30}",
      "wat k[au]n j\\w+ van .{2,20} verwachten|(?:verder|daarnaast) bieden w\\w+|wat (?:hebben w\\w+ (?:j\\w+ )?te bieden|biedt .{2,20} jou)",
      "soorten aanvullende vergoedingen|jouw ontwikkeling|(?:de )?doorgroeimogelijkheden",
    ],
    about: [
      "over (?!jou|de(?:ze)? (?:functie|rol|baan|vacature))(?:\\S+ ?){1,3}|wie zijn w\\w+|wie w\\w+ zijn|dit zijn wij",
      "(?:de |het |onze |ons )?(?:organisatie|bedrijf|afdeling|werkomgeving)|bedrijfs(?:profiel|omschrijving)|het team|waar (?:ga|kom) j\\w+ (?:te )?werken",
    ],
    other: [
      "interesse|enthousiast|sollicit\\w+|contact\\w*|vragen|meer (?:informatie|weten).{0,25}|bijzonderheden|procedure",
      "(?:ben je )?enthousiast geworden|interesse gewekt|nieuwsgierig|reageren|iets voor jou|goed om te weten",
      "voor meer informatie.{0,35}|(?:extra|aanvullende) informatie|disclaimer.{0,30}|werkschema|rooster",
    ],
  },
  titleNoise: [
    "(?:vol|deel)tijd|per direct|gezocht|vacature|tijdelijk|vast (?:contract|dienstverband)|hybride|thuiswerk\\w*",
  ],
};
