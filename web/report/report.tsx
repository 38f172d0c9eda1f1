import type { ComponentChildren } from "preact";
import type { Page, Summary } from "../../src/corpus/report/summary.ts";
import { counted, stretch } from "./format.ts";
import { Classes } from "./sections/classes.tsx";
import { Demands } from "./sections/demands.tsx";
import { Method } from "./sections/method.tsx";
import { Occupations } from "./sections/occupations.tsx";
import { Overview } from "./sections/overview.tsx";
import { Pay } from "./sections/pay.tsx";
import { Quality } from "./sections/quality.tsx";
import { Skills } from "./sections/skills.tsx";
import { Together } from "./sections/together.tsx";
import { Trends } from "./sections/trends.tsx";

type Section = [id: string, title: string, content: ComponentChildren];

function sectionsOf(summary: Summary): Section[] {
  const { market, classes } = summary;
  const hasPostings = market && market.rows.counted > 0;
  const hasSkills = market && market.distinctSkills > 0;
  const sections: Section[] = [
    ["classes", "Classes", classes && <Classes classes={classes} market={market} />],
    ["occupations", "Occupations", market && <Occupations market={market} />],
    ["skills", "Skills", hasSkills && <Skills market={market} />],
    ["together", "Skills that occur together", hasSkills && <Together market={market} />],
    ["trends", "Trends", hasSkills && <Trends market={market} warnings={summary.warnings} />],
    ["pay", "Pay", hasPostings && <Pay market={market} />],
    ["demands", "Education and experience", hasPostings && <Demands market={market} />],
    ["quality", "Data quality", market && <Quality market={market} />],
    ["method", "Method", <Method key="method" summary={summary} />],
  ];
  return sections.filter(([, , content]) => content);
}

/** Every chart of a summary. Give it a new `key` with a new summary, so that what was chosen starts afresh. */
export function Report({ summary }: { summary: Summary }) {
  const sections = sectionsOf(summary);
  return (
    <div class="report">
      <nav class="contents" aria-label="Contents">
        {sections.map(([id, title]) => (
          <a key={id} href={`#${id}`}>
            {title}
          </a>
        ))}
      </nav>
      <Overview summary={summary} />
      {sections.map(([id, title, content]) => (
        <section key={id} id={id}>
          <h2>{title}</h2>
          {content}
        </section>
      ))}
    </div>
  );
}

export function ReportPage({ summary, heading, version }: Page) {
  const { market, classes } = summary;
  const size = counted(market ? market.rows.counted || market.rows.noText : (classes?.postings ?? 0), "posting");
  return (
    <main class="sheet">
      <header>
        <h1>{heading}</h1>
        <p>{market?.dates ? `${size}, ${stretch(market.dates)}` : size}</p>
      </header>
      <Report summary={summary} />
      <footer>Made with metier {version}</footer>
    </main>
  );
}
