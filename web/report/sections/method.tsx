import { PERIODS_A_YEAR, SMALLEST_GROUP, type Summary } from "../../../src/corpus/report/summary.ts";
import { count } from "../format.ts";

const { hour, day, week } = PERIODS_A_YEAR;

const MARKET = [
  [
    "Postings",
    "A posting is an advertisement, not a vacancy or a hire. The figures describe these postings, and the labour market only as far as the postings mirror it. Skills, codes and requirements were read from the text by a program, which makes mistakes.",
  ],
  [
    "Shares",
    "A share counts stated skills of one taxonomy, once for each posting, over the postings that have a text and are no duplicates. Its base is given as n.",
  ],
  [
    "Occupations",
    "A posting counts in the group of its code and in every broader one. Where the coder was sure of a broad group only, the posting is in none of the narrower ones.",
  ],
  [
    "Trends",
    "The earliest months that hold about a third of the dated postings are compared with the latest that do. A skill is called rising or falling only where the change passes a test that allows one false finding in twenty. The order weighs a change against the skill's level, so that 1% to 5% ranks with 40% to 52%.",
  ],
  [
    "Pay",
    `Pay is the middle of the advertised range, or its only bound. A year is ${count(hour)} hours, ${day} days, ${week} weeks, or 12 months unless the posting names more payments. Part-time pay by the month or year is taken as advertised. Currencies are never converted or pooled. A group needs ${SMALLEST_GROUP} postings to be shown.`,
  ],
];

const CLASSES = [
  [
    "Terms",
    "A term counts once for each posting. Function words, numbers and punctuation end a phrase. A term is distinctive where the class has it more often than the other classes, ranked by log-likelihood. Terms that mostly stand in copied sentences, or in passages about the firm and its perks, are ranked down.",
  ],
];

export const Method = ({ summary: { market, classes } }: { summary: Summary }) => (
  <dl class="findings method">
    {[...(market ? MARKET : []), ...(classes ? CLASSES : [])].map(([topic, rule]) => (
      <div key={topic}>
        <dt>{topic}</dt>
        <dd>{rule}</dd>
      </div>
    ))}
  </dl>
);
