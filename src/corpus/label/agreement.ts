import { foldScript } from "../../text/fold.ts";
import { overlaps } from "../../text/offsets.ts";
import { tokenize } from "../../text/tokens.ts";
import { kappasOf, pairsOf, type Ratings } from "./kappa.ts";
import { postingOf } from "./questions.ts";
import type { Store } from "./store.ts";
import type { Agreement, LabelClass } from "./types.ts";
import { groupsOf, spansOf, told, type Vote } from "./votes.ts";

const CONFUSED = 10;

const SHARED = `SELECT answers.*, iif(state = 'accepted', items.label, NULL) final FROM answers JOIN items USING (item)
  WHERE (item, answers.proposal) IN (SELECT item, proposal FROM answers GROUP BY 1, 2 HAVING count(*) > 1)`;

type SharedVote = Vote & { final: number | null };

/** How many items had each two of their categories. */
function confusedIn(items: string[][], classOf: (category: string) => LabelClass): Agreement["confused"] {
  const pairs = items.flatMap((categories) => pairsOf([...new Set(categories)].sort()));
  return [...groupsOf(pairs, (pair) => JSON.stringify(pair)).values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, CONFUSED)
    .map((same) => ({ classes: [classOf(same[0][0]), classOf(same[0][1])], count: same.length }));
}

function classAgreement({ classes }: Store, questions: SharedVote[][]): Agreement {
  const by = (categoryOf: (vote: Vote) => string) =>
    kappasOf(questions.map((votes) => votes.map((vote) => [vote.reviewer, categoryOf(vote)])));
  // A plain "no" stands for the class that the posting got in the end.
  const named = questions.map((votes) =>
    votes.flatMap(
      ({ label, verdict, final, proposal }) => label ?? (verdict === "no" && final !== proposal ? final : null) ?? [],
    ),
  );
  return {
    ...by(({ label, verdict }) => String(label ?? verdict)),
    yesNo: by(({ verdict }) => (verdict === "other" ? "no" : verdict)),
    confused: confusedIn(
      named.map((places) => places.map(String)),
      (place) => classes[Number(place)],
    ),
  };
}

/** A token's category is the kinds of span that cover it. */
function tokenRatings(store: Store, votes: Vote[]): Ratings[] {
  const marks = votes.map(spansOf);
  return tokenize(foldScript(postingOf(store, votes[0].item).posting.text)).map((token) =>
    votes.map(({ reviewer }, i) => {
      const kinds = new Set(marks[i].filter((span) => overlaps(span, token)).map(({ label }) => label));
      return [reviewer, [...kinds].sort().join(" + ")];
    }),
  );
}

/** How far reviewers agree on the questions that several of them answered. */
export function agreementOf(store: Store): Agreement {
  const questions = [
    ...groupsOf(store.all<SharedVote>(SHARED), ({ item, proposal }) => `${item} ${proposal}`).values(),
  ];
  if (store.settings.task === "classes") return classAgreement(store, questions);
  const tokens = questions.map(told).flatMap((votes) => (votes.length > 1 ? tokenRatings(store, votes) : []));
  const confused = confusedIn(
    tokens.map((ratings) => ratings.map(([, kinds]) => kinds)),
    (id) => ({ id, label: id || "unmarked" }),
  );
  return { ...kappasOf(tokens), yesNo: null, confused };
}
