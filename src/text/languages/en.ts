import type { LanguageData } from "./index.ts";

export const en: LanguageData = {
  functionWords: `a an the and or of to in on at by for from with within without as is are be been was will would can must
    should have has that this these those which who you your we our they their not but such into across about including`,
  spelling: /(?:ship|ness|ity|ous|ful|ly|ance|ian|ary)$|^(?:th|wh|sh)/,
  openers: `ability able about achieve act additional adhere administer advanced advise analyse analyze answer apply
    assess assist attend attention bachelor basic benefits build collaborate comfortable communicate competitive
    complete conduct contribute coordinate create define deliver demonstrate demonstrated desired develop duties
    education ensure establish evaluate excellent exceptional execute experience experienced expertise facilitate
    familiar familiarity flexible fluent follow good handle help high identify implement job join key knowledge liaise
    location maintain manage may meet minimum monitor must negotiate operate organize our oversee paid participate
    perform possess preferred prepare previous prior proficiency proficient promote proven provide qualifications
    required requirements resolve respond responsibilities responsible review salary schedule serve skills solid strong
    supervise the this troubleshoot understand understanding utilize we what willingness work working write you your`,
  abbreviations: "approx assoc cat co dept dr eg esp etc ie inc incl jr ltd max min mr mrs ms no prof sr st vs",
  expansions: {
    acct: "account",
    asst: "assistant",
    coord: "coordinator",
    dept: "department",
    engr: "engineer",
    jnr: "junior",
    jr: "junior",
    mgmt: "management",
    mgr: "manager",
    mktg: "marketing",
    snr: "senior",
    sr: "senior",
    supv: "supervisor",
    yrs: "years",
  },
  emptyHeads: "skills skill knowledge experience",
  skillCues: [
    "experienced?|knowledge|know|expertise|proficien\\w+|familiar\\w*|skill\\w*",
    "using|use|coding|stack|tools?",
  ],
  headings: {
    duties: [
      "(?:(?:your|key|main|core|primary|essential|job|role|principal|specific|major) )*(?:duties|responsibilit(?:y|ies)|tasks|accountabilities|job functions)(?: .{0,40})?",
      "(?:about )?(?:the|this|your) (?:role|job|position|opportunity|mission|impact|day to day)",
      "(?:job|role|position) (?:description|summary|purpose|overview)|essential functions|day to day|scope of work",
      "what (?:you(?: ll| will)|will you) (?:do|be doing|work on)|(?:in this role )?you(?: ll| will)(?: be responsible for)?",
      "what you(?: ll| will)? get to do|what (?:does|will) the (?:role|job) involve|the (?:role|job) (?:includes|involves)",
      "a (?:typical day|day in the life).{0,25}|the post ?holder will(?: be (?:required|expected) to)?",
    ],
    requirements: [
      "(?:(?:your|our|key|job|minimum|basic|required|essential|technical|education(?:al)?|skills?|experience|knowledge|and) )*(?:requirements?|qualifications?|competenc(?:i?es)|criteria)(?: (?:and|required|skills|experience|education))*",
      "(?:(?:your|key|required|essential|technical|soft|work|knowledge|skills|and) )*(?:skills|experience|abilities)(?: (?:and|required|needed|skills|experience))*",
      "about you|who you are|(?:your|candidate) profile|the person|person specification|essentials?|required|must haves?|education",
      "(?:what|who) we(?: re| are) looking for|what we (?:need|expect|ask|require)|what you(?: ll| will)? (?:need|bring|have).{0,25}",
      "(?:the |our )?(?:ideal|successful) (?:candidate|applicant).{0,20}|you(?: ll| will| should| must)? (?:have|need|bring)",
      "who are we looking for|we(?: re| are) looking for(?: (?:someone|people) who.{0,5})?|our expectations|you are|are you",
      "to (?:apply|join|succeed|be considered).{0,20} you(?: ll| will| must)(?: need| have)?|requirements (?:of|for) th\\w+ (?:role|job|post)",
    ],
    preferred: [
      "(?:additional )?(?:preferred|desired|desirable|bonus|optional|advantageous)(?: (?:and|skills|qualifications?|experience|requirements|criteria|points|knowledge))*(?: (?:if|for).{0,20})?",
      "(?:nice|good) to haves?.{0,15}|pluse?s|extra credit|even better.{0,20}|ideally.{0,20}|.{0,20} be (?:a plus|a bonus|an advantage|great if.{0,15})",
    ],
    perks: [
      "(?:(?:our|your|the|other|employee|company|staff|salary|pay|compensation|perks|rewards|benefits|and) )*(?:benefits?|perks|rewards|compensation)(?: (?:include|package|offered|to you))?",
      "(?:what )?(?:can we|we(?: can| ll| will)?) (?:offer|provide|give)(?: you)?(?: in return)?|(?:our|the) offer(?: to you)?|in return.{0,20}",
      "what s (?:in it for you|on offer)|what you(?: ll| will)? (?:get|receive|love).{0,20}|why (?:join|work|choose) .{0,30}",
    ],
    about: [
      "about(?! you| the (?:role|job|position))(?: \\S+){1,4}|who (?:we are|are we)|what we do",
      "(?:the|our) (?:company|team|story|mission|values|culture|client)|company (?:description|overview|profile)",
    ],
    other: [
      "(?:how )?to apply|application (?:process|deadline|procedure)|next steps|what next|interested|disclaimer",
      "contact(?: us| details| information)?|equal (?:employment )?opportunit.{0,25}|closing date|(?:additional|further) information",
      "for (?:further|more) (?:details|information).{0,30}|more information|want to know more|what s next",
    ],
  },
  titleNoise: [
    "(?:full|part)[- ]?time|permanent|temporary|fixed[- ]term(?: contract)?|maternity cover|ftc|immediate start",
    "(?:fully )?remote(?! sensing)(?: working)?|hybrid(?! cloud)|on-?site|work from home|wfh",
    "urgent(?! care)(?:ly)?|(?:now )?hiring(?! manager)|wanted|all genders?|\\d+[- ]months?(?: contract)?",
  ],
};
