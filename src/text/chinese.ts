import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Jieba } from "@node-rs/jieba";

// Both libraries load on the first Chinese character: most runs never need them.
const require = createRequire(import.meta.url);
let jieba: Jieba | undefined;
let convert: ((text: string) => string) | undefined;

export const HAN = "\\u3400-\\u4dbf\\u4e00-\\u9fff";

/** One character at a time, so that offsets stay as they are. */
export function simplify(char: string): string {
  convert ??= require("opencc-js/t2cn").Converter({ from: "tw", to: "cn" }) as (text: string) => string;
  const simple = convert(char);
  return simple.length === 1 ? simple : char;
}

export function cutChinese(run: string): string[] {
  if (!jieba) {
    const dictionary = readFileSync(require.resolve("@node-rs/jieba/dict.txt"));
    jieba = require("@node-rs/jieba").Jieba.withDict(dictionary) as Jieba;
  }
  return jieba.cut(run, false);
}
