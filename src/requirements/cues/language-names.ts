/** ISO 639-1 code, then the English, German, Dutch and Chinese names. */
const NAMES = `
  en english englisch engels 英语|英文
  de german deutsch duits 德语|德文
  nl dutch|flemish niederländisch|holländisch nederlands|vlaams 荷兰语
  zh chinese|mandarin|cantonese|hokkien chinesisch chinees|mandarijn 中文|汉语|普通话|粤语|(?<![外中英美德法韩泰])国语|华语|台语|闽南语
  fr french französisch frans 法语|法文
  es spanish spanisch spaans 西班牙语|西语
  it italian italienisch italiaans 意大利语
  pt portuguese portugiesisch portugees 葡萄牙语|葡语
  ru russian russisch russisch 俄语|俄文
  pl polish polnisch pools 波兰语
  cs czech tschechisch tsjechisch 捷克语
  sk slovak slowakisch slowaaks 斯洛伐克语
  sl slovenian|slovene slowenisch sloveens 斯洛文尼亚语
  hu hungarian ungarisch hongaars 匈牙利语
  ro romanian rumänisch roemeens 罗马尼亚语
  bg bulgarian bulgarisch bulgaars 保加利亚语
  hr croatian kroatisch kroatisch 克罗地亚语
  sr serbian serbisch servisch 塞尔维亚语
  uk ukrainian ukrainisch oekraiens 乌克兰语
  el greek griechisch grieks 希腊语
  tr turkish türkisch turks 土耳其语
  sv swedish schwedisch zweeds 瑞典语
  da danish dänisch deens 丹麦语
  no norwegian norwegisch noors 挪威语
  fi finnish finnisch fins 芬兰语
  cy welsh walisisch welsh 威尔士语
  ar arabic arabisch arabisch 阿拉伯语|阿语
  he hebrew hebräisch hebreeuws 希伯来语
  fa persian|farsi persisch perzisch 波斯语
  hi hindi hindi hindi 印地语
  ur urdu urdu urdu 乌尔都语
  bn bengali bengalisch bengaals 孟加拉语
  pa punjabi punjabi punjabi 旁遮普语
  ta tamil tamil tamil 泰米尔语
  ja japanese japanisch japans 日语|日文
  ko korean koreanisch koreaans 韩语|韩文|朝鲜语
  th thai thailändisch thais 泰语|泰文
  vi vietnamese vietnamesisch vietnamees 越南语
  id indonesian indonesisch indonesisch 印尼语
  ms malay malaiisch maleis 马来语
  tl tagalog tagalog tagalog 菲律宾语
  sw swahili suaheli swahili 斯瓦希里语
  am amharic amharisch amhaars 阿姆哈拉语
  om oromo|oromiffa|oromifa oromo oromo 奥罗莫语
  ti tigrinya|tigrigna tigrinya tigrinya 提格里尼亚语
  so somali somalisch somalisch 索马里语`;

const ROWS = NAMES.trim()
  .split("\n")
  .map((row) => row.trim().split(" "));

const GERMAN_ENDING = "(e[mnrs]?|(sprach)?kenntniss?\\w*|sprachig\\w*(?! (raum|markt|land|region))|niveau)?";
const DUTCH_ENDING = "(e|talige?(?! (markt|gebied|deel)))?";
/** Chinese runs two names together: "中英文", "英日语". */
const CLIPPED: Record<string, string> = {
  zh: "中(?=[、/]?[英日韩德法][文语双])",
  en: "英(?=[、/]?[日韩德法][文语双]|双语)",
};

export const LANGUAGE_NAMES: Record<string, string> = Object.fromEntries(
  ROWS.map(([code, en, de, nl, zh]) => [
    code,
    [en, `(${de})${GERMAN_ENDING}`, `(${nl})${DUTCH_ENDING}`, zh, CLIPPED[code] ?? ""].join("\n"),
  ]),
);

/** Endings after which a name is a language whatever follows. */
export const SAYS_LANGUAGE = /kenntnis|sprachig|talig/;

export const LANGUAGE_NAME_TRIGGERS = `^(${ROWS.flatMap((row) => row.slice(1, 4)).join("|")})`;
