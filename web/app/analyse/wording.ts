export const FIELD_NAMES = {
  title: "Job title",
  text: "Text",
  id: "Id",
  date: "Date",
  company: "Company",
  location: "Location",
  salary: "Salary",
};

const CONTROLS: Record<string, string> = {
  ...FIELD_NAMES,
  dedupe: "Mark reposts and copies",
  sheet: "Sheet",
  encoding: "Encoding",
  "date-order": "Date order",
};

/** The readers' messages name the command's flags, which are controls here. */
export const inPageTerms = (message = ""): string =>
  message.replace(/(?:extract )?--([a-z-]+)/g, (flag, name) =>
    Object.hasOwn(CONTROLS, name) ? `“${CONTROLS[name]}”` : flag,
  );
