import { r } from "./parts.ts";

/** Signs by ISO 4217 code. `dollar` and `yuan` are shared by several currencies. */
export const CURRENCY_SIGNS: Record<string, string> = {
  EUR: "€|euros?|eur|欧元",
  GBP: "£|gbp|pounds|英镑",
  USD: r`usd ?\$?|us ?\$|us[ -]dollars?|美元|美金`,
  SGD: r`sgd ?\$?|sg?\$|新币`,
  CAD: r`cad ?\$?|ca?\$`,
  AUD: r`aud ?\$?|au?\$`,
  NZD: r`nzd|nz\$`,
  HKD: r`hkd|hk\$|港币|港元`,
  TWD: r`twd|ntd|nt\$|新?台币`,
  CNY: "cny|rmb|人民币",
  CHF: "chf|franken",
  JPY: "jpy|日元",
  INR: "₹|inr|rupees",
  ETB: "etb|birr",
  PLN: "pln|zł",
  SEK: "sek",
  NOK: "nok",
  DKK: "dkk",
  CZK: "czk",
  MYR: "myr",
  AED: "aed",
  ZAR: "zar",
  dollar: r`\$|dollars?`,
  yuan: "[¥￥元块]|yuan",
};

/** Places and institutions that tell whose dollar or yuan is meant. */
export const CURRENCY_PLACES = {
  dollar: {
    USD: "united states|usa|401 ?\\(?k|san francisco|new york|美国",
    SGD: r`
      singapore(ans?)?|新加坡|sgd|mrt|cpf|pte|ea (licen[cs]e|personnel|reg\w*)|nitec|islandwide
      jurong|tuas|changi|woodlands|tampines|ang mo kio|paya lebar|raffles|yishun|bukit|kallang|ubi`,
    CAD: "canada|toronto|vancouver|montreal|ottawa|calgary|ontario|alberta|quebec",
    AUD: "australia|sydney|melbourne|brisbane|perth|adelaide|canberra|superannuation",
    NZD: "new zealand|auckland|wellington|christchurch",
    HKD: "hong kong|香港",
    TWD: "taiwan|taipei|台湾|台北",
  },
  yuan: {
    TWD: "taiwan|taipei|台湾|台北|新北|台中|台南|高雄|桃园|新竹",
    HKD: "hong kong|香港",
    JPY: "japan|tokyo|osaka",
  },
};

/** Roughly how many units of a currency stand in a wage where one euro stands in a European one. */
export const WAGE_SCALES: Record<string, number> = {
  CNY: 4,
  TWD: 20,
  HKD: 7,
  JPY: 100,
  INR: 15,
  ETB: 8,
  PLN: 3,
  SEK: 10,
  NOK: 11,
  DKK: 9,
  CZK: 15,
  MYR: 2,
  AED: 4,
  ZAR: 10,
};
