export const FIELD_NAMES = {
  title: "Job title",
  text: "Text",
  id: "Id",
  date: "Date",
  company: "Company",
  location: "Location",
  salary: "Salary",
};

/** Flags for whoever starts the server, which no control could stand for. */
const SERVER_FLAG = /^(?:threads|max-\w+|allow-host|token)$/;
const FLAG = /(?:extract )?(?<![^\s])--([a-z][a-z-]*)/g;

/** The library's messages name the command's flags. A page names its controls, and leaves out advice that it has none for. */
function wordingOf(controls: Record<string, string>): (message?: string) => string {
  const canFollow = (clause: string): boolean =>
    [...clause.matchAll(FLAG)].every(([, name]) => Object.hasOwn(controls, name) || SERVER_FLAG.test(name));
  return (message = "") =>
    message
      .split(/(?=; )|(?<=\.)(?= [A-Z])/)
      .filter((clause, i) => i === 0 || canFollow(clause))
      .join("")
      .replace(FLAG, (flag, name) => (Object.hasOwn(controls, name) ? `“${controls[name]}”` : flag));
}

export const inAnalyseTerms = wordingOf({
  ...FIELD_NAMES,
  dedupe: "Mark reposts and copies",
  sheet: "Sheet",
  encoding: "Encoding",
  "date-order": "Date order",
});

/** For the forms that add a taxonomy or start a review. */
export const inFormTerms = wordingOf({ of: "It lists", name: "Name", title: "Title column", text: "Text column" });
