import { useState } from "preact/hooks";
import type { ClassSummary, Classes as Corpus, Market } from "../../../src/corpus/report/summary.ts";
import { Bars, Ranges } from "../charts/bars.tsx";
import { Choice, Label, useFirst } from "../charts/controls.tsx";
import { Figure, Legend, Nothing } from "../charts/figure.tsx";
import { count, counted, fileName, percent, share } from "../format.ts";
import { n, Ranking, shareCells, skillLabel, skillRows } from "./parts.tsx";

type Props = { classes: Corpus; market: Market | null };

const LENGTHS = ["Words", "Word pairs", "Word triples"];
const KINDS = ["distinctive", "frequent"] as const;

function Sizes({ classes: { largest, files, postings: base, field, count: all } }: Props) {
  const [shown, more] = useFirst(largest, 25);
  const tones = files.map((_, i) => `series-${i}`);
  const range = `${counted(all, "class", "classes")}; ${all > largest.length ? `the ${count(largest.length)} largest have` : "they have"} ${count(largest[largest.length - 1].postings)} to ${count(largest[0].postings)} postings`;
  return (
    <Figure
      title="Class sizes"
      note={`Share of the postings with a “${field}”, ${n(base)}. There ${all === 1 ? "is" : "are"} ${range}.`}
      csv={() =>
        largest.map((own) => ({
          class: own.name,
          ...shareCells(own.postings, base),
          ...(files.length > 1 && Object.fromEntries(files.map((file, i) => [`postings in ${file}`, own.files[i]]))),
        }))
      }
    >
      {files.length > 1 && <Legend items={files.map((file, i) => [tones[i], fileName(file)])} />}
      <Bars
        heads={["Class", "Share", "Postings"]}
        tones={tones}
        bars={shown.map(({ name, postings, files }) => ({
          label: <Label text={name} />,
          parts: files,
          values: [percent(postings, base), count(postings)],
        }))}
      />
      {more}
    </Figure>
  );
}

function Lengths({ classes }: Props) {
  const lengths = classes.largest.flatMap(({ name, length }) => (length ? [{ name, ...length }] : []));
  const [shown, more] = useFirst(lengths, 12);
  if (lengths.length === 0) return null;
  return (
    <Figure
      title="Length of postings by class"
      note="The median and the middle half, in words."
      csv={() =>
        lengths.map(({ name, postings, low, median, high }) => ({
          class: name,
          postings,
          lower_quartile: low,
          median,
          upper_quartile: high,
        }))
      }
    >
      <Ranges
        head="Class"
        format={count}
        ranges={shown.map((length) => ({ ...length, label: <Label text={length.name} /> }))}
      />
      {more}
    </Figure>
  );
}

function Terms({ classes }: Props) {
  const [chosen, setChosen] = useState(0);
  const [shown, more] = useFirst(classes.largest, 12);
  const kinds = KINDS.filter((kind) => classes.largest.some((own) => own[kind].flat().length > 0));
  if (kinds.length === 0) return <Nothing>No term recurs often enough in a class to be listed.</Nothing>;
  const kind = kinds[chosen];
  const source = classes.words === "text" ? "title or text holds" : "title or mentions hold";
  const sample = classes.sampled < classes.postings ? " Large classes are read in a random sample of n." : "";
  const rowsOf = (own: ClassSummary) =>
    own[kind].flatMap((terms, i) =>
      terms.map(({ term, postings, elsewhere }) => ({
        class: own.name,
        words: i + 1,
        term,
        ...shareCells(postings, own.sampled),
        other_base: classes.sampled - own.sampled,
        other_share: share(elsewhere, classes.sampled - own.sampled),
      })),
    );
  return (
    <Figure
      long
      title={kind === "distinctive" ? "Distinctive terms of each class" : "Most frequent terms of each class"}
      note={`Share of the class's postings whose ${source} the term.${kind === "distinctive" ? " Those that most set it apart from the other classes come first." : ""}${sample}`}
      csv={() => classes.largest.flatMap(rowsOf)}
      controls={
        kinds.length > 1 && (
          <Choice label="Terms" options={["Distinctive", "Most frequent"]} chosen={chosen} onChoose={setChosen} />
        )
      }
    >
      {shown.map((own) => (
        <div class="class" key={own.name}>
          <h4>
            <Label text={own.name} /> <small>{n(own.sampled)}</small>
          </h4>
          <div class="cards">
            {own[kind].map((terms, i) => (
              <article key={i}>
                <p>{terms.length > 0 ? LENGTHS[i] : `${LENGTHS[i]}: none`}</p>
                <Ranking
                  base={own.sampled}
                  items={terms.slice(0, 6).map(({ term, postings }) => [<Label key={term} text={term} />, postings])}
                />
              </article>
            ))}
          </div>
        </div>
      ))}
      {more}
    </Figure>
  );
}

function ClassSkills({ classes, market }: Props) {
  const telling = classes.largest.filter(({ skills }) => skills.length > 0);
  const [shown, more] = useFirst(telling, 12);
  if (!market || telling.length === 0) return null;
  return (
    <Figure
      long
      title="Distinctive skills of each class"
      note="Share of the class's postings that state the skill."
      csv={() => telling.flatMap(({ name, skills, postings }) => skillRows(market, skills, postings, { class: name }))}
    >
      <div class="cards">
        {shown.map(({ name, skills, postings }) => (
          <article key={name}>
            <h4>
              <Label text={name} />
            </h4>
            <p>{n(postings)}</p>
            <Ranking
              base={postings}
              items={skills.slice(0, 6).map(([skill, own]) => [skillLabel(market, skill), own])}
            />
          </article>
        ))}
      </div>
      {more}
    </Figure>
  );
}

export const Classes = (props: Props) =>
  props.classes.count === 0 ? (
    <Nothing>No posting has a “{props.classes.field}”.</Nothing>
  ) : (
    <>
      <Sizes {...props} />
      <Lengths {...props} />
      <Terms {...props} />
      <ClassSkills {...props} />
    </>
  );
