import { expect, test } from "vitest";
import { read } from "./read.fixture.ts";

test.each([
  ["You hold an MSc or PhD in physics.", 7],
  ["A PhD in immunology is required.", 8],
  ["Associate's degree required; bachelor's preferred.", 5],
  ["Requirements:\n- High school diploma or GED", 3],
  ["BS in Computer Science or equivalent", 6],
  ["You have five GCSEs and a degree in nursing.", 6],
  ["A master's degree is a plus.", null],
  ["You work with our Scrum Master on master data with a high degree of autonomy.", null],
  ["You are currently pursuing a bachelor's degree.", null],
  ["We don't ask for a university degree.", null],
  ["Sie haben ein abgeschlossenes Studium der Chemie oder eine vergleichbare Ausbildung.", 6],
  ["Du hast ein Studium oder eine abgeschlossene Ausbildung als Fachinformatiker.", 3],
  ["Abgeschlossenes Hochschulstudium (Master) der Biologie", 7],
  ["Du hast mindestens einen guten Realschulabschluss.", 2],
  ["Eine Ausbildung im Handel ist nicht erforderlich.", null],
  ["Wir bieten\n- Ein berufsbegleitendes Studium", null],
  ["Je hebt hbo/wo werk- en denkniveau.", 6],
  ["Je hebt een afgeronde wo-master.", 7],
  ["Minimaal een vmbo-diploma.", 2],
  ["Je volgt een hbo-opleiding en een diploma is niet nodig.", null],
  ["大专及以上学历，本科优先。", 5],
  ["要求硕士研究生学历。", 7],
  ["高中或中专以上文化程度。", 3],
  ["学历不限，团队由多名博士组成。", null],
])("%s", (text, level) => expect(read(text).education).toBe(level));

test.each([
  [{ degree: "本科" }, 6],
  [{ degree: "Master" }, 7],
  [{ degree: "MBO" }, 3],
  [{ degree: "associate degree" }, 5],
  [{ experience: "大专" }, 5],
  [{ degree: "不限" }, 8],
])("the form's %o", (form, level) => expect(read({ ...form, text: "A PhD is required." }).education).toBe(level));
