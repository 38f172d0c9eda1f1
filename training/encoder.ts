import { DEFAULT_ENCODER, type Encoder, fetchEncoder, loadEncoder } from "../src/learn/encoder.ts";
import { cached } from "./data.ts";

export const ENCODER_FOLDER = cached("encoder");

export async function defaultEncoder(): Promise<Encoder> {
  await fetchEncoder(DEFAULT_ENCODER, ENCODER_FOLDER);
  return loadEncoder(ENCODER_FOLDER);
}
