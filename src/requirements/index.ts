import type { Form, Offer, Requirements } from "../record.ts";
import { readContract } from "./contract.ts";
import { readEducation } from "./degrees.ts";
import { readEmployment } from "./employment.ts";
import type { Fields } from "./lines.ts";
import { readSalary } from "./salary.ts";
import { readSeniority } from "./seniority.ts";
import { readSpoken } from "./spoken.ts";
import { readWorkplace } from "./workplace.ts";
import { readYears } from "./years.ts";

export { findCredentials } from "./credentials.ts";
export { findEmails } from "./emails.ts";
export { requirementsOf } from "./need.ts";
export type { Fields };

export const readRequirements = (fields: Fields, form: Form): Requirements => ({
  years: readYears(fields, form),
  education: readEducation(fields, form),
  spoken: readSpoken(fields, form),
});

export const readOffer = (fields: Fields, form: Form & { location?: string }): Offer => ({
  salary: readSalary(fields, form),
  workplace: readWorkplace(fields, form),
  employment: readEmployment(fields, form),
  contract: readContract(fields, form),
  seniority: readSeniority(fields, form),
});
