import type { Figure } from "../harness.ts";
import type { Tool } from "./tools.ts";

export type Scores = Record<string, number>;

/** One tool's figures, by the name of the measure. */
export type Result = { tool: Tool; scores: Scores };

const OURS = ["metier", "--accurate"];

/** Runs a tool's part in a comparison, if the tool is installed. */
export const entry = (tool: Tool, scores: (tool: Tool) => Scores): Result[] =>
  tool.missing ? [] : [{ tool, scores: scores(tool) }];

/** Scores under the names that a table gives them, from `{key: name}`. */
export const named = (scores: Scores, names: Record<string, string>): Scores =>
  Object.fromEntries(Object.entries(names).map(([key, name]) => [name, scores[key]]));

/** A row for each of the first result's measures, which are metier's. A peer that beats metier's default is bold. */
export function compare(heading: string, results: Result[], lowerIsBetter: string[] = []): Figure[] {
  const shown = (value: number): string => value.toFixed(value >= 100 ? 0 : 1);
  return Object.entries(results[0].scores).map(([measure, ours]) => {
    const cell = ({ tool, scores }: Result): string => {
      const text = `${tool.name} ${shown(scores[measure])}`;
      const wins = lowerIsBetter.includes(measure) ? scores[measure] < ours : scores[measure] > ours;
      return wins && !OURS.includes(tool.name) ? `**${text}**` : text;
    };
    const others = results.slice(1).filter(({ scores }) => measure in scores);
    const cells = (own: boolean): string[] => others.filter(({ tool }) => OURS.includes(tool.name) === own).map(cell);
    return {
      measure: `${heading}, ${measure}`,
      metier: [shown(ours), ...cells(true)].join("; "),
      peer: cells(false).join("; "),
    };
  });
}
