import { ACRONYMS, CERTIFICATION_NAMES } from "./certification-names.ts";
import { A_FEW, HOURS, LABEL_END, LABEL_START, r, SHARE } from "./parts.ts";
import type { LanguageCues } from "./types.ts";

const NOT = "(not|never|(is|are|do|does|wo|ca)n'?t|cannot)";
const NEEDED = "(required|needed|necessary|essential|mandatory|expected|compulsory)";
const DEMAND = "(requirement|must|prerequisite|necessity|must[ -]have)";
const KNOWING = "(experience|knowledge|degree|background|qualifications?|skills|diploma|licen[cs]e|certifications?)";
const BIG = "((big|huge|strong|definite|real|great|major|distinct|added|additional|significant|clear|nice) ){0,2}";
const JOB = "(role|position|job|opportunity|post|vacancy|contract|basis|employment|appointment|assignment)";
const DEGREE = "( degrees?| level| qualification)?";
const SUBJECT = "( of (science|arts|engineering|business administration|laws|education|nursing))?";
const PER = "(per |an? |each |every |/ ?|p/)";
const HOME = "(from home|at home|remote(ly)?|wfh|home[ -]?(office|working))";
const OFFICE = r`(on[ -]?site|in[ -]person|(in|at|from)[ -](the |our )?(\w+ ){0,2}(office|studio|hq))`;
const DAYS = `${A_FEW}( ?(-|to|or) ?${A_FEW})?\\+? ?(days?|x)( (a|per|each) week|/week| weekly)?`;
const LICENCE = "licen[cs]es?";
const TRADES =
  "nurse|midwife|pharmacist|dietitian|accountant|electrician|practical nurse|vocational nurse|general nurse";

export const en: LanguageCues = {
  triggers: {
    need: r`
      ^(no|not|nor|neither|without|t|dont|must|plus|bonus|nice|asset|ideal|ideally|optional|welcome|helpful|useful)$
      ^(requir|need|necess|unnecess|essential|mandator|compuls|prerequ|prefer|desir|advantag|benefic|apprec|vital|crucial)
      ^(great|love|d|even|merit|favou?r|valued|handy|hurt|stand|extra|apart|welcomed|bonuses|pluses|irrelevant)$
      ^(helps|edge|priority|icing|impress|indispensable|critical|imperative|negotiable|expects?|expected|matter)$`,
    years: "^(years?|yrs?|yoe|months?|decades?)$|\\d(years?|yrs?)",
    degree: r`
      degree|bachelor|master|doctor|diploma|graduat|school|college|universit|tertiary|secondary|^levels?$|nitec|gcse
      vocational
      ^(ph|phd|dphil|[bm](sc?|a|eng|ba|sn|ed|s)|sc|ged|hn[cd]|nvq|btec|tvet|ll[bm]|mbbs|jd|hs|grade)s?\d?$|^[bm]$`,
    certification: r`
      certif|licen[cs]|regist(ered|ra)|chartered|clearance|accredit|designation|credential|badge|endorsement|^edition$
      ^pin$|^qualifi(ed|cation)$|^(card|ticket|permit|aid|comptia|belt|itil|prince|dbs|qts)$
      ^(az|dp|pl|sc|ms|10[023]|900|\+)$
      ^(${ACRONYMS.trim().replace(/\s+/g, "|")})$`,
    spoken: "",
    salary: r`
      [€£$¥￥₹]|^(salar|pay$|wage|compens|remuner|rate$|basic$|earn|dollar|pounds|euro?s?$|\d+k$)
      (^|\d)(usd|sgd|gbp|eur|chf|cad|aud|nzd|hkd|twd|cny|rmb|jpy|inr|etb|birr|pln|sek|nok|dkk|czk|myr|aed|zar)(\d|$)`,
    payments: "^1[34](th)?$",
    workplace: r`remote|hybrid|^(home|wfh|onsite|site|office|person|anywhere|distributed|offices)$|^tele(comm[u]|work)`,
    employment: r`^(full|part|fulltime|parttime|hours|hrs|\d+(h|hrs?|hours))$|^h(our)?$`,
    contract: r`
      ^(permanent|perm|temporary|temp|fixed|contract|contractual|contractor|ftc|cover|seasonal|locum|interim|employed)$
      ^(freelanc|intern$|internship|apprentice|student$|agency$|ended$)`,
  },
  numbers: "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen",
  cues: {
    need: {
      ignore: r`
        (as|when|where|if|whenever) (required|needed|necessary)|not (only|just|limited)
        no (less|fewer|more|later) than
        preferred (supplier|vendor|partner|provider|candidate (will|must|should))|desired (outcomes?|results?)
        essential (functions|duties|oils?|services)|(the|any|all) (required|necessary)|take advantage
        competitive advantage`,
      waivedAhead: r`
        ${NOT} (\w+ )?(need|require|expect|have to|ask for|looking for)|need not|needn't
        no (need|requirement) (for|to|of)
        (no|neither)(?= [^;:]{0,70}\b${NEEDED})|no(?= (\w+ ){0,3}${KNOWING})|(needs?|requires?) (no|neither)
        (with or )?without(?= (\w+ ){0,3}${KNOWING})|(if you|even if you) (${NOT} (have|know)|have (no|never))
        no(?= [^;:?]{0,25}\?)`,
      waived: r`
        ${NOT} (be |\w+ly )?(${NEEDED}|an? (\w+ )?${DEMAND}|important|matter)|unnecessary|irrelevant|no ${DEMAND}`,
      preferredAhead: r`
        ideally(?! (located|situated|placed|suited))|preferabl[ey](?= \w)|optionally
        (we|we'd|we would) (\w+ly )?prefer|preference (for|to|in)
        preference (will be|is) given|(bonus|extra|plus) (points|credit|marks)( for| if)?|bonus (if|for)|even better
        (great|nice|good|helpful|useful|love it) if|(we'd|we would) also like
        (we'd|we would) love(?! to (hear|talk|meet|chat))|stand out (if|with)|sets? you apart|(so|as) would`,
      preferred: r`
        preferred|preferable|desir(able|ed)|advantageous|beneficial|optional|pluses|^\W{0,3}(bonus|plus)(?= ?:)
        (nice|good|great)[ -]to[ -]haves?|(an?|as|is) ${BIG}(plus|advantage|asset|merit)|added advantage
        (is|are|be|as|all|but|considered) (an? )?${BIG}bonus|(?<=\(|, | - )(an? )?(bonus|plus)${LABEL_END}
        a bonus${LABEL_END}
        (is|are|be|but) (\w+ly |also |very |most )?(helpful|useful|welcomed?|appreciated|valued|ideal|handy|favou?red)
        (be|is) (great|nice)${LABEL_END}|(helpful|useful|welcome)(?=,? but|\W*$)
        (viewed|looked upon|considered) favou?rably
        (wouldn't|won't|doesn't) hurt|helps(?=,? (but|too)|\W*$)|(would|will) help(?=,? (but|too)|\W*$)
        (have|has|gives? you) (an|the) (edge|advantage)
        (given|receive|get) (priority|preference)|(would|will) (stand out|impress)|icing on the cake
        an extra${LABEL_END}`,
      requiredAhead: r`
        must(?! ?[.,;:)]|$)([ -]haves?)?|requires?|(you|you'll|you will|we|applicants|candidates) (also )?need
        we expect|required to`,
      required: r`
        ${NEEDED}|an? (absolute |hard |strict )?${DEMAND}|must([ -]haves?)?
        (is|are) (vital|crucial|critical|imperative)|indispensable|non-negotiable`,
    },
    joint: {
      ignore: "as well as is|including but|and above|or (above|higher|more)",
      stop: r`
        ;|but|however|while|whereas|(al)?though|(?<=\d\d)\.(?= )|[!?]|with(?= \d)|whilst|(?<=\D)\x20- (?!und|oder|en )|\|
        , (with|plus)(?= )`,
      and: "and|as well as|&|plus",
      or: "or|nor|etc",
    },
    itemAfter: r`
      ^((\w+ )?experience|knowledge|strong|excellent|good|ability|at least|minimum|familiar\w*|proficien\w+|you|must)`,
    openerAfter: r`
      ^ ?((with|an?|any|some|also|prior|previous) ){0,2}(${KNOWING}|familiar\w*|exposure|understanding|proficien\w+)
      ^ ?(an? )?(strong|good|excellent|solid|basic|fluen\w+|proven|ability|able|you|we|have|be|master'?s?|phd|mba|must)
      ^ ?(at least|minimum|\d+\+?( ?- ?\d+)? years)`,
    leadsOnAfter: r`
      ^,? ?(if|that|to (have|know|be|hold)|as (is|are|would)|so (is|are)|(skills|qualifications) (are|include))`,
    narrowsAfter: "^ (in|within|from|with|at|on|using|gained|as|for|here)",
    filler: r`
      it|it's|its|this|that|which|is|are|be|would|will|an?|the|but|though|also|very|highly|strongly|definitely
      certainly
      considered|seen|as|still|not|required|essential|and|really|much|of course|all|both`,
    examples: r`such as|like|e\.g|including|for example`,
    asks: r`
      experienced?|knowledge|skills|skilled|proficien\w+|familiar\w*|fluen\w+|abilit(y|ies)|able to|expertise|degree
      understanding of|background in|command of|(good|confident|comfortable) (at|with|in)|looking for|seeking
      asks? for
      you('ll| will| should| also)? (have|bring|know|hold|speak|possess|are|master)|you're|you've|should|at least
      minimum
      needs?|expects?|valid|qualifications?|education`,
    subject: {
      applicant: r`
        you|your|candidates?|applicants?|someone|somebody|person|individual|looking for|seek(s|ing)?|hiring|recruiting
        needs?|requires?|required|asks? for|expects?|wants?|must|should|minimum|at least|min|who|searching for`,
      employer: r`
        we(?= (have|bring|are an?|offer|provide|hold|pay|fund|support|sponsor|can|will))|we've|founded|established in
        our(?= (\w+ )?(teams?|founders?|company|staff|client|people|firm|experts|engineers|consultants|ceo|cto)\b)
        our(?= (over |more than )?$)
        (?<!(candidate|applicant|who|and|ideally|person|^\W{0,3}) ?)has|boasts|backed by|led by|team of
        (building|drawing) on
        mentored by|report(s|ing)? to|alongside|learn from`,
    },
    deniedBefore: r`
      (no|non|${NOT}|nor|neither|without|unable to|rather than)[ -]((an?|be|to|for|of|any|offer\w*|allow|support|eligible|open|option|possibility|suitable|available|able|currently|considering|accept\w*|\w+ or|done|performed|provide) ){0,4}$`,
    deniedAfter: r`
      ^( \w+){0,2}( (or|and)( [\w-]+){1,3})?( is| are| will)? (${NOT}( be)?( an?)? (possible|available|offered|option|permitted|allowed|supported|considered|required|needed)|unavailable)
      ^( work\w*)? ?[:?] ?(no|none)${LABEL_END}`,

    duration: { decades: "decades?", years: "years?|yrs?|yoe", months: "months?" },
    experience: r`experience[ds]?|exp|yoe|track record|background|expertise|pqe|post[ -]qualification|worked`,
    experienceAfter: r`
      ^\W{0,2} ?(in|as|of|with|at|doing|using|relevant|professional|hands|working|\w{3,}ing|minimum|required)`,
    notExperienceBefore: r`
      (last|past|next|first|within|after|every|since|aged?|ages|age of|age:|term of|period of|duration:?|older than)( the| of)?( over)? $
      (contract|programme|program|runs|lasts|resided?|lived|valid|bond)( \w+){0,3}:? $
      contract ?[-(] ?$|(positions?|posts?|jobs?|contracts?) of (at least )?$|birth (to|through) $`,
    notExperienceAfter: r`
      ^\W{0,2} ?(old|of age|ago|(or|and) (older|over)|in business|history|warranty|running|in a row|of (service|study|history))
      ^\W{0,2} ?((college |university |bachelor'?s? |renewable |full[ -]time )?(degree|contract|fixed|term|diploma))
      ^[^,]{0,60}, (we|our \w+) (are|is|have|has|lead|offer|provide|know)
      ^\W{0,2} ?(\w+ )?(apprenticeship|programme|program|course|internship|bond|probation\w*|commitment|placement)(?! manag)
      ^\W{0,2} ?((year[ -]end |variable |performance )?bonus|notice|(with )?(an? |the )?option (to|of|for)|extendable)`,
    noExperience: "no (prior |work )?experience|^none$|^fresh(er| graduate)",
    bound: {
      from: r`
        (from|starting( at| from)?|starts at|at least|minimum( of)?|min\.?|(no|not) less than|above|over|more than):? ?$`,
      upTo: r`(up ?to|up|max(imum)?\.?( salary)?( of)?|as (much|high) as|less than|under|below):? ?$`,
    },
    boundAfter: {
      from: r`^\+(?! ?[a-z$£€\d\u4e00-\u9fff])|^\+ (per|an?)|^ (and|or) (above|up|more)|^ onwards`,
      upTo: "^ or less",
    },

    degree: {
      ignore: r`
        (scrum|web|quiz|item|vendor|product|customer|material|head|to|you|and|will) master(?!'s| degree)
        master'?s? (data|plan\w*|thesis|students?|class|the)
        (high|higher|great|large|some|certain|significant|varying|fair|good|strong|reasonable) degrees? of
        \d+[ -]degrees?|(a|the) degree of
        (high|secondary|primary) school (students?|teachers?|math\w*|science|pupils)|a level of|at a level
        degree or no degree|phd (students?|candidates?|position|thesis)`,
      doctor: r`ph\.? ?d'?s?${DEGREE}|dphil|doctora(te|l degree)${DEGREE}`,
      master: r`
        master('s|s'?)${DEGREE}|master (degree|level)|master(?= (in|of|or) | ?/|\)|$)${SUBJECT}|(?<=/ ?|or )master
        (post[ -]?graduate|graduate|advanced) (degree|qualification|diploma)
        (m\.?sc|mba|meng|m\.eng|llm(?= degree| in law))${DEGREE}
        (m\.?s\.?|m\.?a\.?)(?= degree| in | or ph| ?/ ?ph)${DEGREE}|(?<=b\.?[sa]\.? ?(/|or) ?)m\.?[sa]|juris doctor`,
      bachelor: r`
        bachelor('s|s'?)?${SUBJECT}${DEGREE}|(b\.?sc|beng|b\.eng|bsn|llb|mbbs|b\.?tech)${DEGREE}
        (b\.?s\.?|b\.?a\.?)(?= degree| in | ?(/|or) ?(b\.?[sa]|m\.?[sa]))${DEGREE}|(?<=b\.?[sa]\.? ?(/|or) ?)b\.?[sa]
        (undergraduate|first|honou?rs|(four|4)[ -]year( college| university)?) degree`,
      shortCycle: r`
        associate('s|s)? degree|associate's|(two|2)[ -]year( college)? degree|foundation degree|hn[cd]
        ((advanced|higher|college|polytechnic|professional) )diploma
        (?<!(level [1-3]|nvq|school|ged) )diploma(?! or ged)`,
      upper: r`
        (high[ -]?school|hs|secondary school|upper secondary)( diploma| degree| education| graduate| certificate| qualification)
        high[ -]?school(?= or| ?/|$)|secondary education|ged|gcses?|['"]?[aon]['"]?[ -]levels
        gce ['"]?[aon]['"]?[ -]?levels?|['"]?o['"]?[ -]level|a-level
        (higher )?nitec|(nvq|btec)( level)? ?[23]|level [23] (diploma|nvq|qualification)|tvet
        vocational (diploma|qualification)`,
      lower: "(lower secondary|middle school) (education|diploma|certificate)",
      primary: "primary (school )?education(?= or| is|$)",
      tertiary: r`
        ((university|college|academic) )?degree( level)?
        (university|tertiary|college) (education|qualification|graduate)`,
    },
    qualified: r`
      degree (in|or|with)|(university|college) degree|holds?|holders?|have|educated|possess\w*|qualifications?|minimum
      min|at least|equivalent|education|with an?
      needs?|looking for|seeking|asks?|expects?|graduat\w+|completed|or (above|higher)|bring`,
    unearnedBefore: r`
      (pursuing|studying|enrolled|working towards?|towards?|final year|students? (of|in|on)|earn|gain|up to|study|funding|funded|sponsor\w*)( [\w'/]+){0,4} $`,
    unearnedAfter: "^ (students?|apprenticeship|candidates?|or not)",
    alternative: r`alternatively|^\W{0,3}or|in lieu|instead of`,

    certification: {
      ignore: r`
        (software|ea|agency|microsoft|product|user|import|export|business|trade|open source) ${LICENCE}
        ${LICENCE} (no|number|management|fees?)
        (ssl|tls|digital|birth|medical|gift|school( leaving)?|higher|education) certificates?
        iso ?\d+(:\d+)?[ -]certifi\w+|(cpc|cpm|ctr|roas|cac|cpl)[, /]{1,2}cpa
        cpa(?=[, /]{1,2}(cpc|cpm|ctr|roas|cac|cpl|roi))`,
      named: r`
        ${CERTIFICATION_NAMES}
        (commercial |class \w{1,2} |uk )?(driving|driver'?s?'?) ${LICENCE}
        (class \w{1,2} )?(hgv|lgv|forklift|sia) (${LICENCE}|ticket|card)
        (nmc|hcpc|gmc|gphc|gdc|snb) (registration|pin)|regist(ered|ration) with (the )?(nmc|hcpc|gmc|gphc|gdc|snb)
        qualified teacher status|qts
        (chartered|certified public) (accountant|engineer|surveyor)|gas safe regist\w+|(cscs|ecs|cpcs) card|driver cpc
        1[78]th edition
        ((top )?secret|security|sc|dv|ts/sci) clearance`,
      lead: r`
        certified|(certifications?|certificates?|${LICENCE}|licensure|licensed) (in|as)( an?)?
        licensed(?= (${TRADES}))`,
      head: `certifications?|certificates?|${LICENCE}|licensure`,
      tag: r`
        designation|credential|card|badge|ticket|endorsement|registration|registered|qualification|qualified
        accreditation|permit|clearance`,
    },
    notInName: r`
      valid|current|active|relevant|related|professional|industry|recogni[sz]ed|appropriate|applicable|other|any|full
      clean
      holds?|holding|possess\w*|obtain\w*|maintain\w*|needs?|requires?|required|preferred|equivalent|similar
      additional
      necessary|having|ideally|preferably|also|both|all|no|some|more|unrestricted|unencumbered|desirable|essential
      plus
      skills?|experience|qualifications?|education|if|e|g|etc|like|get|become|various|up|date|mandatory|highly
      keep\w*|manag(e|ing)|renew\w*|earn\w*|achieve|complete|provide|issue|pursue|specific|following|further|state`,

    speaking: r`
      speak\w*|spoken|fluen\w+|languages?|native|bilingual|proficien\w+|written|verbal\w*|oral\w*|writ(e|ing)|command
      communicat\w+|convers\w+|mother tongue|[abc][12]|knowledge of|literate|read|translat\w+
      (good|excellent|business|basic)`,
    languageAfter: r`
      ^ ?($|[^\w\s-]|- |-$)
      ^[ -](speak\w*|spoken|languages?|skills?|fluen\w+|proficien\w+|native|written|verbal\w*|oral\w*)
      ^ (communication|writing|reading|level|[abc][12]|is|are|would|will|and|or|to|at|in|with|as|for|on|an?|both|but|well|too)
      ^ (required|preferred|essential|desirable|mandatory|advantageous|not|needed|grammar|translat\w+|\w+ly|if|so|because|due|must)
      ^ (you|we|experience|knowledge|strong|good|excellent|ability|able|helps|plus|from|when|every|daily|natively)`,
    notSpokenBefore: r`
      (cv|resume|application|apply|letter|version|degree|major|gcses?|maths?|mathematics|nail|shoe|choose|select|switch)( [\w/]+){0,3}[,:]? (\w+ \| ){0,5}$
      (to|will|you|wash,?|clean,?|clean and|wash and) (?=$)(?<!(translat\w+|english|german) to )
      (is|are|we're) (an?|the) $`,

    money: {
      ignore: "cost of living|benefits? package|pay attention",
      other: r`
        bonus(es)?|budget|allowances?|commissions?|incentives?|reimburs\w+|relocation|referral|sign[ -]?(on|ing)
        vouchers?
        revenues?|turnover|funding|raised?|series [a-e]|valuation|invest\w+|sales of|in sales|assets|worth|valued?
        grants?|arr
        match(ing)?|discounts?|save|costs?|prices?|priced|fees?|rent|tuition|credits?|insurance|equity|quota|targets?
        deals?|gift
        (learning|wellness|office|equipment|training|development) stipend|ote|overtime|subscription|benefits up|funds
        buy|per project|projects (of|up)|portfolio|spend`,
      pay: r`
        salar(y|ies)|pay(s|ing)?|paid|wages?|compensation|remuneration|earn(s|ing|ings)?|rates?|basic|base|gross
        stipend|band \d\w?`,
    },
    sizeBefore: "(of|from|between) $",
    besides: r`[+;|,]|\. |\x20- |plus|and|with|incl\w*|excl\w*|depend\w+|based|for|or`,
    rangeJoint: r`
      ^( ?(${PER}\w+|p\.?[ah]\.?|gross|min))? ?(-{1,2}|~|to|and|&|(- ?)?up ?to|(to|and) a maximum of|rising to|- ?max\.?)[ :]*$`,
    period: {
      ignore: r`
        [\d.]+[ -]?(hours?|hrs?|h|days?) ?(${PER})?(week|day|month|year)|(paid|payable) (weekly|monthly)
        annual (leave|bonus)`,
      hour: r`${PER}(hour|hr|h)|hourly|p\.?h`,
      day: `${PER}day|daily|day rate`,
      week: `${PER}(week|wk)|weekly|pw`,
      month: r`${PER}(month|mth|mo|m)|monthly|pcm|p\.m`,
      year: r`${PER}(year|annum|yr|y|a(?! ))|annual(ly|i[sz]ed)?|yearly|p\.? ?a|lpa|pro rata`,
    },
    payments: "1[34](th)?[ -]months?( salary| pay| bonus)|1[34] (salaries|payments)",

    workplace: {
      ignore: r`
        remote (sensing|monitoring|support|access|control|desktop|teams?|sites?|areas?|locations|patient|clients?)
        home office (visa|guidance|rules)`,
      hybrid: r`
        hybrid(?=[ ,-]{1,2}(\w+ )?(work\w*|${JOB}|schedule|arrangement|set-?up|office|remote|policy|mode\b))
        hybrid model(?!s)
        ${LABEL_START}hybrid${LABEL_END}|(is|work|working|works) hybrid|${DAYS}( (\w+ ){0,3}|, )${HOME}
        (?<!(5|five) )(${DAYS}|once a week|twice a week) (\w+ ){0,2}${OFFICE}
        (${HOME}|${OFFICE})( \w+){0,3},? ${DAYS}(?! (a|per|each) (year|quarter))
        (part(ly|ial|ially)|${SHARE}|some|occasional(ly)?) (work\w* )?${HOME}
        (between|mix of|combination of) (\w+ ){0,3}(home|remote|office|studio) (\w+ )?and (\w+ ){0,3}(home|remote|office|site|studio)
        ${OFFICE}[^.;]{0,50} (and|the rest|otherwise)( \w+){0,4} ${HOME}
        ${HOME}[^.;]{0,50} (and|the rest|otherwise)( \w+){0,4} ${OFFICE}`,
      remote: r`
        (fully|100 ?%|completely|entirely|permanently|all|full[ -]time)[ ,-]{1,2}(work\w* )?(remote(ly)?|from home|distributed|wfh)
        remote[ -](first|only|based|${JOB})|home[ -]based|(is|be) remote|work(ing)? from anywhere
        ${LABEL_START}remote${LABEL_END}
        (work\w* )?(remotely|from home),? (full[ -]time|100 ?%|all the time|all year|permanently|every day|from anywhere)
        (have|has|is) no (physical )?office|you('ll| will)? work (remotely|from home)(?! (on|up|for|when))
        remote (within|across|from|in|ok)|(role|position|job) is (a )?work[ -]from[ -]home|work[ -]from[ -]home ${JOB}`,
      onsite: r`
        (fully|100 ?%|entirely|strictly|full[ -]time|is|be|work|working|works|based|performed)[ ,-]{1,2}(on[ -]?site|in[ -]office|in[ -]person)
        (on[ -]?site|in[ -]office|in[ -]person) (only|${JOB}|work|presence|attendance)|(office|site)[ -]based
        ${LABEL_START}(on[ -]?site|in[ -]office)${LABEL_END}
        (5|five) days( (a|per) week)? ${OFFICE}|${OFFICE},? ((5|five) days|every day|full[ -]time)
        work location: in person|every day ${OFFICE}`,
      home: r`
        (done|performed) (remotely|from home)|work(s|ing)?[ -](from[ -]home|remotely)
        remote(ly)?[ -](work\w*|options?|friendly)|wfh|home[ -]?working|telecommut\w+|telework\w*|(?<=no )remote`,
    },
    workplaceLabel: {
      ignore: r`
        remote (sensing|monitoring|support|access|control|operat\w+|site|area)
        hybrid (cloud|vehicles?|apps?|mobile|it|infra\w+)|on-?site (support|service)`,
      hybrid: `hybrid|(part(ly|ial|ially)|${SHARE}) remote`,
      remote: "remote(ly)?|telecommut\\w+|work from home|wfh|home[ -]based",
      onsite: "on[ -]?site|in[ -](office|person)|office[ -]based|^office$",
    },
    workation: r`
      workations?|(weeks|days|months?) (a|per|each|every|of the) (year|summer)|abroad|overseas|(for|up to) \w+ weeks`,
    employment: {
      ignore: r`
        (full|part)[ -]?time (equivalent|employees|staff|students?|education|study|studies|colleagues|team members|associates|workers)
        (full|part)[ -]?time (\w+ ){0,2}experience`,
      "full-time": "full[ -]?time|full(?=-? ?(or|and|/|&) ?part[ -]?time)",
      "part-time": "part[ -]?time|part(?=-? ?(or|and|/|&) ?full[ -]?time)",
      hours: `${HOURS}[ -]?(hours?|hrs?|h)( ?${PER}(week|wk)| weekly| pw| (working )?week)`,
    },
    basisBefore: r`
      (based on|pro[ -]rata\w*( for| if)?|equivalent (of|to)|if|at least|minimum of|up to) (an? |working )?$`,
    contract: {
      apprenticeship: r`
        (this|our|year|month|paid) apprenticeship(?! (levy|schemes))|as an apprentice|apprenticeship ${JOB}`,
      internship: r`
        (this|month|week|paid|summer) internship(?! experience)|as an intern|internship ${JOB}
        (type|level): internship|(is|offering) an internship|(for|seeking|hiring) an? (\w+ ){0,2}intern`,
      student: "working student|student job",
      freelance: r`
        freelance (${JOB}|work)|as an? (freelancer?|independent contractor)|self[ -]employed( ${JOB})|type: freelance
        (outside|inside) ir35|1099 contract\w*|(for|seeking|hiring) an? freelancer?`,
      agency: r`
        temp[ -]to[ -](perm|hire)\w*|agency (contract|assignment)|(through|via|by) (an?|our) (temp\w*|staffing) agency`,
      "fixed-term": r`
        fixed[ -]term|ftc|(temporary|seasonal|temp|interim|locum)( (full|part)[ -]time)? ${JOB}
        (maternity|parental)( leave)? cover
        \d+[ -]?(months?|years?|weeks?)'?( renewable)? contract|contract (role|position|basis|duration)
        contract (runs|lasts) for
        (type|status): ((full|part)[ -]?time\W{1,3})?(contract(ual)?|temporary)|(role|position|post|job) is temporary
        ${LABEL_START}temporary${LABEL_END}`,
      permanent: r`
        (permanent|open[ -]ended|perm),?( (full|part)[ -]?time,?)? ${JOB}|permanent(?=\W{1,3}(full|part)[ -]?time)
        (?<=time )permanent
        ${LABEL_START}permanent${LABEL_END}|(role|position|post|job|contract) is permanent`,
    },
    contractLabel: {
      ignore: r`
        contracts? (manag\w+|admin\w*|special\w+|analyst|engineer|law\w*|officer|negotiat\w+)
        (internship|apprenticeship) (coordinator|manager|assessor)|temporary works`,
      apprenticeship: "apprentice(ship)?|dual stud(y|ies)",
      internship: "intern(?! (begeleid|transport|account|audit|control)\\w*)|interns|internships?",
      student: "working student|student (job|assistant|worker)|^student$",
      freelance: "freelancer?|self[ -]employed|^contractor$|independent contractor",
      agency: "^agency$",
      "fixed-term": `temporary|temp|seasonal|locum|interim|${LABEL_START}contract(ual)?${LABEL_END}`,
      permanent: "permanent|perm",
    },
    prospectBefore: r`
      (possib\w+|potential\w*|chance|view|prospects?|option|opportunity (for|of|to)|lead(ing)? to|conver\w+|becom\w+|experience)( [\w-]+){0,4} $`,
    prospectAfter: "^ (may|could|might) ",
    seniority: {
      ignore: r`
        (assistant|secretary|pa|ea|advis[eo]r|driver|support|office|reporting) (to|of|for) .*
        (ceo|cfo|cto|director)('s)? (office|assistant)
        lead (gen\w*|qualif\w+|manag\w+)|senior (care\w*|living|home|citizens?|school|cent(er|re))
        junior (school|high)|\(senior\)|\(junior\)|\(lead\)
        (art|creative|funeral|account|casting|music|film|video) director|chief of staff|post[ -]graduate
        mid[ -](market|shift|wife)|intermediate care`,
      executive: r`
        chief (\w+[ -]){0,3}(officer|executive)|c[eftoim]o|ciso|chro|[se]?vp|(vice[ -])?president
        (managing|executive) director`,
      lead: r`
        lead|leader|teamlead|head of|head(?= (chef|teacher|nurse|coach))|principal|director|supervisor|foreman|chief
        staff(?= (\w+ )?(engineer|scientist))`,
      senior: "senior|sr|snr",
      mid: "mid([ -]level)?|intermediate|medior",
      entry: "junior|jr|jnr|entry[ -]level|graduate|trainee(ship)?|new grad",
    },
    seniorityLabel: {
      ignore: "non[ -]executive",
      executive: "^executive$|senior management|c[ -](level|suite)",
      lead: "manager|management",
      senior: "^expert$",
      mid: "mid[ -]senior|^associate$|experienced|professional",
      entry: "entry|fresh",
    },
  },
};
