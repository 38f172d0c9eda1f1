/** Invented postings. */
export const EXAMPLES = {
  English: {
    title: "Senior Data Engineer (hybrid)",
    text: `Tarnwick Water supplies two million homes, and is growing its data team in Leeds.

What you'll do
- Build data pipelines in Python and SQL
- Design data models for our billing and metering systems
- Mentor junior engineers and review their code

Requirements
- A bachelor's degree in computer science or a related field
- At least 4 years of experience with Spark and AWS
- Strong communication skills and fluent English
- Terraform is a plus

We offer a permanent, full-time position at £62,000 to £70,000 a year.`,
  },
  Deutsch: {
    title: "Pflegefachkraft (m/w/d) in Teilzeit",
    text: `Ihre Aufgaben
- Grund- und Behandlungspflege unserer Bewohner
- Wundversorgung und Pflegedokumentation

Ihr Profil
- Abgeschlossene Ausbildung in der Altenpflege
- Einfühlungsvermögen und gute Deutschkenntnisse

Wir bieten eine unbefristete Stelle mit 3.600 € bis 4.100 € brutto im Monat.`,
  },
  Nederlands: {
    title: "Elektromonteur | 38 uur | Zwolle",
    text: `Wat ga je doen?
Je legt elektrische installaties aan en verhelpt storingen.

Wat vragen wij?
- Een mbo-diploma elektrotechniek
- Kennis van NEN 1010 en rijbewijs B
- Je werkt zelfstandig en nauwkeurig`,
  },
  中文: {
    title: "【急招】会计（双休）",
    text: `岗位职责：
1、负责账务处理和纳税申报；
2、编制财务报表。

任职要求：
1、大专以上学历，3年以上工作经验；
2、熟练使用金蝶和Excel。

薪资：6-8K·13薪。`,
  },
};
