import { memoize } from "../memoize.ts";
import type { Posting } from "../record.ts";

export type Field = keyof Posting;

const OF_JOB = "(job|jobs|position|posting|post|vacancy|vacancies|ad|advert|listing|role|offer|opening)";
const STELLE = "(job|stellen?|stellenangebots?|stellenanzeigen?|anzeigen?|positions?|angebots?|inserats?)";
const VACATURE = "(job|vacature|functie|advertentie)";
const 职位 = "(职位|岗位|工作|职务|招聘|招聘岗位|招聘职位|職位|崗位|職務|職缺)";
const PAY =
  "(salary|salaries|pay|wage|compensation|remuneration|gehalt|lohn|verguetung|salaris|loon|薪资|薪酬|工资|月薪|薪水|薪資)";
const LOW = "(min|minimum|from|low|lower|von|ab|van|mindest|minimaal|最低|下限)";
const HIGH = "(max|maximum|to|high|upper|bis|tot|hoechst|maximaal|最高|上限)";
const MARKUP = "(html|text|txt|plain|plaintext|raw|clean|cleaned|formatted|markdown|md|full|long)";

const bound = (end: string) => [
  `(job|base|annual|yearly|estimated)?(${PAY}(range|value)?${end}|${end}(annual|yearly)?${PAY})(value|amount)?`,
  `${end}amount`,
];

/** Each field's column names, as patterns for what `normaliseName` gives. Earlier patterns are surer. */
const NAMES: Record<Field, string[]> = {
  id: [
    "id",
    `${OF_JOB}(post|posting)?(id|key|number|no|ref|reference)|${STELLE}(id|nummer|nr)|${VACATURE}(id|nummer|nr)|${职位}(id|编号|編號)`,
    "identifiervalue",
    "identifier|uuid|uid|guid|refnr|referenznummer|kennziffer|reference|referencenumber|referentie|referentienummer|requisitionid|编号|編號",
    "slug|key",
  ],
  title: [
    `(clean)?${OF_JOB}(title|name)|${STELLE}(titel|bezeichnung|name)|${VACATURE}(titel|naam|benaming)|${职位}(名称|名稱|名|标题)|positiontitle|businesstitle`,
    "title|titel|标题|標題|職稱",
    `position|stelle|functie|vacature|vacancy|job|role|${职位}|berufsbezeichnung|designation|headline|stellenangebot`,
    "occupation|profession|beruf|beroep|bezeichnung|职业|職業",
  ],
  text: [
    [
      `(full|long|complete|raw|html|clean|plain)?${OF_JOB}?(description|descriptions|desc|text|fulltext)${MARKUP}?`,
      `${OF_JOB}(details?|content|body)|jd|contentencoded`,
      `${STELLE}?(beschreibung|text|volltext|ausschreibung)${MARKUP}?|taetigkeitsbeschreibung|stellenanzeige`,
      `(volledige)?${VACATURE}?(omschrijving|beschrijving|tekst)${MARKUP}?`,
      `${职位}(描述|信息|详情|内容|介绍|说明|詳情|內容|說明)|描述|正文`,
    ].join("|"),
    `(content|body|details?|inhalt|inhoud)${MARKUP}?|html|posting|ad|advert|anzeige|内容|內容|详情`,
    `${OF_JOB}?(summary|snippet|excerpt|teaser|responsibilities|duties|requirements?)|shortdescription|sentence|kurzbeschreibung|aufgaben|anforderungen|samenvatting|taken|functieeisen|${职位}(职责|要求|職責)|任职要求|任职资格`,
  ],
  lang: ["lang|langcode|languagecode|inlanguage", "language|sprache|taal|语言|語言"],
  date: [
    [
      `(job|first|original)?(date(posted|published|added|listed|opened)|(posted|published|posting|post|publish|publication|pub|listed|listing|release|released|issue)(date|time|at|on|datetime|timestamp|atdatetimeutc)?)`,
      "(erste|aktuelle)?veroeffentlichungsdatum|datumersteveroeffentlichung|veroeffentlicht(am)?|publicatiedatum|plaatsingsdatum|(datum)?geplaatst(op)?|gepubliceerd(op)?",
      "(发布|發布|發佈|刊登)(日期|时间|時間)",
    ].join("|"),
    "date|datum|jobdate|日期|veroeffentlichungszeitraum(von)?",
    "(date)?(created|creation|create)(date|time|at|on)?|erstellt(am)?|erstellungsdatum|aangemaakt(op)?",
    "(date|last)?(updated|update|modified)(date|time|at|on)?|aenderungsdatum|更新(日期|时间|時間)|时间|時間|timestamp",
  ],
  company: [
    "(job)?(company|employer|organi[sz]ation|hiringorgani[sz]ation|firm)(name|displayname)?|(unternehmen|unternehmens|firma|firmen|arbeitgeber)(name)?|(bedrijf|bedrijfs|werkgever|organisatie)(naam)?|(公司|企业|企業|单位|招聘单位|用人单位)(名称|名稱|名|全称)?",
    "company(full|short)name|brandname|advertiser|org|公司简称",
  ],
  location: [
    "(job|work)?locations?(name|text|raw)?|standorte?|arbeitsorte?|einsatzorte?|stellenlokationen|locatie|standplaats|werklocatie|(工作|上班)(地点|地點|城市|地区)|地点|地點",
    "(job|work)?(location)?(city|addresslocality)(name)?|locationdisplayname|town|place|ort|stadt|plaats|stad|城市|地区|地區",
    "region|area|jobarea|regio|office|address|workaddress|adresse|工作地址",
  ],
  salary: [
    `(job|base|annual|yearly|monthly|hourly|offered|provide)?${PAY}(range|text|raw|desc|description|info|string|estimate|s?angabe|s?spanne|indicatie|范围|待遇|水平)?`,
    "待遇|工作待遇|年薪|jahresgehalt|monatsgehalt|stundenlohn|jaarsalaris|maandsalaris|uurloon",
  ],
  salaryMin: bound(LOW),
  salaryMax: bound(HIGH),
  salaryCurrency: [`(job|base)?${PAY}(range|value)?currency(code)?`, "currency|currencycode|waehrung|valuta|币种|货币"],
  salaryPeriod: [
    `(job|base)?${PAY}(range|value)?(period|interval|unit|unittext|frequency|type|per|s?zeitraum|periode)`,
    "interval",
  ],
  degree: [
    "(min|minimum|required)?(degree|education|edu)(level|required|requirements?|qualification|name)?|jobdegree|abschluss|bildungsabschluss|schulabschluss|ausbildung|opleiding|opleidingsniveau|(最低)?(学历|學歷)(要求)?",
  ],
  experience: [
    "(min|minimum|required)?years(of)?experience|experienceyears|workyears?|workingexp|(aantal)?jaren(werk)?ervaring|(工作)?(经验|經驗|经历|經歷|年限)(要求)?",
    "(min|minimum|required|work|job)?experience(required|requirements?|range)?|(berufs)?erfahrung|(werk)?ervaring|years",
  ],
  jobType: [
    [
      "(job|employment|contract|work|formattedwork|position)types?|jobemploymenttype|employment|contract|contracttime|schedule|jobnature|workinghours",
      "anstellungsart|beschaeftigungsart|vertragsart|vertragsdauer|befristung|arbeitszeit|arbeitszeitmodelle?|stellenart|stellenangebotsart",
      "(type|soort)?(dienstverband|contractvorm)|工作性质|工作性質|工作类型|职位性质",
    ].join("|"),
  ],
  workplace: [
    "workplacetypes?|(work|working)(mode|model|arrangement|setting)|(job)?locationtype|workfromhometype|remotetype|flexiblework|arbeitsmodell|办公方式",
    "(job)?(is)?remote(allowed|work)?|telecommuting|workfromhome|homeoffice|arbeitszeitheimarbeittelearbeit|thuiswerken|远程",
  ],
  seniority: [
    "(job)?seniority(level)?|(job|career|position|experience|formattedexperience)levels?|karrierestufe|karrierelevel|erfahrungsstufe|functieniveau|职级",
    "levels?",
  ],
  skills: [
    "(job|required|key)?skills?(list|tags|labels|names)?|canonskills|kenntnisse|kompetenzen|fertigkeiten|(vereiste)?vaardigheden(hardskills)?|技能(要求|标签)?",
  ],
};

export const FIELDS = Object.keys(NAMES) as Field[];

const PATTERNS = new Map(FIELDS.map((field) => [field, NAMES[field].map((names) => new RegExp(`^(${names})$`))]));

/** What a `name` or a `description` inside these belongs to is not the job. */
const OTHER_OWNER =
  /company|employer|organi[sz]ation|firm|arbeitgeber|unternehmen|bedrijf|werkgever|公司|企业|contact|author|recruiter|user|categor|industry|department|location|address|city|salary|benefit|welfare|福利|logo|image|source$|skill|occupation|identifier|education|experience|type$|level$/;

const UMLAUTS: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue", ß: "ss" };

export const normaliseName = (name: string) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[äöüß]/g, (letter) => UMLAUTS[letter])
    .replace(/[^\p{L}\p{N}]/gu, "");

/** The spellings under which a column may be known. */
function namesAt(path: string[]): string[] {
  // A flattened "company.name" is a path too, and "dc:date" a name with a namespace.
  const steps = path.flatMap((key) => key.split(/[./](?=\S)(?![^(]*\))/));
  const last = steps.at(-1) ?? "";
  const owners = steps.slice(0, -1).map(normaliseName);
  const isOwn = owners.every((owner) => !OTHER_OWNER.test(owner) || owner === "source");
  const spellings = [last, last.replace(/^\w+:(?=\w)/, ""), last.replace(/[(（[].*/, "")].map(normaliseName);
  const starts = owners.flatMap((_, index) => (index === 0 || isOwn ? owners.slice(index).join("") : []));
  return [...starts.map((start) => start + spellings[0]), ...(isOwn ? spellings : [])];
}

/** Each file of a folder has the same columns again. */
const ranksAt = memoize((path) => {
  const names = namesAt(JSON.parse(path));
  const rankIn = (patterns: RegExp[]) => patterns.findIndex((pattern) => names.some((name) => pattern.test(name)));
  return new Map([...PATTERNS].map(([field, patterns]) => [field, rankIn(patterns)]));
}, 10_000);

/** How sure it is that the column at `path` holds `field`: 0 is surest, and Infinity means no. */
export function rankName(field: Field, path: string[]): number {
  const rank = ranksAt(JSON.stringify(path)).get(field) ?? -1;
  return rank < 0 ? Number.POSITIVE_INFINITY : rank;
}

export const isTitleOrText = (name: string) =>
  Number.isFinite(Math.min(rankName("title", [name]), rankName("text", [name])));

/** Columns that are about the firm, or that label a posting, and so are never guessed to be its title or text. */
export const isAboutOther = (path: string[]) =>
  path
    .map(normaliseName)
    .some(
      (name) =>
        (name !== "source" && OTHER_OWNER.test(name)) ||
        /^(code|labels?|doc|gold|scheme|class|split|url|link|notes?|remarks?|comments?|error|tags?|source)$/.test(name),
    );

/** `description_html` and `description` are one text in two forms. */
export const stemOf = (path: string[]) =>
  normaliseName(path.join("")).replace(new RegExp(`^${MARKUP}(?=.)|(?<=.)${MARKUP}$`, "g"), "");
