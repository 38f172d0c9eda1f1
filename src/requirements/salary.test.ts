import { expect, test } from "vitest";
import type { Posting } from "../record.ts";
import { read } from "./read.fixture.ts";

function pay(posting: Posting | string): string | null {
  const { salary } = read(posting);
  return (
    salary &&
    Object.values(salary)
      .map((value) => value ?? "-")
      .join(" ")
  );
}

test.each([
  ["Salary: £32,000 - £36,500 per annum plus a £2,000 car allowance.", "32000 36500 GBP year -"],
  ["We pay $22.50/hr.", "22.5 22.5 USD hour -"],
  ["You can earn up to €70k a year.", "- 70000 EUR year -"],
  ["Starting from $4,200 per month, in Singapore.", "4200 - SGD month -"],
  ["A $3,000 sign-on bonus and a salary between $85,000 and $95,000 CAD.", "85000 95000 CAD year -"],
  ["Day rate: £450-500", "450 500 GBP day -"],
  ["Salary\n£41,000", "41000 41000 GBP year -"],
  ["You manage a budget of £250,000 a year and get £40 per month for the gym.", null],
  ["Great pay, a 401k and $2.5 billion in revenue.", null],
  ["Wir zahlen 17,50 € pro Stunde.", "17.5 17.5 EUR hour -"],
  ["Gehalt: 48-55.000 Euro p.a.", "48000 55000 EUR year -"],
  ["Das Bruttomonatsgehalt beträgt ab EUR 3.400,- bei 14 Gehältern.", "3400 - EUR month 14"],
  ["Der Jahreslohn liegt bei CHF 95'000.", "95000 95000 CHF year -"],
  ["Dazu gibt es 1.500 € Weiterbildungsbudget pro Jahr und 50 € Zuschuss monatlich.", null],
  ["Een salaris van minimaal € 3.100 en maximaal € 4.450 bruto per maand.", "3100 4450 EUR month -"],
  ["Je uurloon is € 15,25 en je krijgt € 0,23 per km.", "15.25 15.25 EUR hour -"],
  ["Je krijgt een opleidingsbudget van € 2.500 per jaar.", null],
  ["月薪8千-1.2万，十三薪。", "8000 12000 CNY month 13"],
  ["年薪30-45万，另有餐补500元/月。", "300000 450000 CNY year -"],
  ["工资1万2-1万8。", "12000 18000 CNY month -"],
  ["Sie leiten Aufträge von 80.000 € bis 300.000 €.", null],
  ["实习工资180元/天。", "180 180 CNY day -"],
  ["公司注册资金5000万元，全勤奖300元。", null],
])("%s", (text, salary) => expect(pay(text)).toBe(salary));

test.each([
  [{ salary: "1-1.5万/月" }, "10000 15000 CNY month -"],
  [{ salary: "4.5-6千/月" }, "4500 6000 CNY month -"],
  [{ salary: "8000-1万", title: "会计" }, "8000 10000 CNY month -"],
  [{ salary: "20-35K·15薪" }, "20000 35000 CNY month 15"],
  [{ salary: "100万以上/年" }, "1000000 - CNY year -"],
  [{ salary: "月薪38,000~45,000元", title: "護理師" }, "38000 45000 TWD month -"],
  [{ salary: "61000.0 - 72000.0 USD YEARLY" }, "61000 72000 USD year -"],
  [{ salary: "41000 - -1 EUR yearly" }, "41000 - EUR year -"],
  [{ salary: "£11.40ph - £13.10ph" }, "11.4 13.1 GBP hour -"],
  [
    { salaryMin: "3200.0", salaryMax: "4100.0", salaryCurrency: "EUR", salaryPeriod: "monthly" },
    "3200 4100 EUR month -",
  ],
  [{ salaryMin: "52000", salaryMax: "0" }, "52000 - - year -"],
  [{ salaryMax: "30", salaryCurrency: "brl", salaryPeriod: "HOUR" }, "- 30 BRL hour -"],
  [{ salary: "Band 4" }, "29000 29000 GBP year -"],
  [{ salary: "面议" }, "29000 29000 GBP year -"],
])("the form's %o", (form, salary) => expect(pay({ ...form, text: "Salary: £29,000 a year." })).toBe(salary));

test("a title states pay", () => expect(pay({ title: "Lasser | tot € 3.900 p/m" })).toBe("- 3900 EUR month -"));

test("the location tells whose dollar it is", () =>
  expect(pay({ text: "Salary: $90,000 a year.", location: "Perth, Australia" })).toBe("90000 90000 AUD year -"));
