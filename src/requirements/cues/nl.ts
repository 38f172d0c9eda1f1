import { A_FEW, HOURS, LABEL_END, LABEL_START, r, SHARE } from "./parts.ts";
import type { LanguageCues } from "./types.ts";

const YOU = "(je|jij|u)";
const NEEDED = "(vereist|nodig|noodzakelijk|verplicht|essentieel|onmisbaar)";
const DEMAND = "(vereiste|must|eis|voorwaarde|noodzaak|must[ -]have)";
const KNOWING = r`\w*(ervaring|kennis|diploma|opleiding|rijbewijs)`;
const PER = r`(per |p/|p\. ?|/ ?|in de )`;
const HOME = r`(thuis\w*|vanuit huis|remote|op afstand)`;
const OFFICE = "(op (ons |het )?kantoor|op locatie)";
const DAYS = `${A_FEW}( ?(-|tot|a|of) ?${A_FEW})? (vaste )?dag(en)?( ${PER}week)?`;
const FULLY = "(100 ?%|volledig|geheel|helemaal|altijd|uitsluitend|fulltime)";
const CONTRACT = r`(\w*contract|dienstverband|aanstelling|baan|functie|arbeidsovereenkomst|dienst|positie)`;
const SCHOOLING = r`(\+|'er)?([ /-]{0,2}(opleiding|diploma|niveau|studie|(werk-? ?(en|/|&|en/of) ?)?denk[ -]?niveau))?`;
const PAPER = "(diploma|certificaat|certificering|pas|bewijs|registratie|papieren)";

export const nl: LanguageCues = {
  triggers: {
    need: r`
      ^(geen|niet|zonder|noch|hoef|hoeft|moet|nodig|noodza\w+|verplicht|essentieel|onmisbaar|eis|voorwaarde|pre|pres)$
      ^(vereist|voorkeur|liefst|idealiter|gewenst|wenselijk|meegenomen|pluspunt|voordeel|handig|welkom|fijn|mooi|streepje|aanbevel|beter$|bonuspunt|helpt$)`,
    years: "^(jaar|jaren|maanden|jr)$",
    degree: r`^(v?mbo|hbo|havo|vwo|mavo|lbo|hts|heao|mts)|^wo$|universit|academisch|gepromoveerd|middelbare`,
    certification: r`
      bewijs|register$|erkenning|bevoegdheid|licentie|^pas$|^(vca|bhv|ehbo|wft|nen\d|code95|chauffeurs\w)
      ^(big|vog|skj|nen|svh|adr|95)$|diploma|^gedrag$`,
    spoken: "",
    salary: "salaris|loon|bruto|vergoeding|tarief",
    payments: "^(13e|dertiende)$",
    workplace: "thuis|^(huis|kantoor|locatie|werklocatie|afstand)$",
    employment: r`voltijd|deeltijd|^(uur|uren|urige|\d+u(ur)?)$|bijbaan`,
    contract: r`
      contract|overeenkomst|leerwerk|^vaste?$|bepaalde|tijdelijk|stage|stagiair|zzp|uitzend|detacher|^bbl|bijbaan
      werkstud`,
  },
  numbers: "een twee drie vier vijf zes zeven acht negen tien elf twaalf dertien|dertiende veertien vijftien",
  cues: {
    need: {
      ignore: r`niet (alleen|enkel)|(waar|indien|zo|als|wanneer|wat) (nodig|gewenst)|geen (probleem|geheimen|9)`,
      waivedAhead: r`
        (hoeft?|vragen|verwachten|eisen)( \w+){0,3} geen|geen(?= [^;:]{0,70}\b${NEEDED}\b)
        (geen|zonder)(?= ([\w-]+[ -]){0,2}${KNOWING})|(?<=${YOU} )hoeft niet`,
      waived: r`
        niet (\w+ ){0,2}(${NEEDED}|belangrijk)|geen (\w+ )?${DEMAND}|hoeft?( \w+){0,3} niet
        (vragen|verwachten|eisen) (we|wij) niet`,
      preferredAhead: "bij voorkeur|(het )?(?<!maar )liefst|idealiter|(mooi|fijn|handig)( is het)? als|bonuspunten",
      preferred: r`
        (een )?((grote|dikke|sterke|absolute|flinke) )?pre('?s)?(?!-\w| employment)|(een )?(\w+ )?pluspunt(en)?
        een (\w+ )?(plus|voordeel|bonus)${LABEL_END}|gewenst|wenselijk
        (mooi )?meegenomen|(de|onze) voorkeur|(is|zijn|wel) (\w+ )?(handig|welkom|fijn)|streepje voor|des te beter
        tot aanbeveling|helpt(?=,? maar)`,
      requiredAhead: "moet(?= \\w)",
      required: `${NEEDED}|(een )?(harde |absolute )?${DEMAND}`,
    },
    joint: { ignore: "of (hoger|meer)", stop: "maar|echter|terwijl", and: "en|evenals|alsmede", or: "of|noch" },
    itemAfter: "^(je|jij|ervaring|kennis|goede|uitstekende|een|minimaal|affiniteit)",
    openerAfter: r`
      ^ ?((een|met|enige|ook) )?([\w-]+-)?(${KNOWING}|affiniteit|master)
      ^ ?(een )?(goede|ruime|uitstekende|sterke|aantoonbare|vloeiend\w*|minimaal|je|jij|hebt|heb|bent|beschikt|spreekt)`,
    leadsOnAfter: "^,? ?(als|wanneer|indien|dat|net als|evenals)|^ (is|zijn)",
    narrowsAfter: "^ (in|binnen|met|bij|als|op|richting|uit|voor)",
    filler: r`
      is|zijn|het|dit|dat|een|maar|wel|zeker|ook|natuurlijk|daarnaast|verder|zou|je|jij|niet|en|erg|zeer|heeft|hebt
      heb|uiteraard|dan`,
    examples: "zoals|bijvoorbeeld|bijv|denk aan",
    asks: r`
      ${KNOWING}|\w*vaardig(heden)?|beheers\w+|beschikt?|bezit|bekend met|zoek(en|t)|op zoek|vragen|vraagt|minimaal
      afgeronde?
      ${YOU} (hebt|heeft|bent|kunt|kan|kent|spreekt|brengt)|(heb|ben) ${YOU}|denkniveau`,
    subject: {
      applicant: r`je|jij|jouw|u|kandida\w+|iemand|zoek(en|t)?|vragen|vraagt|minimaal|minstens|ten ?minste`,
      employer: r`
        (we|wij)(?= (hebben|zijn (een|al)|bieden|betalen|bestaan))|(bieden|hebben|betalen) (we|wij)
        (?<!(u|kandidaat|die) )heeft|bestaat|opgericht
        (ons|onze)(?= (\w+ )?(team|bedrijf|klant|opdrachtgever|oprichters?)\b)|onze(?= (ruim |meer dan )?$)`,
    },
    deniedBefore: r`(geen|niet|zonder|noch) ((een|om|op|voor|als|tot|mogelijk\w*|\w+ of) ){0,3}$`,
    deniedAfter: r`
      ^\w*( [\w-]+){0,7} (niet (mogelijk|aan de orde|toegestaan|nodig)|geen optie|uitgesloten)
      ^ (kan|gaat)( \w+){0,4} niet|^: ?nee`,

    duration: { decades: "", years: "jaar|jaren|jr", months: "maanden" },
    experience: r`\w*ervaring|gewerkt|werkzaam`,
    experienceAfter: "^ (in|als)",
    notExperienceBefore: r`
      (sinds|na|afgelopen|laatste|eerste|binnen|elke|leeftijd( van)?:?|duur van|contract (van|voor)|periode van|al( ruim| meer dan)?(?<!(hebt|je) al.{0,9})) $`,
    notExperienceAfter: r`
      ^ (oud|of (ouder|jonger)|geleden|garantie|in dienst|contract)
      ^[^,]{0,60}ervaring[^,]{0,40} (zijn|behoren|weten|helpen) (we|wij)`,
    noExperience: `geen ${KNOWING}`,
    bound: {
      from: "(vanaf|minimaal|minstens|ten ?minste|meer dan) ?$",
      upTo: "(tot( wel| en met)?|maximaal|hooguit|minder dan) ?$|max\\w*[.)]? (bruto )?\\w*salaris van $",
    },
    boundAfter: { from: "^ of meer", upTo: "" },

    degree: {
      ignore: r`
        (in|binnen|voor) het (v?mbo|hbo|wo)|(v?mbo|hbo|wo)[ -]?(stage|student|instelling|school|docent|stagiair)\w*
        (ehbo|bhv|vca|wft|zwem|svh)[ -]diploma|(?<=(een|geen|je|jouw|zonder|geldig|relevant|het|erkend) )diploma
        diploma(?='s| (in de|op|als|van|en|behaald)\b)`,
      doctor: "gepromoveerd",
      master: r`
        (wo|hbo|universitaire?)[ -]master\w*|master[ -]?(opleiding|diploma|titel|studie|niveau)
        (?<=afgeronde |een )master|wo(?![ -]bachelor)${SCHOOLING}
        (universitaire?|academische?) (\w+ )?(opleiding|studie|niveau|diploma|achtergrond|graad|(werk-? ?(en|/) ?)?denk[ -]?niveau)
        universitair(?= |$)`,
      bachelor: r`
        ((wo|hbo|universitaire)[ -])?bachelor(?!'s| degree| of (science|arts))([ -]?(opleiding|diploma))?
        (hbo|hts|heao)${SCHOOLING}`,
      shortCycle: "",
      upper: r`mbo(?![ -]?(niveau )?1)([ -]?(niveau[ -])?[234])?${SCHOOLING}|(havo|vwo|mts)${SCHOOLING}`,
      lower: r`(vmbo|mavo|lbo|mbo[ -]?(niveau )?1)${SCHOOLING}`,
      primary: "",
      tertiary: "",
    },
    qualified: r`afgeronde?|\w*niveau|\w*diploma|minimaal|hebt?|beschikt?|opleiding|zoek(en|t)|vragen|vraagt|opgeleid`,
    unearnedBefore: r`
      (volgt?|studeert?|bezig met|student\w*|(laatste|derde|vierde|\de) ?jaars?|zit|halen van|op tot|opgeleid tot)( [\w/-]+){0,5}[ /]$`,
    unearnedAfter: "^( \\w+){0,3} (volgt|te volgen|te halen)",
    alternative: r`^\W{0,3}of(?= )`,

    certification: {
      named: r`
        ((b|be|c|ce|d|groot)[ -])?\w*rijbewijs( \(?(categorie )?(b|be|c1?|ce|d|e|t|am)(/(be|ce?|d|e))*(?![\w.]\w)((?<=\(.{1,12})\))?)?
        code[ -]?95|chauffeurs(kaart|pas|diploma)
        (vca([ -](basis|vol))?|bhv|ehbo|wft([ -](basis|schade|hypothe\w+|zorg|vermogen|pensioen))?|svh)([ -]?${PAPER})?
        (big|skj)[ -]?(registratie|geregistreerd)|adr[ -]${PAPER}
        \w{3,}certificaat|(hef|reach)truck${PAPER}|vaarbewijs|(les|onderwijs)bevoegdheid|nen ?3140|vog
        verklaring omtrent (het )?gedrag`,
      lead: "(certificaat|certificering(en)?|gecertificeerd) (in|als|voor)|gecertificeerde?",
      head: "certificaat|certificaten|certificering(en)?",
      tag: "(?<=-)(register|registratie|pas|erkenning|licentie|bevoegdheid|keuring)",
    },
    notInName: r`
      geldige?|relevante?|erkende?|actuele|vergelijkbare?|andere|diverse|benodigde|behalen|bezit|voorkeur|geen
      beschikt?|pre|vereist|aanvullende|bijvoorbeeld|eventuele|halen|nieuwe?|minimaal
      \w+(ende|oemde|eerde)|volledige?|alleen|gaat?|haalt?|omdat|meerdere|juiste|omgeving|toffe|mooie|werk\w+|bedrijf
      organisatie`,

    speaking: r`
      \w*taal\w*|talen|\w+talige?|spreekt?|spreken|vloeiend\w*|beheers\w+|woord en geschrift|mondeling\w*
      schriftelijk\w*
      communic\w+|schrij[fv]\w*|goede?|uitstekende?|kennis van`,
    languageAfter: r`
      ^[ -](taal\w*|talen|sprekend\w*|en|of|in|op|is|zijn|als|zowel|met|om|te|voor|vloeiend|goed|uitstekend|spreken|spreekt?|schrijven)
      ^ (een|vereist|niveau|mondeling|schriftelijk|hoeft?|niet|maar|communiceren|beheers\w+|nodig|gewenst|want)
      ^ (je|jij|u|we|wij|wat|zeer|ervaring|kennis|goede|minimaal|sterke|uitstekende|affiniteit|bent|hebt|naast|vanwege)`,
    notSpokenBefore: r`(kies|sollicit\w+|brief|motivatie|contact\w*|bel|vraag naar)( \w+){0,4} $`,

    money: {
      ignore: "(incl|excl)\\w*\\.? (8 ?% )?vakantie\\w+",
      other: r`
        \w*(budget|bonus|toeslag|omzet|kosten|premie|uitkering|korting|tegoed|bijdrage|huur|prijs)|vakantiegeld|kost
        waarde
        (?!stage|uur|maand)\w+vergoeding|netto vergoeding`,
      pay: r`
        \w*(salaris|loon|inkomen)\w*|verdien\w*|bruto|beloning|(stage|uur|maand)?vergoeding|(uur|dag)?tarief|\w*schaal
        betalen`,
    },
    sizeBefore: "(van|tussen( de)?) $",
    besides: r`en|met|bij|op basis|o\.b\.v|afhankelijk|voor|exclusief|inclusief`,
    rangeJoint: r`
      ^( ?bruto)?( ?${PER}\w+)?( \([^()]{1,20}\))? ?(tot( en met)?|en|t/m|a|-)( (de|een|maximaal|max\.?|maximum( van)?|circa))* ?$`,
    period: {
      ignore: r`[\d,.]+[ -]?(uur|uren|u|dagen) ?${PER}(week|maand|jaar)`,
      hour: r`${PER}(uur|u)|(bruto)?uur(loon|tarief)`,
      day: `${PER}dag|dagtarief`,
      week: `${PER}week|weekloon`,
      month: r`${PER}(maand|mnd)|(bruto)?maand(salaris|loon|inkomen)|maandelijks\w*|maandbasis|pm|bpm`,
      year: r`${PER}jaar|(bruto)?jaar(salaris|loon|inkomen|basis)|jaarlijks\w*`,
    },
    payments: "(13e|dertiende) maand",

    workplace: {
      ignore: r`thuis(zorg|basis|markt|bezorg|situatie|front)\w*`,
      hybrid: r`
        hybride[ -]?(te )?(werk\w*|functie|baan|manier van werken)|werk\w*( \w+){0,2} hybride
        ${LABEL_START}hybride${LABEL_END}
        ${DAYS}( \w+){0,2} (${HOME}|${OFFICE})|(deels|gedeeltelijk|${SHARE})( \w+)? ${HOME}
        ${HOME}( \w+){0,2} (en|of|als)( \w+){0,2} ${OFFICE}|${OFFICE} (en|of|als) ${HOME}`,
      remote: r`
        ${FULLY} ${HOME}|remote (functie|baan)|werklocatie: (remote|thuis\w*|op afstand)
        werk(t|en) (${YOU} )?(remote|op afstand|vanuit huis)${LABEL_END}`,
      onsite: r`
        (${FULLY}|elke dag|dagelijks|alle dagen|(vijf|5) dagen( ${PER}week)?) (\w+ )?${OFFICE}
        werklocatie: (fysiek|in persoon)|werkt? (${YOU} )?${OFFICE}`,
      home: r`thuis ?(te )?werk\w*|vanuit huis|(remote|op afstand) (te )?werken|werk\w* (\w+ )?(thuis|op afstand)`,
    },
    workplaceLabel: {
      hybrid: "hybride|deels thuis\\w*",
      remote: "thuiswerk(en)?|op afstand|vanuit huis",
      onsite: "op locatie|op kantoor",
    },
    workation: "buitenland|(weken|dagen) per jaar",
    employment: {
      ignore: "(fulltime|voltijd) (basis|salaris|opleiding|studie)",
      "full-time": "voltijds?e?|fulltimer",
      "part-time": "deeltijds?e?|parttimer|bijbaan",
      hours: r`
        ${HOURS}[ -]?((uur|uren|u)( ?${PER}(week|wk|w))|urige werkweek|uur${LABEL_END}(?<![:.]\d\d uur|(binnen|om|tot|van) \d+ uur))
        (?<=(werkweek|contract|dienstverband|functie|baan) (van|voor) )${HOURS} uur
        (uur|uren) per week:? ${HOURS}(?<!(minimaal|maximaal) aantal uren per week \d\d)`,
    },
    basisBefore: r`
      (bij|basis van|o\.?b\.?v\.?|gebaseerd op|uitgaande van|minimaal) (een )?(\w+ (\w+ )?van |fulltime \w* ?\(?)?$`,
    contract: {
      apprenticeship: "bbl[ -](opleiding|traject|plek)|leerwerk(plek|traject|baan)",
      internship: r`
        stage(vergoeding|plek|plaats|periode|opdracht)|(deze|je|jouw|uitdagende) (meewerk|afstudeer)?stage
        als stagiaire?|dienstverband: (\w+, )*stage`,
      student: "als werkstudent|bijbaan naast je studie",
      freelance: r`
        (freelance|zzp)[ -]?(basis|opdracht)|als (zzp'?-?er|freelancer|zelfstandige)|dienstverband: (freelance|zzp)`,
      agency: r`
        uitzend(basis|contract|overeenkomst)|detacherings(basis|contract|overeenkomst)|via (het|een|ons) uitzendbureau`,
      "fixed-term": r`
        bepaalde (tijd|duur)|tijdelijke? ${CONTRACT}|(half)?jaarcontract|${LABEL_START}tijdelijk${LABEL_END}
        zwangerschapsvervanging
        ${CONTRACT} (van|voor)( de duur van)? (\d+|een|twee|zes|zeven|twaalf) (jaar|maanden)|${CONTRACT} is tijdelijk`,
      permanent: `onbepaalde (tijd|duur)|vaste? ${CONTRACT}|(dienstverband|contract): vast`,
    },
    contractLabel: {
      ignore: "stage (manager|hand|crew|technician|\\d)|(early|late|growth|seed)[ -]stage",
      apprenticeship: r`bbl|leerling(?! ?(begeleid|vervoer))|leerwerk\w+`,
      internship: r`(meewerk|afstudeer|onderzoeks)?stage|stagiaire?|afstudeer(opdracht|der)`,
      student: "studentenbaan|studentenjob|jobstudent",
      freelance: "zzp('?-?er)?",
      agency: r`uitzend(kracht|werk)|detachering`,
      "fixed-term": "tijdelijke?|vakantiewerk",
      permanent: `${LABEL_START}vast${LABEL_END}`,
    },
    prospectBefore: r`
      (uitzicht|zicht op|kans|mogelijkheid|intentie|daarna|optie|vervolgens|omgezet|omzetting|functioneren|geschiktheid|ervaring|na een jaar)( [\w-]+){0,6},? $`,
    prospectAfter: r`^( \w+){0,2} (mogelijk|in het vooruitzicht)`,
    seniority: {
      ignore: r`(assistent\w*|secretaresse) (van|voor) .*|\w*(begeleider|projectleider|opleider)`,
      executive: "(algemeen |financieel )?directeur|bestuurder(?= ?$)",
      lead: r`\w*leider|hoofd|afdelingshoofd|leidinggevende?|teammanager|voorman`,
      senior: "",
      mid: "",
      entry: "starters?(functie)?|startend|aankomend",
    },
    seniorityLabel: { executive: "directie", lead: "", senior: "", mid: "ervaren", entry: "instapniveau" },
  },
};
