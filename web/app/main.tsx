import { type ComponentType, render } from "preact";
import { useEffect } from "preact/hooks";
import { Analyse } from "./analyse/analyse.tsx";
import { useChoices } from "./choices.ts";
import { Library } from "./library.tsx";
import { Review } from "./review.tsx";
import { useRoute } from "./route.ts";
import { Try } from "./try/try.tsx";

/** A page at `#/ID/…` gets the rest of the address as `path`. The first is the front page. */
const PAGES: { id: string; title: string; Page: ComponentType<{ path: string[] }> }[] = [
  { id: "try", title: "Try", Page: Try },
  { id: "analyse", title: "Analyse", Page: Analyse },
  { id: "review", title: "Review", Page: Review },
  { id: "library", title: "Library", Page: Library },
];

function App() {
  const [id, ...path] = useRoute();
  const current = PAGES.find((page) => page.id === id) ?? PAGES[0];
  const [{ taxonomies, models }] = useChoices();
  useEffect(() => {
    document.title = `${current.title} · metier`;
  }, [current]);
  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          <img src="/icon.svg" alt="" width="26" height="26" />
          metier
        </a>
        <nav aria-label="Pages">
          {PAGES.map((page) => (
            <a key={page.id} href={`#/${page.id}`} aria-current={page === current ? "page" : undefined}>
              {page.title}
            </a>
          ))}
        </nav>
        <p class="in-use">Using {["metier", "isco-08", ...taxonomies, ...models].join(", ")}</p>
      </header>
      <main class="page">
        <current.Page path={path} />
      </main>
    </>
  );
}

render(<App />, document.body);
