import { keyOf } from "../../taxonomy/names.ts";
import { wordsOf } from "../../text/doc.ts";
import { wordSet } from "../../text/languages/index.ts";
import { stemOf } from "../../text/words.ts";

/** Words are written as `foldLetters` gives them, and matched by their stems. */
const stems = (list: string): Set<string> => new Set(list.trim().split(/\s+/).map(stemOf));

/** They join the items of a list. */
export const JOINERS = stems("and or und oder sowie bzw en & / , ; | + 、 和 与 及 或 以及 或者");

/** Closed word classes beyond the function words: no term starts or ends with one. */
export const PARTICLES = stems(`all any some other others both each every more most many much several various very
  well also etc eg ie mostly mainly especially preferably ideally plus like than then so if when where what how while under up out over per via using use us them its
  his her my me i do does did had being may could no one two three least etcetera
  alle allen aller andere anderen anderer weitere weiteren weiterer mehr sehr etwa usw bspw ca ggf inklusive ins ohne
  unter um vor bis zwischen diese dieser diesem diesen so auch aber wenn was wo es er man deiner deines deinem deinen ihrer
  ihren ihrem unserem unseres sein seine hat kann kannst koennen sollte solltest idealerweise insbesondere
  vorzugsweise beispielsweise mindestens bereits gerne gern zudem ausserdem sowohl
  andere overige meer zeer heel enz bijvoorbeeld zonder onder tussen hun zij hij kan kun kunt kunnen wil minimaal
  voorkeur daarnaast graag zowel er wat waar nog wel
  某 该 本 其 其他 其它 各 各种 各类 这 那 一 一种 一个 一定 至少 以上 以下 相关 较 很 者 中 上 下 能 能够 会 可 可以 应 需 需要
  具有 具备 如 例如 包括 等等 及其 于 从 向 将 把 被 不 无 也 均 优先 考虑 进行 通过 根据 之一`);

/** They grade a skill, and are no part of its name. */
export const GRADES = stems(`strong good excellent great solid proven exceptional outstanding
  effective extensive relevant related similar equivalent modern latest prior previous superior
  experience experienced proficient proficiency familiar familiarity expertise ability able knowledge understanding
  gut gute guter guten gutes gutem fundiert ausgepraegt stark hohe hoher hohen hohes hohem sicher sichere sicherer sicheren
  erste ersten erster gaengig einschlaegig vergleichbar aehnlich entsprechend relevant moderne modernen moderner neue neuen
  neuer umfassend mehrjaehrig verschieden abgeschlossene abgeschlossener abgeschlossenem erfolgreich absolviert
 
  afgeronde afgerond goede goed sterke sterk uitstekende uitstekend ruime aantoonbare gedegen vergelijkbare vergelijkbaar nieuwe
  熟悉 精通 掌握 了解 熟练 熟练掌握 使用 运用 良好 较强 优秀 扎实 丰富 强 较好 常用 常见 主流 基本 负责 参与 善于`);

/** They end a phrase without changing what it names. */
export const EMPTY_HEADS = new Set([
  // "User experience" is a name.
  ...[...wordSet("emptyHeads")].filter((head) => head !== "experience").map(stemOf),
  ...stems("ability abilities expertise proficiency required preferred 技能"),
]);

/** These empty heads are shown with a term, though it is the same without: "interpersonal skills". */
export const SHOWN_HEADS = stems("skills 能力");

/** They name nothing by themselves. */
export const GENERIC = stems(`tool tools technology technologies tech system systems software framework frameworks
  language languages platform platforms application applications apps library libraries stack solution solutions product
  products service services project projects process processes team teams work working field fields area areas
  discipline environment method methods technique techniques concept concepts practice practices principle principles
  standard standards requirement requirements task tasks duty duties issue issues problem problems thing things year
  years industry company business client clients customer customers code job role position candidate deep basic
  advanced new programming development database databases suite regulations methodologies sector
  technologie technologien werkzeuge methoden systeme systemen loesungen projekte projekten prozesse prozessen
  anwendungen produkte aufgaben themen konzepte anforderungen arbeit jahre unternehmen kunden fachrichtung programme
  datenbanken umgebungen plattformen programmierung entwicklung
  talen technieken oplossingen processen toepassingen producten taken werk jaar klanten richting
  工具 技术 系统 软件 框架 语言 平台 产品 项目 工作 专业 领域 方法 问题 公司 客户 团队 业务 行业 数据库 开发 编程`);

/** A person's name follows these, or in Chinese stands before them. */
export const HONORIFICS = stems(`mr mrs ms miss dr prof herr herrn frau dhr mevr mevrouw meneer heer ansprechpartner
  先生 女士 小姐 联系人`);

export const FIRM_FORMS = stems(
  "gmbh mbh ag kg bv nv ltd limited plc inc llc corp pte 有限公司 股份 集团 有限责任 分公司",
);

/** Firms that postings name as makers and models, and that no product is named after alone. */
const FIRM_NAMES = "Google, Amazon, Microsoft, Apple, Meta, IBM, Intel, Siemens, Bosch, 华为, 阿里巴巴, 腾讯, 百度";

const PERK_NAMES = `health insurance, medical insurance, dental, dental insurance, vision insurance, life insurance, 401k,
  pension scheme, equity, stock options, competitive salary, salary, bonus, benefits, perks, paid time off, pto, vacation,
  holidays, annual leave, parental leave, free lunch, snacks, gym, relocation, visa, visa sponsorship, h1b, remote,
  onsite, full-time, part-time, work-life balance, flexible hours, flexible working hours, work from home,
  Homeoffice, mobiles Arbeiten, Gleitzeit, flexible Arbeitszeiten, Urlaub, Urlaubsgeld, Weihnachtsgeld, Jobticket, Jobrad,
  betriebliche Altersvorsorge, Altersvorsorge, Firmenwagen, Kantine, Gehalt, Vergütung, Vollzeit, Teilzeit,
  vakantiedagen, vakantiegeld, pensioenregeling, leaseauto, reiskostenvergoeding, thuiswerken, salaris, fulltime, parttime,
  五险一金, 带薪年假, 年终奖, 双休, 周末双休, 绩效奖金, 包吃, 包住, 餐补, 节日福利, 定期体检`;

/** Names that are no skills in any section. */
export const outsiderKeys = (): Set<string> =>
  new Set(`${FIRM_NAMES}, ${PERK_NAMES}`.split(/,\s*/).map((name) => keyOf(wordsOf(name))));

/** Hearst's patterns: words that say that what follows is an example of a kind. */
export const HEARST = stems(`such including include like especially e.g eg particularly
  wie beispielsweise bspw beispiel insbesondere einschliesslich inklusive
  zoals bijvoorbeeld waaronder inclusief 如 例如 包括 比如`);

/** "… and other tools": words that say so of what stands before. */
export const HEARST_AFTER = stems(`other similar equivalent etc andere anderen aehnlich vergleichbar usw overige
  vergelijkbaar vergelijkbare enz 等 其他`);
