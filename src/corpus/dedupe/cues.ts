/** Words are written as `foldLetters` gives them. */
const words = (list: string): string[] => list.trim().split(/\s+/);

/** A capitalised word after one of these may be a place. */
export const PLACE_CUES = words(`in near around location locations region area city
  standort standorte arbeitsort einsatzort dienstort ort raum grossraum naehe filiale niederlassung
  te regio omgeving nabij locatie werklocatie standplaats plaats vestiging`);
export const CHINESE_PLACE_CUES = words("地点 地址 位于 城市 常驻");
export const CHINESE_DISTRICT_ENDINGS = "区县镇";

/** These follow "in" and change between reposts. */
export const NOT_PLACES = words(`vollzeit teilzeit voll teil festanstellung remote hybrid hybride onsite fysiek
  january february march april may june july august september october november december`);

/** First words that don't yet name a town. */
export const NAME_PREFIXES = words("new bad den de the san santa los las st sankt saint sint fort port s");

/** Words of a location field that don't tell places apart. */
export const LOCATION_FILLERS = new Set(
  words(
    "in am an der bei im aan op upon on and und en or of greater area metropolitan region regio raum grossraum omgeving",
  ),
);

export const COUNTRIES = new Set(
  words(`germany austria switzerland netherlands belgium uk england scotland wales ireland usa canada australia india
  china 中国`),
);

/** Other names of one place. */
export const PLACE_NAMES: Record<string, string> = {
  deutschland: "germany",
  duitsland: "germany",
  oesterreich: "austria",
  schweiz: "switzerland",
  nederland: "netherlands",
  niederlande: "netherlands",
  thenetherlands: "netherlands",
  belgie: "belgium",
  unitedkingdom: "uk",
  unitedstates: "usa",
  munich: "muenchen",
  cologne: "koeln",
  nuremberg: "nuernberg",
  hanover: "hannover",
  dusseldorf: "duesseldorf",
  vienna: "wien",
  zurich: "zuerich",
  thehague: "denhaag",
  sgravenhage: "denhaag",
  shertogenbosch: "denbosch",
  antwerp: "antwerpen",
  brussels: "brussel",
  nyc: "newyork",
};

export const LEGAL_FORMS = new Set(words("gmbh mbh ag se kg co ev bv nv b v n e ltd limited plc inc llc corp the"));

/** What a board adds to a title to push it again, beyond what `cleanTitle` drops. */
export const REPOST_MARK =
  /\b(?:dringend|eilt|spoed|met spoed|asap|re-?post(?:ed)?|re-?advert\w*|apply (?:now|today)|jetzt bewerben|solliciteer (?:nu|direct))\b|(?:^|[([|*–-] ?)(?:new|neu|nieuw)(?= ?(?:[)\]:!|*–]|- |$))|招聘$|热招|加急/gi;
