import type { LanguageData } from "./index.ts";

export const de: LanguageData = {
  functionWords: `der die das den dem des ein eine einer einem einen eines und oder sowie mit von vom fuer im in am an auf aus
    bei beim zu zur zum als nach ueber durch ist sind wird werden hast haben bist wir uns unser unsere unseren unserer du
    dich dir deine dein sie ihr ihre ihnen sich nicht auch wie dass bzw kein keine`,
  spelling:
    /(?:ung|ungen|keit|heit|kraft|leiter|arbeiter|mann|wirt|fahrer|berater|iker|ierer|lich|ler)$|fach|[a-z]z[tu]|tz|pf/,
  openers: `abgeschlossene abgeschlossenes analyse aufgaben ausgepraegte betreuung das dein deine du durchfuehrung
    entwicklung erfahrung erfahrungen erste erstellung fundierte gute hohe idealerweise ihr ihre kenntnisse mehrjaehrige
    mindestens mitarbeit planung sehr sicherer sie teamfaehigkeit unser unsere unterstuetzung wir`,
  abbreviations: `kat kl abs bspw bzgl bzw ca dipl evtl gem ggf ggfs inkl insb ing kaufm kfm mind nr od sog std str techn tel usw
    vgl wiss zzgl`,
  expansions: {
    abt: "abteilung",
    azubi: "auszubildender",
    dipl: "diplom",
    ggfs: "ggf",
    inkl: "inklusive",
    kaufm: "kaufmaennischer",
    kfm: "kaufmaennischer",
    stellv: "stellvertretender",
    stv: "stellvertretender",
    techn: "technischer",
    wiss: "wissenschaftlicher",
  },
  emptyHeads: `kenntnisse kenntnissen kenntnis erfahrung erfahrungen wissen kompetenz kompetenzen faehigkeit faehigkeiten
    verstaendnis affinitaet bereich umfeld`,
  skillCues: ["\\w*kenntnis\\w*|\\w*erfahrung\\w*|umgang|beherrsch\\w+|koennen|kannst"],
  headings: {
    duties: [
      "(?:(?:das|dies) sind |zu )?(?:(?:ihre?|deine?)n? )?(?:\\w+en? )?(?:haupt|kern)?(?:aufgaben\\w*|taetigkeit\\w*|verantwortung|verantwortlichkeiten)(?: (?:bei uns|sind|umfass\\w+|gehoeren|im \\w+|als .{0,30}|und \\w+|erwarten \\w+))?",
      "(?:ihre?|deine?) (?:aufgabe|rolle|mission|job|herausforderung\\w*|verantwortungsbereich)|stellenbeschreibung",
      "(?:was|das) (?:erwartet (?:dich|sie)|(?:dich|sie)(?: bei uns)? erwartet|machst du|(?:du|sie) bei uns \\w+)(?: bei uns)?",
      "so sieht (?:dein|ihr) \\w+ aus|das ist (?:\\w+ )?(?:dein|ihr) job|(?:dein|ihr) (?:beitrag|arbeitsalltag|\\w+ aufgabenbereich)|aufgabe",
      "aufgaben die .{0,25}|(?:was sind (?:ihre|deine)|welche|(?:dich|sie) erwarten \\w+) aufgaben\\w*(?: \\w+ (?:du|sie|dich))?|zu (?:ihren|deinen) aufgaben \\w+ \\w+",
    ],
    requirements: [
      "(?:(?:ihre?|deine?|unsere?|das ist \\w+) )?(?:fachliche |persoenliche )?(?:profil|anforderung\\w*|qualifikation\\w*|voraussetzungen|kompetenzen|faehigkeiten|skills|staerken|erwartungen)(?: (?:und|an) \\w+)?",
      "(?:was|das) .{0,25}(?:mitbring\\w+|auszeichnet|ausmacht)(?: \\w+)?|(?:das |was )?(?:bringst du|bringen sie|du bringst|sie bringen) .{0,12}mit",
      "(?:was |das )?(?:wir erwarten|erwarten wir|wir uns wuenschen|wuenschen wir uns|wir wuenschen uns)(?: von \\w+)?|das zeichnet \\w+ aus|(?:damit|womit) .{0,12}(?:ueberzeug|begeister|punkte)\\w+.{0,12}|das bist du|wen wir suchen|must haves?",
      "(?:stellen|bewerbungs|einstellungs)(?:anforderungen|voraussetzungen)|ihre kompetenz|dein skillset|du bietest|sie bieten|wen suchen wir",
      "(?:das|was) .{0,12}(?:koennen|sollte(?:st|n))(?: \\w+){0,2}|was uns ueberzeugt|was wir uns von \\w+ wuenschen|(?:ihr|dein) profil als .{0,40}",
      "ueber dich|(?:ihre|deine) talente|darin (?:sind sie|bist du) \\w+|(?:was )?wir brauchen von \\w+|das suchen wir|worauf (?:kommt es uns an|es uns ankommt)|wer (?:gut )?zu uns pass.{0,12}",
      "(?:zudem|ausserdem|darueber hinaus) (?:erwarten wir|(?:bringst du|bringen sie) mit)|anforderungen an \\w+ bewerber\\w*|(?:voraussetzungen|faehigkeiten) die (?:du|sie) \\w+",
    ],
    preferred: [
      "(?:\\w+ )?(?:wuenschenswert\\w*|von vorteil|vorteilhaft|idealerweise|optional|pluspunkte?)(?: (?:sind|ist|waeren?|kenntnisse|qualifikationen|ausserdem|zudem))*",
    ],
    perks: [
      "(?:was |das )?(?:wir (?:\\w+ )?bieten|bieten wir)(?: (?:dir|ihnen|euch))?|unser (?:angebot|versprechen).{0,15}|(?:darauf|worauf) .{0,20}freuen.{0,10}|freuen? (?:dich|sie sich) auf",
      "(?:(?:ihre|deine|unsere) )?(?:benefits|vorteile|leistungen|zusatzleistungen|perspektiven?)(?: (?:bei|fuer) \\w+)?|warum (?:wir|zu uns|\\w+)|was (?:sie|du) .{0,12}erwarten k\\w+|das spricht fuer uns",
      "(?:das|was) (?:kannst du|darfst du|koennen sie|duerfen sie) von uns erwarten|(?:daneben|zudem|ausserdem) bieten wir(?: \\w+)?|(?:das )?bietet (?:dir|ihnen) \\w+",
      "(?:ihre|deine|unsere) (?:\\w+ )?vorteile(?: fuer \\w+)?|leistungen (?:des unternehmens|die wir bieten)|auf das .{0,25}freuen",
    ],
    about: [
      "ueber (?:uns|das unternehmen|den arbeitgeber)|wer wir sind|das sind wir|wir ueber uns",
      "(?:das |unser )?unternehmen(?:sbeschreibung|sprofil)?|kurzinfo zum unternehmen|firmenprofil",
    ],
    other: [
      "(?:(?:ihre?|deine?) )?(?:kontakt\\w*|ansprechpartner\\w*|bewerbung\\w*)|interessiert|interesse|haben wir .{0,25}geweckt",
      "(?:weitere|zusaetzliche) informationen",
      "weitere (?:angaben|infos)|hinweise? zur bewerbung|ansprechperson|neugierig(?: geworden)?|sie sind interessiert|fuehlen sie sich angesprochen",
      "(?:dann )?(?:wir freuen uns|freuen wir uns) auf (?:dich|sie|(?:ihre|deine) (?:\\w+ )?bewerbung)|(?:dann )?bewirb dich(?: jetzt)?(?: bei uns)?|wir haben \\w+ interesse geweckt",
    ],
  },
  titleNoise: [
    "auf (?:voll|teil)zeit-?basis|auf (?:minijob|\\d{3}[ -]?(?:€|euro))[ -]?basis|(?:in )?[vt]z ?(?:/|oder) ?[vt]z",
    "(?<=\\()(?:mensch|auch möglich)(?=\\))|(?:remote|(?:im )?home[ -]?office) möglich",
    "(?:in )?(?:voll|teil)(?:zeit|-(?= ?(?:oder|und|/)))(?: oder)?|(?:un)?befristet|(?:in )?festanstellung|minijob",
    "ab sofort|gesucht|(?:im )?home[ -]?office|alle geschlechter|quereinsteiger willkommen",
  ],
};
