import { expect, test } from "vitest";
import { read } from "./read.fixture.ts";

test.each([
  ["This is a permanent position.", "permanent"],
  ["A 12-month contract with a view to a permanent role.", "fixed-term"],
  ["You will work on a freelance basis.", "freelance"],
  ["You draft contracts, mentor interns and fit permanent magnets.", null],
  ["Wir bieten einen unbefristeten Arbeitsvertrag.", "permanent"],
  ["Die Stelle ist zunächst befristet, mit Aussicht auf eine Festanstellung.", "fixed-term"],
  ["Der Einsatz erfolgt im Rahmen der Arbeitnehmerüberlassung.", "agency"],
  ["Erste Erfahrung als Werkstudent ist hilfreich.", null],
  ["Je krijgt een jaarcontract met uitzicht op een vast contract.", "fixed-term"],
  ["Je krijgt direct een contract voor onbepaalde tijd.", "permanent"],
  ["签订无固定期限劳动合同。", "permanent"],
  ["有实习经验者优先。", null],
  [{ title: "Ausbildung zum Mechatroniker (m/w/d)" }, "apprenticeship"],
  [{ title: "Werkstudentin Einkauf" }, "student"],
  [{ title: "Stage Communicatie" }, "internship"],
  [{ title: "Stage Manager" }, null],
  [{ title: "Contract Manager" }, null],
  [{ title: "运营实习生" }, "internship"],
  [{ jobType: "UNBEFRISTET", text: "Die Stelle ist befristet." }, "permanent"],
  [{ jobType: "Contract, Full Time" }, "fixed-term"],
])("%o", (posting, contract) => expect(read(posting).contract).toBe(contract));
