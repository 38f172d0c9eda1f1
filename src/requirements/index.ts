import type { Form, Offer, Requirements } from "../record.ts";
import type { Doc } from "../text/doc.ts";
import type { Span } from "../text/offsets.ts";

export type Fields = { title: Doc; text: Doc };
export type Credential = Span & { kind: "certification" | "degree"; confidence: number };

export const readRequirements = (_fields: Fields, _form: Form): Requirements => ({
  years: null,
  education: null,
  spoken: null,
});

export const readOffer = (_fields: Fields, _form: Form & { location?: string }): Offer => ({
  salary: null,
  workplace: null,
  employment: null,
  contract: null,
  seniority: null,
});

export const findCredentials = (_doc: Doc): Credential[] => [];

export const requirementsOf = (_doc: Doc, spans: Span[]): ("required" | "preferred" | null)[] => spans.map(() => null);

export const findEmails = (_fields: Fields): string[] => [];
