import { decodeHTML } from "entities";
import { expect, test } from "vitest";
import { createExtractor } from "./index.ts";

// Kinds of fault that users of such tools report. The postings are invented, and no model learns from them.

const extract = await createExtractor();
const fold = (text) => text.normalize("NFKC").toLowerCase().replace(/\s/g, "");
const list = (names = "") => names.split("|").filter(Boolean).map(fold);

/** A text, the names that mentions must hold, and those that none may be. */
const MENTIONS = {
  "symbols in names": [
    ["You program in C# and F#.", "C#|F#", "C|F"],
    ["Solid knowledge of C/C++ on embedded Linux", "C++|Linux", "+"],
    ["Requirements: ASP.NET Core, T-SQL, Next.js", "ASP.NET|T-SQL|Next.js", "NET|js|T"],
    ["Experience with TCP/IP and Objective-C.", "TCP/IP|Objective-C", "IP|C"],
    ["You are at home in Java/Kotlin/Scala.", "Java|Kotlin|Scala", "Java/Kotlin/Scala"],
    ["Du hast Erfahrung mit C++17 und Qt.", "C++|Qt", "C"],
    ["Kenntnisse in SAP S/4HANA und PL/SQL", "S/4HANA|PL/SQL", "S|PL"],
    ["Sie entwickeln mit VB.NET oder C#.", "VB.NET|C#", "NET|C"],
    ["Je hebt ervaring met .NET en React.js.", ".NET|React.js", "NET|js"],
    ["Kennis van A/B-testen en D3.js", "A/B|D3.js", "A|B|js"],
    ["熟悉C#、.NET和Vue.js", "C#|.NET|Vue.js", "C|NET|js"],
    ["精通C++/Python，了解Node.js", "C++|Python|Node.js", "C|Node"],
  ],
  "ordinary words": [
    ["Our Spring intake starts soon. You have experience in pruning.", "pruning", "Spring"],
    ["Go the distance with us. Experience in stock control is needed.", "stock control", "Go"],
    ["You treat rust and dents, and have experience in spray painting.", "spray painting", "rust"],
    ["You report to the Chef and know food hygiene.", "food hygiene", "Chef"],
    ["Park in Zone C. You will excel in this role if you know payroll.", "payroll", "C|excel"],
    ["Experience with Go, Rust or C is required.", "Go|Rust|C"],
    ["You are good with Access and Excel.", "Access|Excel"],
    ["Statistik mit R ist Ihnen vertraut, ebenso SPSS.", "R|SPSS"],
    ["Unsere Teams sitzen in Haus C. Sie haben Erfahrung in der Buchhaltung.", "Buchhaltung", "Teams|C"],
    ["Word jij blij van cijfers? Je hebt kennis van boekhouden.", "boekhouden", "Word"],
    ["Je hebt ervaring met Java, Spring en Maven.", "Java|Spring|Maven"],
    ["熟练使用word、excel，了解R", "word|excel|R"],
  ],
  "perks and blurb": [
    [
      "About us\nWe lead the world in satellite design.\nYou need\n- Experience in welding",
      "welding",
      "satellite design",
    ],
    [
      "Knowledge of VAT is essential.\nBenefits\n- Mental health support\n- Language courses",
      "VAT",
      "Mental health|Mental health support|Language courses",
    ],
    [
      "Fenwold Mills has made paper since 1890. You know forklift driving. We give you life insurance and free physiotherapy.",
      "forklift",
      "paper|insurance|life insurance|physiotherapy",
    ],
    [
      "We are a charity that provides legal advice and housing. You are confident with Salesforce.",
      "Salesforce",
      "legal advice|housing",
    ],
    [
      "Wir sind Marktführer für Medizintechnik und Robotik. Sie haben Erfahrung im Einkauf.",
      "Einkauf",
      "Medizintechnik|Robotik",
    ],
    [
      "Ihr Profil\n- Kenntnisse in SAP\nUnsere Benefits\n- Fitnessstudio und Coaching\n- Kinderbetreuung",
      "SAP",
      "Fitnessstudio|Coaching|Kinderbetreuung",
    ],
    [
      "Sie können gut schweißen. Wir bieten Weiterbildung, Kantine und ein Dienstrad.",
      "schweißen",
      "Weiterbildung|Kantine|Dienstrad",
    ],
    [
      "Wij zijn specialist in waterbouw en baggerwerk. Je hebt ervaring met calculeren.",
      "calculeren",
      "waterbouw|baggerwerk",
    ],
    [
      "Je kent AFAS.\nWij bieden\n- Een goed pensioen\n- Yoga en bootcamp\n- Coaching",
      "AFAS",
      "pensioen|Yoga|Coaching",
    ],
    ["Over ons\nAl jaren maken wij software voor de zorg.\nWat vragen wij?\nKennis van SQL", "SQL", "software|zorg"],
    [
      "我们是一家领先的跨境电商和物流企业。要求熟悉Photoshop。提供免费住宿、节日礼品和专业培训。",
      "Photoshop",
      "跨境电商|物流|专业培训|培训",
    ],
    ["任职资格：熟悉税法。薪资福利：补充医疗保险、团建旅游、英语课程。", "税法", "医疗保险|旅游|英语|英语课程"],
  ],
  compounds: [
    ["Ihr Profil: gute Excelkenntnisse", "Excel", "Kenntnisse"],
    ["Sie haben mehrjährige Führungserfahrung.", "Führung", "Erfahrung"],
    ["Wir erwarten fundierte Java-Kenntnisse.", "Java", "Kenntnisse"],
    ["Sie besitzen Verhandlungsgeschick.", "Verhandlung"],
    ["Du bringst erste Programmiererfahrung mit.", "Programmier", "Erfahrung"],
    ["Voraussetzung sind Steuerrechtskenntnisse.", "Steuerrecht"],
    ["Idealerweise haben Sie CAD-Erfahrung.", "CAD", "Erfahrung"],
    ["Je hebt SQL-kennis.", "SQL", "kennis"],
    ["Je beschikt over goede computervaardigheden.", "computer"],
    ["Je hebt enkele jaren horecaervaring.", "horeca", "ervaring"],
    ["Wij vragen sterke presentatievaardigheden.", "presentatie"],
    ["Je brengt SAP-ervaring en marketingkennis mee.", "SAP|marketing", "ervaring"],
  ],
  offsets: [
    ["😀😀 You know <i>Python</i>.", "Python"],
    ["<p>R&amp;D lab &ndash; experience with&nbsp;MATLAB</p>", "MATLAB", "amp|nbsp"],
    ["&lt;p&gt;Skills &amp;amp; tools:&lt;/p&gt;&lt;ul&gt;&lt;li&gt;Docker&lt;/li&gt;&lt;/ul&gt;", "Docker", "li|lt"],
    ["Requirements:\r\n\r\n\t- Git\r\n\t- Jira\r\n", "Git|Jira"],
    ['<a href="https://example.com/java">Apply</a><p>You know Ku<b>ber</b>netes</p>', "Kubernetes", "java"],
    ["<style>.sql{}</style><div>Erfahrung mit Gesch&auml;ftsprozessen</div>", "Geschäftsprozessen", "sql"],
    ["👨‍👩‍👧 Familienbetrieb! Kenntnisse in **DATEV**", "DATEV"],
    ["Gro\u0308ßere Projekte: Erfahrung mit Revit", "Revit"],
    ["<ul><li>Co&ouml;rdineren van projecten</li><li>Kennis van&#160;Scrum</li></ul>", "Scrum"],
    ["\ufeff\u200bJe hebt ervaring met Power\u00a0BI", "Power BI"],
    ["𠮷野家招聘<br>熟悉Ｅｘｃｅｌ", "Excel"],
    ["<p>要求：</p><p>１、熟悉&nbsp;Linux；</p>", "Linux"],
  ],
  Chinese: [
    ["招聘会计一名要求熟悉用友软件具备成本核算经验", "用友|成本核算"],
    ["需要会使用CAD和SolidWorks有机械设计经验", "CAD|SolidWorks|机械设计"],
    ["熟悉ＪＡＶＡ及Ｏｒａｃｌｅ", "JAVA|Oracle"],
    ["具備專案管理經驗，熟悉資料分析", "專案管理|資料分析"],
    ["須具備良好溝通能力與團隊合作精神", "溝通|團隊合作"],
    ["①熟悉Hadoop②了解Spark③有数据仓库经验", "Hadoop|Spark|数据仓库"],
    ["有新媒体运营经验会视频剪辑优先", "新媒体运营|视频剪辑"],
    ["要求掌握电焊技术能看懂图纸", "电焊|图纸"],
    ["熟悉k8s,docker,jenkins等工具", "k8s|docker|jenkins"],
    ["负责门店收银及商品陈列", "收银|陈列"],
    ["具有护理经验，责任心强", "护理|责任心"],
    ["英语流利，熟悉外贸流程", "英语|外贸"],
  ],
};

/** A text, and the concepts that it must link to. */
const COORDINATED = [
  ["Erfahrung im Qualitäts- und Risikomanagement", "quality-management|risk-management"],
  ["Kenntnisse im Arbeits- und Steuerrecht", "employment-law|tax-law"],
  ["Gute Deutsch- und Englischkenntnisse", "german|english"],
  ["Erfahrung in Datenanalyse und -visualisierung", "data-analysis|data-visualisation"],
  ["Erfahrung in der Debitoren- und Kreditorenbuchhaltung", "accounts-receivable|accounts-payable"],
  ["Experience in project and change management", "project-management|change-management"],
  ["Knowledge of accounts payable and receivable", "accounts-payable|accounts-receivable"],
  ["Skilled in data analysis and visualisation", "data-analysis|data-visualisation"],
  ["Ervaring met project- en risicomanagement", "project-management|risk-management"],
  ["Kennis van debiteuren- en crediteurenadministratie", "accounts-receivable|accounts-payable"],
  ["具有项目和质量管理经验", "project-management|quality-management"],
  ["熟悉数据分析与挖掘", "data-analysis|data-mining"],
];

/** A title, a text, and what the code must start with; null where there must be none. */
const CODES = {
  "noisy titles": [
    ["URGENT!! Forklift Driver - Nights - Derby - £13.50/hr", "", "8344"],
    ["Part-time Pharmacist (20 hours) | Cardiff", "", "2262"],
    ["Carpenter wanted – immediate start – Boston, MA", "", "7115"],
    ["Erzieher*in (m/w/d) in Teilzeit, Hamburg-Altona", "", "234"],
    ["Kfz-Mechatroniker/-in ab sofort – 3.400 € – Ulm", "", "7231"],
    ["+++ Physiotherapeutin (w/m/d) unbefristet +++", "", "2264"],
    ["Timmerman (32-40 uur) in Ede, € 3.300 per maand", "", "7115"],
    ["Vacature: Kapper m/v - Breda - parttime", "", "5141"],
    ["Tandartsassistente gezocht per direct (24 uur)", "", "3251"],
    ["急聘厨师（包食宿，月薪7000）", "", "5120"],
    ["【上海】保安 5000-6000元/月", "", "5414"],
    ["诚招快递员+五险一金+就近分配", "", "4412|8321|8322|9621"],
  ],
  "misleading titles": [
    ["Cleaner, Software Company", "You vacuum offices and empty the bins.", "9112"],
    ["Recruiter for Nurses", "You find candidates and hold interviews.", "2423|3333"],
    ["School Bus Driver", "You take pupils to school and back.", "8331"],
    ["Tree Surgeon", "You climb, prune and fell trees.", "6113|6210"],
    ["Koch im Pflegeheim", "Sie kochen täglich für 80 Bewohner.", "5120"],
    ["Assistenz der Geschäftsführung", "Sie führen den Kalender und buchen Reisen.", "3343"],
    ["Hausmeister an der Musikhochschule", "Sie erledigen kleine Reparaturen.", "5153"],
    ["Boekhouder bij een bouwbedrijf", "Je verwerkt facturen en doet de btw-aangifte.", "3313|4311"],
    ["Secretaresse van de chirurg", "Je plant afspraken en typt brieven.", "3344|4120"],
    ["医院保洁员", "负责病房和走廊的清洁。", "9112"],
    ["幼儿园厨师", "负责孩子们的一日三餐。", "5120"],
    ["软件销售", "负责开发客户并签订合同。", "2434|3322"],
  ],
  "leading zeros": [
    ["Army Officer", "You command a platoon of thirty soldiers.", "0110"],
    ["Navy Lieutenant", "You lead a division on board a frigate.", "0110"],
    ["Army Sergeant", "You train and lead a section of soldiers.", "0210"],
    ["Rifleman", "You serve as a private in an infantry battalion.", "0310"],
    ["Soldat (m/w/d) in der Laufbahn der Mannschaften", "", "0310"],
    ["Feldwebel im Sanitätsdienst der Bundeswehr", "Sie führen Soldaten und bilden sie aus.", "0210"],
    ["Marineoffizier", "Sie führen eine Besatzung der Marine.", "0110"],
    ["Soldaat bij de landmacht", "Je gaat op oefening en op missie.", "0310"],
    ["Onderofficier luchtmacht", "Je leidt een groep militairen.", "0210"],
    ["Officier bij de Koninklijke Landmacht", "Je voert het bevel over een peloton.", "0110"],
    ["陆军军官", "负责指挥部队训练和作战。", "0110"],
    ["义务兵", "在部队服役，参加军事训练。", "0310"],
  ],
  "no postings": [
    ["", "We use cookies to improve your experience. Accept all or manage your choices.", null],
    ["503 Service Unavailable", "The server is busy. Try again later.", null],
    ["Match report", "The home side won three to one after a late penalty.", null],
    ["Oak dining table", "Seats six, solid wood, free delivery within five days.", null],
    ["Impressum", "Angaben gemäß Telemediengesetz. Alle Rechte vorbehalten.", null],
    ["Ferienwohnung am See", "Zwei Zimmer mit Balkon, ab 60 € pro Nacht.", null],
    ["Ihre Rechnung", "Bitte überweisen Sie den Betrag bis zum Monatsende.", null],
    ["Pagina verplaatst", "U wordt doorgestuurd naar de startpagina.", null],
    ["Fietsroute door de duinen", "Deze tocht van 35 kilometer voert langs het strand.", null],
    ["红烧肉的做法", "五花肉切块，加酱油和冰糖小火炖一小时。", null],
    ["请先登录", "输入手机号获取验证码。", null],
    ["", "今天股市小幅上涨，成交量有所放大。", null],
  ],
};

/** These are learnt models: one case in a dozen may fail. */
async function expectMost(cases, faultOf) {
  const faults = [];
  for (const one of cases) faults.push(await faultOf(...one));
  expect(cases).toHaveLength(12);
  expect(faults.filter(Boolean).length, faults.filter(Boolean).join("\n")).toBeLessThanOrEqual(1);
}

test.each(Object.entries(MENTIONS))("%s", (_, cases) =>
  expectMost(cases, async (text, wanted, unwanted) => {
    const { mentions } = await extract({ text });
    for (const mention of mentions) {
      const shown = decodeHTML(text.slice(mention.start, mention.end).replace(/<[^>]*>/g, ""));
      expect(fold(shown)).toBe(fold(mention.text));
    }
    const found = mentions.map((mention) => fold(mention.text));
    const holds =
      list(wanted).every((name) => found.some((one) => one.includes(name))) &&
      !list(unwanted).some((name) => found.includes(name));
    return !holds && `${text}: ${found.join(", ")}`;
  }),
);

test("coordinated skills", () =>
  expectMost(COORDINATED, async (text, wanted) => {
    const found = (await extract({ text })).mentions.flatMap(({ concepts }) => concepts.map(({ id }) => id));
    return !list(wanted).every((id) => found.includes(id)) && `${text}: ${found.join(", ")}`;
  }));

test.each(Object.entries(CODES))("%s", (_, cases) =>
  expectMost(cases, async (title, text, wanted) => {
    const code = (await extract({ title, text })).occupations["isco-08"]?.code ?? null;
    const holds = wanted === null ? code === null : list(wanted).some((start) => code?.startsWith(start));
    return !holds && `${title || text}: ${code}`;
  }),
);
