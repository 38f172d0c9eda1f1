import { expect, test } from "vitest";
import { read } from "./read.fixture.ts";

test.each([
  ["Fluent Spanish and Portuguese are essential.", ["es", "pt"]],
  ["Requirements:\n- English (C1), Polish (B2)", ["en", "pl"]],
  ["You write well in English; Japanese is a plus.", ["en", "ja"]],
  ["You have experience with the French market and Dutch tax law.", null],
  ["You speak English. German is not required.", ["en"]],
  ["Please send your CV in English.", null],
  ["What we offer\n- Free German lessons", null],
  ["Du sprichst fließend Deutsch und Türkisch.", ["de", "tr"]],
  ["Sie beherrschen die deutsche und englische Sprache.", ["de", "en"]],
  ["Gute Kenntnisse im deutschen Steuerrecht und der italienischen Küche.", null],
  ["Sehr gutes Englisch. Deutschkenntnisse brauchst du nicht.", ["en"]],
  ["Je beheerst de Nederlandse en Franse taal.", ["nl", "fr"]],
  ["Je hebt kennis van de Duitse markt en spreekt goed Engels.", ["en"]],
  ["英语口语流利，会日语者优先。", ["en", "ja"]],
  ["普通话标准，不要求英语。", ["zh"]],
  ["具备良好的中英文写作能力。", ["zh", "en"]],
  ["熟悉C语言，负责德国客户。", null],
])("%s", (text, codes) => expect(read(text).spoken).toEqual(codes));

test("a title names a language", () => expect(read({ title: "Swedish-speaking Adviser" }).spoken).toEqual(["sv"]));
