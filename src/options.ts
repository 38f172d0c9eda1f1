import { MetierError } from "./errors.ts";

/** A misspelt option fails instead of being ignored. */
export function checkOptions(options: object, allowed: readonly string[]): void {
  const unknown = Object.keys(options).find((option) => !allowed.includes(option));
  if (unknown) throw new MetierError("BAD_OPTION", `"${unknown}" is no option. Choose from ${allowed.join(", ")}.`);
}

export function checkChoice(option: string, value: string | undefined, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw new MetierError("BAD_OPTION", `${option} cannot be "${value}". Choose from ${choices.join(", ")}.`);
}

export function checkCount(option: string, value: number | undefined, least = 1): void {
  if (value === undefined || (Number.isInteger(value) && value >= least)) return;
  throw new MetierError("BAD_OPTION", `${option} cannot be ${value}. Give a whole number from ${least} up.`);
}

export function checkList(option: string, value: unknown): void {
  if (value !== undefined && !Array.isArray(value))
    throw new MetierError("BAD_OPTION", `${option} is a list. Put it in brackets.`);
}
