import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Library as Holdings } from "../../src/server/library.ts";
import type { Added } from "../../src/server/library-chores.ts";
import { counted } from "../report/format.ts";
import { api, useAction, useLoad } from "./api.ts";
import { type Choices, useChoices } from "./choices.ts";
import { AddModel, AddTaxonomy } from "./library-add.tsx";
import { RemoveButton } from "./library-fields.tsx";
import { Heading, Problem } from "./parts.tsx";
import { inFormTerms } from "./wording.ts";

const PURPOSES: Record<string, string> = {
  tagger: "Marks phrases with its own labels, in place of the built-in tagger",
  classifier: "Codes postings with its own classes",
  skillset: "Gives the skills of its own list",
};

type EntryProps = {
  name: string;
  badge: string;
  /** Why it is used whatever is chosen here. */
  fixed?: string;
  isUsed: boolean;
  onUse: (isUsed: boolean) => void;
  onRemove: () => void;
  children: ComponentChildren;
};

const Entry = ({ name, badge, fixed, isUsed, onUse, onRemove, children }: EntryProps) => (
  <li class="entry">
    <label>
      <input
        type="checkbox"
        aria-label={`Use ${name}`}
        checked={isUsed || Boolean(fixed)}
        disabled={Boolean(fixed)}
        onChange={({ currentTarget }) => onUse(currentTarget.checked)}
      />
      <strong>{name}</strong>
      <span class="badge">{badge}</span>
    </label>
    {fixed ? <span class="soft small">{fixed}</span> : <RemoveButton name={name} onRemove={onRemove} />}
    <div class="about">{children}</div>
  </li>
);

export function Library() {
  const [changes, setChanges] = useState(0);
  const [added, setAdded] = useState<Added>();
  const { value: library, error } = useLoad((signal) => api<Holdings>("library", { signal }), [changes]);
  const [choices, choose] = useChoices();
  const removal = useAction();

  // What somebody else removed would make every request fail.
  useEffect(() => {
    if (!library) return;
    const held = (shelf: keyof Choices) =>
      choices[shelf].filter((name) => library[shelf].some((it) => it.name === name));
    choose({ taxonomies: held("taxonomies"), models: held("models") });
  }, [library]);

  const isTagger = (name: string) => library?.models.some((model) => model.name === name && model.kind === "tagger");
  function handlers(shelf: keyof Choices, name: string) {
    const others = choices[shelf].filter((other) => other !== name);
    const fitting = others.filter((other) => shelf !== "models" || !(isTagger(name) && isTagger(other)));
    return {
      name,
      isUsed: choices[shelf].includes(name),
      onUse: (isUsed: boolean) => choose({ [shelf]: isUsed ? [...fitting, name] : others }),
      onRemove: () =>
        removal.run(async () => {
          await api(`library/${shelf}/${encodeURIComponent(name)}`, { method: "DELETE" });
          refresh();
        }),
    };
  }
  function refresh(news?: Added) {
    setAdded(news);
    setChanges((count) => count + 1);
  }

  const started = "Set when the server started";
  return (
    <>
      <Heading title="Library" lead="Tick the taxonomies and trained models that Try and Analyse should use." />
      <Problem message={error ?? removal.error} />
      {added && (
        <p class="success" role="status">
          Added {added.names.join(" and ")}. Tick it below to use it.
        </p>
      )}
      {[...(added?.notices ?? []), ...(library?.notices ?? [])].map((notice) => (
        <p key={notice} class="notice">
          {inFormTerms(notice)}
        </p>
      ))}
      <div class="shelves">
        <section class="card stack" aria-label="Taxonomies">
          <h2 class="caption">Taxonomies</h2>
          <ul>
            {library?.taxonomies.map(({ name, of, kind, size, version, languages, licence, notice }) => (
              <Entry
                key={name}
                badge={of}
                fixed={kind === "built-in" ? "Built in" : library.always.taxonomies.includes(name) ? started : ""}
                {...handlers("taxonomies", name)}
              >
                <p>
                  {[
                    counted(size, "concept"),
                    version && `version ${version}`,
                    languages.filter((language) => language !== "und").join(", "),
                    licence ?? "no licence stated",
                  ]
                    .filter(Boolean)
                    .join(" · ")}
                </p>
                {notice && <blockquote>{notice}</blockquote>}
              </Entry>
            ))}
          </ul>
        </section>
        <AddTaxonomy onAdded={refresh} />
        <section class="card stack" aria-label="Trained models">
          <h2 class="caption">Trained models</h2>
          <ul>
            {library?.always.models.map((name) => (
              <Entry key={`always ${name}`} badge="model" fixed={started} {...handlers("models", name)}>
                Used in every extraction
              </Entry>
            ))}
            {library?.models.map(({ name, kind, bytes, card }) => (
              <Entry key={name} badge={kind} {...handlers("models", name)}>
                <p>
                  {PURPOSES[kind] ?? "It can't be read; remove it and add it again"} · {(bytes / 1e6).toFixed(1)} MB
                </p>
                {card && (
                  <details>
                    <summary>Model card</summary>
                    <pre>{card}</pre>
                  </details>
                )}
              </Entry>
            ))}
          </ul>
          {library?.models.length === 0 && (
            <p class="soft">None yet. The built-in models work without; one trained on your own labels goes here.</p>
          )}
        </section>
        <AddModel onAdded={refresh} />
      </div>
    </>
  );
}
