import { LANGUAGE_DATA, LANGUAGES } from "../text/languages/index.ts";
import { GENDER_MARKER } from "../text/tokens.ts";

const AMOUNT = "\\d[\\d.,]{0,11}(?:,-)?\\s?(?:k\\b)?";
const CURRENCY = "(?:[€£$¥]|\\b(?:eur|euro|gbp|usd|chf|rmb)\\b)";
const TO = "\\s?(?:[-–~]|to|bis|tot)\\s?";
const LEAD =
  "(?:\\b(?:up to|bis(?: zu)?|tot|ab|vanaf|from|with|circa|mindestens|(?:max|min|mind|ca)\\.?|minimaal|maximaal|salary|gehalt|salaris):? ){0,3}";
const PER =
  "(?:\\s?(?:/|per |pro |an |a |im |p\\.?/?)\\s?(?:hour|hr|h|stunde|std|uur|day|week|woche|month|monat|maand|m|year|annum|jahr|jaar|[adjw])\\b\\.?)?";
const SUM = `${CURRENCY}\\s?${AMOUNT}(?:${TO}${CURRENCY}?\\s?${AMOUNT})?|\\b${AMOUNT}(?:${TO}${AMOUNT})?\\s?(?:${CURRENCY}|euro?\\b)|\\b\\d{1,3}k?${TO}\\d{1,3}k\\b`;
const PAY = `${LEAD}(?:${SUM})\\+?(?:[ -]?(?:brutto|bruto|ote|basis|(?:welcome |sign[- ]on |joining )?bonus)\\b)?${PER}`;
const HOURS = `${LEAD}(?<![\\d.,a-z])\\d[\\d.,]{0,4}(?:${TO}\\d[\\d.,]{0,4})?\\s?(?:%|(?:hours?|hrs?|h|wochenstunden|stunden|std|uur|u|fte|wte)\\b\\.?)${PER}`;
const CHINESE_PAY =
  "(?:[月年底日]薪)?(?<![\\d.a-z])\\d[\\d.]{0,6}(?:[kw]?[-~]\\d[\\d.]{0,6})?(?:[万萬千元薪]+|k(?=[/·+]|$)|[kw]?起步)(?:/[月年天]|以上)?[·+]?";
const GENDERS = "\\(? ?(?<![\\w/])(?=[dfvwx/|]{0,6}m)[dfmvwx](?:[/|][dfimvwx]){2,3}(?![\\w/])";
const REFERENCE = [
  "\\b(?:ref(?:erenz|erence)?|kennziffer|kziff|job[- ]?id|vacaturenummer)(?:\\W{0,2}(?:nr|no))?\\W{0,3}[a-z]{0,5}[-/]?\\d[\\w/-]*",
  "职位编号:? ?\\w+",
  "(?<=\\()no\\. ?\\d+(?=\\))|(?<=[\\u4e00-\\u9fff])[jg]\\d{5}$",
  // A long number alone between separators; "ISO 27001" has a word before it.
  "(?<=(?:^|[-–|,([【]) ?|[\\u4e00-\\u9fff] )#?[a-z]{0,3}-?\\d{5,}(?:-\\d+)?(?![\\w岗-])",
].join("|");
/** Job boards put the employer first: "Muster GmbH & Co. KG: Koch". */
const EMPLOYER = "^[^:]{2,80} (?:gmbh|ag|se|kg|b\\.?v\\.?|ltd\\.?|inc\\.?): ";
const PHRASES = [
  "remote (?:möglich|work)|hybrides? (?:arbeiten|werken|work(?:ing)?)|urgent position|hiring for(?: the role of)?|needed",
  "wir (?:suchen|stellen ein)|vaste baan|(?:vol|deel)tijds|mvx|mwd",
  ...LANGUAGES.filter((language) => language !== "zh").flatMap((language) => LANGUAGE_DATA[language].titleNoise),
];
const CHINESE_PHRASES = [
  "年底双薪|就近(?:安排|分配)|可?提供住宿|包(?:吃包?)?住宿?|包吃",
  ...LANGUAGE_DATA.zh.titleNoise,
];

/** Where the same words name the job. */
const TRADE = [
  "remote (?:sensing|pilot|operat|handling|control|access|desktop|monitoring)",
  "hybrid[ -](?:cloud|vehicle|electric|powertrain|app|antrieb|system|theatre|or\\b)",
  "permanent[ -](?:make|way)|temporary works|on-?site[ -](?:support|manager)",
  "\\b24[ -]?(?:h|hour|stunden|uurs?)[ -]?(?:betreu|pflege|care|zorg)",
  "远程(?:教育|医疗|控制|监控|运维|诊断)",
].join("|");

const NOISE = new RegExp(
  [
    `(${TRADE})`,
    EMPLOYER,
    GENDERS,
    GENDER_MARKER.source,
    PAY,
    HOURS,
    CHINESE_PAY,
    REFERENCE,
    `(?<![a-zäöüß])(?:${PHRASES.join("|")})(?![a-zäöüß])`,
    ...CHINESE_PHRASES,
  ].join("|"),
  "gi",
);

/** Takes out pay, hours, "(m/w/d)", reference numbers and the terms of the contract. */
export const withoutNoise = (title: string): string =>
  title.replace(NOISE, (noise, trade?: string) => trade ?? bracketsIn(noise));

// "(m/w/d; 50%)" opens a bracket that something else closes.
const bracketsIn = (noise: string): string => ` ${noise.replace(/[^()]/g, "")} `;
