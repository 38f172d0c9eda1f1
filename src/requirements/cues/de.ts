import { A_FEW, HOURS, LABEL_END, LABEL_START, r, SHARE } from "./parts.ts";
import type { LanguageCues } from "./types.ts";

const NO = "kein(e[mnrs]?|erlei)?";
const YOU = "(du|sie|ihr)";
const NEEDED =
  "(erforderlich|notwendig|nötig|vorausgesetzt|benötigt|verlangt|gefordert|zwingend|pflicht|(?<=(wird|werden|nicht) )erwartet)";
const DEMAND = r`(muss|\w*voraussetzung|bedingung|pflicht|must[ -]have)`;
const NEED = "(brauch(st|en|t)|benötig(st|en|t))";
const MUST = "(musst|müssen|muss|müsst)";
const KNOWING = r`\w*(kenntnisse?n?|erfahrung(en)?|wissen|abschluss|studium|ausbildung|führerschein)`;
const PER = "(pro |je |im |in der |die |am |/ ?)";
const HOME = r`(home[ -]?office|remote|mobil(e[mns]?)?( zu)? arbeit\w*|von zu ?hause|zu ?hause|telearbeit|mobil)`;
const OFFICE = "(vor ort|im büro|in präsenz|im office|am standort)";
const DAYS = `${A_FEW}( ?(-|bis|oder) ?${A_FEW})?[ -]?(tage?n?|x|mal)( ?${PER}woche| wöchentlich)?`;
const FULLY = "(100 ?(%|prozent)|voll(ständig)?|komplett|ausschließlich|rein|full|dauerhaft|ganz)";
const EMPLOYMENT = r`\w*(vertrag|vertrags|anstellung|verhältnis|stelle|position|beschäftigung|tätigkeit|arbeitsplatz|job)`;
const TRAINING = r`\w*(ausbildung|lehre)`;

export const de: LanguageCues = {
  triggers: {
    need: r`
      ^(kein|nicht$|weder|ohne$|muss|müss|brauch|benötig|nötig|notwendig|erforder|zwingend|unbedingt|unerlässlich|pflicht)
      voraus|vorteil|wünsch
      ^(ideal|vorzugs|bevorzugt|gerne?$|besten|optimal|hilfreich|willkommen|pluspunkt|punkte|schön$|erwarte[nt]$|verlang|gefordert)
      ^(unabdingbar|unverzichtbar|kür$|umso|schade|hilft$|bedingung|nützlich|toll$|super$|förderlich|obligatorisch|möglichst|egal)`,
    years: "^(jahre?n?|monate?n?)$|jährig",
    degree: r`
      studium|studiert|abschluss|ausbildung|lehre$|abitur|reife$|promo[tv]|doktor|diplom|examen|examiniert|meister
      techniker|fachwirt|matura|gelernt|ausgebildet|schul$`,
    certification: r`
      schein|zertifi|^hilfe$|ersthelfer|berechtigung$|^pass$|erlaubnis|approbation|nachweis|lizenz|karte$|ausweis
      prüfung|zulassung|zeugnis|aevo|kraftfahrer|schweißerpass|ausbildereign|^95$`,
    spoken: "",
    salary: "gehalt|vergütung|lohn|verdien|entgelt|brutto|franken",
    payments: "gehälter",
    workplace: "homeoffice|^(mobil(e[mns]?)?|hause|zuhause|ort|büro|überall)$|präsenz|telearbeit|ortsunabh|heimarbeit",
    employment: "vollzeit|teilzeit|minijob|stunden|^std$|geringfügig",
    contract: r`
      frist|festanst|^fest|praktik|werkstud|freiberuf|zeitarbeit|überlassung|vertretung|ausbildung|honorar|^duale
      ^freie`,
  },
  numbers:
    "ein|eins|einem|einen zwei drei vier fünf|fuenf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn",
  cues: {
    need: {
      ignore: r`
        nicht (nur|zuletzt)|(falls|wenn|sofern|soweit|wo) (nötig|erforderlich|notwendig)
        ${NO} (fremdw|problem|neuland)\w*|(auf|nach) wunsch`,
      waivedAhead: r`
        (${NEED}|${MUST}|erwarten|verlangen)( \w+){0,3} (${NO}|weder)
        (${NO}|weder)(?= [^;:]{0,70}\b(${NEEDED}|voraus)\b(?<!pflicht))
        (${NO}|ohne)(?= ([\w-]+[ -]){0,2}${KNOWING})|(?<=${YOU} )${MUST} nicht`,
      waived: r`
        nicht (\w+ )?(${NEEDED}( ${NEEDED})?|voraus|wichtig|entscheidend|${DEMAND})|${NO} (\w+ )?${DEMAND}
        (${NEED}|${MUST}|erwarten|verlangen)( \w+){0,3} nicht|(ist|sind) (uns )?egal|${NEED} (${YOU}|es) ${NO}`,
      preferredAhead: r`
        idealerweise|im (idealfall|besten fall)|vorzugsweise|bevorzugt(?= \w)|bestenfalls|optimalerweise|am besten
        möglichst
        gerne?(?= (auch|ergänzt))|(?<=[,(] ?)gerne?(?= (mit|im|in|aus))|wünschenswerterweise
        (schön|toll|super),? (wäre|wenn)|(zusätzlich )?punkte(st|n) ${YOU}`,
      preferred: r`
        von (\w+ )?vorteil|vorteilhaft|wünschenswert\w*|erwünscht|hilfreich|nützlich|förderlich|bevorzugt
        gerne? gesehen|kür|umso besser|schade[nt] nicht|(hilft|helfen)(?=,? (ist |sind )?aber)
        (ein|als) (\w+ )?(plus|vorteil|bonus)|pluspunkte?
        (ist|sind|wären?|aber) (\w+ )?(willkommen|ideal|schön|toll|super)|ideal(?= (ist|sind|wären?))`,
      requiredAhead: `${NEED}|erfordert|unbedingt|zwingend(?! ${NEEDED})|${MUST}(?= \\w)`,
      required: `(zwingend )?${NEEDED}|voraus|unerlässlich|unabdingbar|unverzichtbar|obligatorisch|(ein )?${DEMAND}`,
    },
    joint: { stop: "aber|jedoch|während|wobei|sondern", and: "und|sowie", or: r`oder|bzw|noch|o\. ?ä|usw` },
    itemAfter: r`
      ^(du (hast|bist|verfügst|bringst)|wir|eine?|sehr|gute|erste|fundierte|sichere[r]?|idealerweise|mindestens)`,
    openerAfter: r`
      ^ ?((eine?n?|erste|auch|zudem|mit) )?([\w-]+-)?(${KNOWING}|master\w*|promotion)
      ^ ?(eine?n? )?(sehr|gute\w*|fundierte\w*|sichere\w*|fließende\w*|weitere\w*|mindestens|du|sie|hast|bist|bringst|verfüg\w+)`,
    leadsOnAfter: "^,? ?(wenn|dass|ebenso|genauso)|^ (sind|ist|wären?|werden|wird)",
    narrowsAfter: "^ (in|im|mit|aus|als|bei|auf|für)",
    filler: r`
      ist|sind|wären?|wird|werden|es|das|dies|eine?|aber|jedoch|sehr|auch|zudem|außerdem|darüber hinaus|du|sie|wir|uns
      besonders|natürlich|dabei|zusätzlich|ebenfalls|dafür|hierfür|nicht|und|durchaus|dann|umso|bring(st|en)|mit`,
    examples: r`wie|z\. ?b|bspw|beispielsweise|etwa`,
    asks: r`
      ${KNOWING}|\w*fähigkeit(en)?|umgang|beherrsch\w+|verfüg(st|en)|bring(st|en)|mitbringen|erwarte[nt]|such(en|t)
      vertraut
      (du|sie) (hast|haben|bist|sind|kannst|können|kennst|kennen|sprichst|sprechen)|solltest|sollten|mindestens
      besitz\w*|abgeschlossen\w*`,
    subject: {
      applicant: r`
        du|sie|dein\w*|ihre?|bewerber\w*|kandidat\w*|such(en|t)|erwarte[nt]|mindestens|mind|voraussetzung\w*
        verlang\w+|wünschen|${NEED}`,
      employer: r`
        wir(?= (haben|sind|bieten|verfügen|blicken|finanzieren|übernehmen|bilden|unterstützen|fördern|ermöglichen))
        (bieten|haben|blicken|finanzieren|übernehmen) wir
        unser\w*(?= (\w+ )?(team|unternehmen|kunde|gründer|experten|berater)n?\b)|unsere[nr]?(?= (über |mehr als )?$)
        hat|verfügt|blickt|gegründet`,
    },
    deniedBefore: r`
      (${NO}|nicht|ohne|weder|noch) ((im|in|als|auf|für|zu[mr]?|um|eine?|möglichkeit|\w+ oder|reine[sr]?) ){0,3}$`,
    deniedAfter: r`
      ^[\w-]*( [\w-]+){0,8} (nicht (möglich|vorgesehen|angeboten|an\b|erforderlich|nötig|anbieten)|ausgeschlossen)
      ^ (gibt es|bieten wir)( \w+){0,4} nicht|^: ?nein`,

    duration: {
      decades: "",
      years: r`jahre?n?|(?<=\d[ -]?)jährige\w*|(ein|zwei|drei|vier|fünf|sechs|sieben|acht|zehn)jährige\w*`,
      months: "monate?n?",
    },
    experience: r`\w*erfahrung(en)?|\w*praxis|tätigkeit|tätig|gearbeitet`,
    experienceAfter: "^ (in|im|als)",
    notExperienceBefore: r`
      (seit|nach|vor|letzten|ersten|alle|innerhalb( von)?|alter( von)?:?|befristet\w*( auf| für)?|dauer\w*:?)( über| mehr als| rund| fast)? $`,
    notExperienceAfter: r`
      ^ (alt|befristet|garantie|laufzeit|am markt|(\w+ )?(${TRAINING}|\w*studium))
      ^[^,]{0,60}erfahrung[^,]{0,40} ((sind|gehören|zählen|bieten|stehen) wir|(zählt|gehört|steht|ist) (die|das|der|unser\w*) )`,
    noExperience: `(ohne|${NO}) \\w*erfahrung`,
    bound: {
      from: r`(ab|mindestens|mind\.|wenigstens|über|mehr als) ?$`,
      upTo: r`(bis( zu)?|maximal|höchstens|weniger als) ?$`,
    },
    boundAfter: { from: "^ aufwärts", upTo: "" },

    degree: {
      ignore: r`
        (neben|während|parallel zu) (de[ms] |deine[ms] |ihre[ms] )?studiums?|duale[mns]? (\w+[ -]?)?studium
        (bachelor|master)[ -]?(arbeit|thesis)
        (sales|marketing|und|von) promotion|(aus|fort)- und \w+|forschung und lehre
        ausbildung (von|der|unserer|neuer) \w+|master[ -]?(data|daten\w*)
        (?<=(oder|bzw\.) (eine[r]? )?)(vergleichbare|gleichwertige|entsprechende|adäquate|ähnliche)[nr]? (\w+ )?ausbildung`,
      doctor: r`
        (?<=(abgeschlossene[rn]?|eine[r]?|mit|oder|idealerweise|^\W{0,3}) ?|/)promotion|promoviert(e[rn]?)?
        doktor(titel|grad)`,
      master: r`
        master[ -]?(abschluss|studium|studiengang|niveau)\w*|master(?=-? ?(oder|bzw|/|,|\)))
        (?<=\(|einen |einem )master|(zweite[sn]?|2\.) (juristische[sn]? )?staatsexamen
        (universitäts|uni-)diplom|diplom \(uni\w*\)|wissenschaftliche[mnrs]? hochschul(studium|abschluss|bildung)
        (medizin|jura|zahnmedizin|pharmazie)studium`,
      bachelor: r`
        bachelor[ -]?(abschluss|studium|studiengang)\w*|(fachhochschul|fh-)(abschluss|studium|diplom)|diplom \(fh\)
        fachhochschul(?=-)
        meister(brief|titel|prüfung|abschluss|ausbildung)|techniker(abschluss|ausbildung)
        staatlich geprüfte[rn]? (techniker|betriebswirt)\w*
        (?<=(weiterbildung|fortbildung|abschluss|qualifikation) (zum|zur|als) )\w*(meister|techniker|fachwirt)(in)?`,
      shortCycle: "",
      upper: r`
        (erfolgreich )?(abgeschlossene|absolvierte|abgeschl\.)[nrs]?,? ([\w/-]+,? ){0,4}?${TRAINING}
        \w*berufs(ausbildung|abschluss)|ausbildungsabschluss
        (\w+(ische|liche|bare|ige|ende)[nr]?|eine[r]?|deine|ihre|oder) ${TRAINING}
        ${TRAINING}(?= (als|zum|zur|im|in|oder) |$)|gesellenbrief|facharbeiter(brief|abschluss)
        (fach)?abitur|(allgemeine[nr]? )?(fach)?hochschulreife|matura
        (?<=bist |sind |als )(examinierte|gelernte|ausgebildete)[rn]?`,
      lower: r`
        (haupt|real|mittel)schulabschluss|(haupt|real)schul(?=-)|mittlere[nr]? (reife|\w*abschluss)|schulabschluss
        fachoberschulreife`,
      primary: "",
      tertiary: r`
        \w*studiums?|(hochschul|studien|universitäts|uni-?)abschluss|akademische[mnr]? (abschluss|grad|ausbildung)
        studiert`,
    },
    qualified: r`
      abgeschlossen\w*|absolviert\w*|\w*abschluss|verfüg(st|en)|hast|haben|(mit)?bring(st|en)|erwarte[nt]
      vergleichbar\w*
      mindestens|besitz\w*|such(en|t)|bist|sind`,
    unearnedBefore: r`
      (laufende[mns]?|eingeschrieben\w*|immatrikuliert\w*|studierst|studieren|student\w*|befinde\w+|mitten i[mn]|starte\w*|beginn\w*|absolvierst|während|nach (der|deiner|ihrer)|bieten|aktuell\w*|derzeit\w*)( [\w/-]+){0,5} $`,
    unearnedAfter: r`^( [\w/-]+){0,6} (eingeschrieben|immatrikuliert|beginnt|dauert|startet)|^-?student`,
    alternative: r`alternativ\w*|^\W{0,3}oder|ersatzweise`,

    certification: {
      ignore: r`
        (an|\w*(gut|augen|sonnen|kranken|liefer|fahr|fracht|geld|fahrzeug|kerzen))schein|\w+-ticket
        (ssl|tls)-zertifikat\w*`,
      named: r`
        ((pkw|lkw|bus|\w{1,3})-)?(\w*führerscheins?|fahrerlaubnis)(( der)? (klassen?|kl\.))?( \(?(klasse )?(b|be|c1?e?|d1?e?|3)(/(be|c1?e?|de?))*(?![\w.])((?<=\(.{1,12})\))?)?
        führerscheinklasse \w{1,3}
        (adr-|\w{3,})schein|\w*fahrerkarte|(stapler|kran|flurförder\w*)ausweis|approbation|berufserlaubnis|aevo
        ada-schein|ausbildereignung\w*
        \w*sachkunde(prüfung|nachweis)( (nach|gemäß|gem\.) § ?34 ?a)?|(befähigungs|fachkunde)nachweis
        schweiß(er)?(prüfung|pass|zeugnis)\w*
        erste-hilfe-(kurs|schein|nachweis|ausbildung|bescheinigung)|ersthelfer\w+
        \w{3,}berechtigung(?<=(schalt|fahr|lehr|vorlage)berechtigung)|gesundheits(zeugnis|ausweis)
        berufskraftfahrer-?qualifikation|schlüsselzahl 95|\w+(?<!software)lizenz|\w{3,}zertifikat`,
      lead: r`(zertifizierung(en)?|zertifikate?) (als|zum|zur|in|im bereich|nach)|zertifizierte[r]?`,
      head: "zertifizierung(en)?|zertifikate?n?|(?<=-)(schein|lizenz|nachweis)",
      tag: "(?<=-)(bescheinigung|karte|pass|ausweis|zulassung|prüfung|berechtigung)",
    },
    notInName: r`
      (gültig|aktuell|relevant|entsprechend|einschlägig|anerkannt|weiter|vergleichbar|vorhanden|ähnlich|erforderlich|passend|gängig|zusätzlich|fachlich|technisch)\w*
      inklusive|inkl|\w+sprechende[nr]?|familien\w+|hochschule|unternehmen|arbeitgeber|betrieb
      idealerweise|wünschenswert|gerne?|besitz\w*|sowie|z|b|vorteil|erste|bereits|keine?n?|wären?|brauch\w+|benötig\w+
      bring\w+`,

    speaking: r`
      \w*sprach\w*|sprich\w+|sprechen|fließend\w*|verhandlungssicher\w*|\w*kenntnisse?n?|wort und schrift|beherrsch\w+
      kommuni\w+|\w*niveau|gute[sm]?|sichere?[sm]?|schriftlich\w*|mündlich\w*|verständig\w+`,
    languageAfter: r`
      ^[ -](\w*sprach\w*|kenntniss\w*|und|oder|sowie|als|in|im|auf|ist|sind|wären?|von|mit|zu|für|fließend\w*|verhandlungssicher\w*)
      ^ (sehr|gute?|sicher|mindestens|mind|min|sprechen|sprichst|kommunizieren|erforderlich|wünschenswert|zwingend|niveau|nicht|setzen|runden|werden|wird|bzw|ab|aus|voraus|beherrsch\w+|können|schriftlich|sowohl)
      ^ (du|sie|wir|bei|erfahrung|kenntnisse|hohe|freude|besitz\w+|verfüg\w+|musst|müssen|brauch\w+|spricht|wünschen|zur|zum)`,
    notSpokenBefore: r`(\w*bewerbung\w*|lebenslauf|unterlagen)( \w+){0,4} $`,

    money: {
      other: r`
        \w*(budget|bonus|prämien?|zuschuss|zuschüssen?|zulagen?|zuschlag|zuschläge|gutscheine?|pauschale|umsatz|volumen|kosten|guthaben|provision(en)?|miete|preis|rabatt)
        (urlaubs|weihnachts|kinder|essens)geld|kostet|kunden zahlen|wert|sachbez\w+|vermögenswirksam\w*|\w*vorsorge
        \w*ticket|finanzierung\w*|\w*karte|\w*card`,
      pay: r`
        \w*(gehalt|gehälter|vergütung|lohn|entgelt|verdienst|einkommen|brutto)\w*|verdien\w+|bezahlung|zahl(en|t)
        vergütet|(stunden|tages)satz|honorar|fixum`,
    },
    sizeBefore: "(von|zwischen|über) $",
    besides: "und|sowie|zzgl|zuzüglich|inkl|inklusive|mit|bei|je nach|für|oder",
    rangeJoint: r`^( ?brutto)?( ?${PER}\w+)? ?(bis( zu| maximal| max\.)?|und) ?$`,
    period: {
      ignore: r`
        [\d,.]+[ -]?(stunden|std\.?|h|tage\w*|urlaubstage\w*)[ -]?(${PER})?(woche|monat|jahr)|1[34]\.? monatsgeh\w+`,
      hour: r`${PER}(stunde|std)|(brutto)?stunden(lohn|satz)\w*|stündlich`,
      day: `${PER}tag|tagessatz|täglich`,
      week: `${PER}woche|wöchentlich`,
      month: r`${PER}monat|monatlich\w*|mtl|(brutto)?monats\w+`,
      year: r`${PER}jahr|jährlich\w*|(brutto)?jahres(?!urlaub|sonder)\w+`,
    },
    payments: r`1[234]([.,]5)? (monats)?gehälter\w*|1[34]\. (monats)?(gehalt|lohn)|1[34] ?(x|mal) (jährlich|pro jahr)`,

    workplace: {
      ignore: r`
        remote[ -](zugriff|wartung|support)|(kunden|beratung|service|support) vor ort
        mobile[nrs]? arbeits(maschine|mittel|gerät)\w*`,
      hybrid: r`
        hybride?[mnrs]?[ -]?(\w*arbeit\w*|modell|zu arbeiten)|(arbeite\w+|arbeit)( \w+)? hybrid
        ${DAYS}( \w+){0,3}[ -]${HOME}|${DAYS}( \w+){0,2} ${OFFICE}
        ${HOME}\W{1,2}(\w+ ){0,4}(${DAYS}|${SHARE})(?! (im|pro) jahr)
        (teilweise|anteilig\w*|tageweise|${SHARE})( \w+){0,2}[ -]${HOME}
        (mix|mischung|wechsel|kombination) (aus|zwischen|von) (\w+ ){0,2}(büro|präsenz|home|office|remote|mobil)\w*`,
      remote: r`
        ${FULLY}[ -]((im|aus dem|von) )?(home[ -]?office|remote|zu ?hause|mobil|ortsunabhängig)
        remote[ -](stelle|tätigkeit)
        (home[ -]?office|remote)\W{1,2}(\w+ ){0,2}100 ?%|arbeite\w+ (\w+ )?(remote|ortsunabhängig|von überall)
        (arbeitsort|standort): home[ -]?office|reine home[ -]?office`,
      onsite: r`
        (${FULLY}|täglich|jeden tag|allen tagen|fünf tage\w*( \w+ woche)?|5 tage\w*( \w+ woche)?) (\w+ ){0,2}${OFFICE}
        präsenz(pflicht|stelle|tätigkeit|arbeit)
        arbeitsort: vor ort
        (arbeite\w+|arbeit|tätigkeit|erfolgt|stelle ist|anwesenheit) (\w+ ){0,2}(vor ort|in präsenz)
        vor-ort-(tätigkeit|stelle|position)`,
      home: r`
        home[ -]?office\w*|mobile?[mns]?( zu)? arbeit(en|ens)?|remote[ -](zu )?arbeit\w*|von zu ?hause|telearbeit
        heimarbeit|ortsunabhängig\w*|remote(?= möglich|-)`,
    },
    workplaceLabel: {
      hybrid: r`
        (mit|teilweise|anteilig) home[ -]?office|(home[ -]?office|remote)[ -]?(möglich\w*|option|anteil)
        mobiles arbeiten`,
      remote: "home[ -]?office|heimarbeit|ortsunabhängig",
      onsite: "vor ort|präsenz",
    },
    workation: r`ausland|(tage|wochen)\w* (im|pro) jahr`,
    employment: {
      ignore: r`vollzeit(äquivalent|basis|studium)\w*`,
      "full-time": r`vollzeit\w*|voll(?=-? ?(oder|und|/|&|bzw\.|als auch|,) ?(in )?teilzeit)`,
      "part-time": r`teilzeit\w*|teil(?=-? ?(oder|und|/|&|bzw\.) ?vollzeit)|mini-?job\w*|geringfügige?\w*`,
      hours: r`${HOURS}[ -]?((stunden|std\.?|h)[ -]*(${PER})?woche|wochenstunden|stunden wöchentlich)`,
    },
    basisBefore: "(bei|basis( von| einer)?|bezogen auf) (einer? )?$",
    contract: {
      apprenticeship: r`
        ausbildungs(beginn|start|vergütung|platz|dauer)|(starte|beginne|während) (deine|ihre)r? ausbildung`,
      internship: r`
        als praktikant\w*|praktikums(dauer|beginn|platz|vergütung|zeitraum)
        (dein|dieses|im rahmen (deines|eines)|monatige[sn]) (pflicht)?praktikums?|stelle: praktikum`,
      student: r`
        als werkstudent\w*|werkstudenten(stelle|vertrag|job)|stelle: werkstudent|suchen( \w+){0,5} werkstudent\w*`,
      freelance: r`
        freiberufliche?[rn]? (basis|tätigkeit|mitarbeit)|(arbeite\w+( \w+)?|stelle:) freiberuflich|(auf )?honorarbasis
        freie mitarbeit|als freelancer`,
      agency: r`
        (im rahmen (der|einer|von)|in|über|per|via) (\w+ )?(arbeitnehmerüberlassung|zeitarbeit)
        ${LABEL_START}(arbeitnehmerüberlassung|zeitarbeit)${LABEL_END}`,
      "fixed-term": r`
        befristet(e[mnrs]?)?|(elternzeit|mutterschutz|krankheits|schwangerschafts)vertretung
        befristung(?!: (unbefristet|keine|nein))`,
      permanent: r`unbefristet(e[mnrs]?)?|festanstellung|fest(e[rn]?)? ${EMPLOYMENT}(?<!arbeitsplatz)|nicht befristet`,
    },
    contractLabel: {
      apprenticeship: r`
        ^ausbildung|ausbildung (zum|zur|als|20\d\d)|azubis?|auszubildende\w*|lehrstelle|lehrling|duale[sr]? stud\w+`,
      internship: r`\w*praktik(um|ant\w*)|praxissemester|abschlussarbeit`,
      student: r`werk(s)?student\w*|studentische\w* \w+|studentenjob|hiwi`,
      freelance: r`freiberuf\w+|freie[r]? mitarbeit\w*|honorarkraft|selbstständige?r?`,
      agency: "arbeitnehmerüberlassung|zeitarbeit|anü",
      "fixed-term": r`saison(kraft|arbeit)\w*|ferienjob`,
      permanent: "",
    },
    prospectBefore: r`
      (aussicht|option|chance|möglichkeit|übernahme\w*|anschließend\w*|später\w*|perspektiv\w+|erfahrung\w*|ziel)( [\w-]+){0,4} $`,
    prospectAfter: r`^( \w+){0,3} (in aussicht|angestrebt|übernommen)|^e?n? übernahme`,
    seniority: {
      ignore: r`
        (assisten\w+|referent\w*|sekretär\w*|fahrer\w*)(\W{1,3}\w{1,3}){0,5}\W{1,3}(der|des) .*
        \w*(begleiter|halbleiter|anleiter|bauleiter|projektleit|übungsleiter|kursleiter)\w*`,
      executive: r`geschäftsführ(er|erin|ung)|vorstand|geschäftsleit(er|erin|ung)`,
      lead: r`
        \w*leiter(in)?|(team|abteilungs|bereichs|gruppen|filial|stations|pflegedienst|schicht|standort)?leitung
        leitende[r]?|(chef|ober)(arzt|ärztin)|vorarbeiter(in)?|direktor(in)?`,
      senior: "",
      mid: "",
      entry: r`(berufs)?einsteiger\w*|berufseinstieg|\w*absolvent\w*|berufsanfänger\w*|volontär\w*|volontariat`,
    },
    seniorityLabel: {
      executive: "",
      lead: "führungskraft",
      senior: "",
      mid: "berufserfahren\\w*|mit berufserfahrung",
      entry: "",
    },
  },
};
