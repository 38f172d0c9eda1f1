import { expect, test } from "vitest";
import { findEmails } from "./index.ts";
import { fieldsOf } from "./read.fixture.ts";

test.each([
  ["Apply to work.here+ads@mail.example.org.", ["work.here+ads@mail.example.org"]],
  ["HR@example.com or hr@example.com", ["HR@example.com"]],
  ["Bewerbung an karriere(at)example.de", ["karriere@example.de"]],
  ["Mail jobs [at] example [dot] nl", ["jobs@example.nl"]],
  ["邮箱：ｈｒ＠example.cn，标题注明岗位", ["hr@example.cn"]],
  ["Mail jobs@example.comWe reply fast", ["jobs@example.com"]],
  ["Mail jobs@example.com.We reply fast", ["jobs@example.com"]],
  ["Follow @example, meet us @ noon, see logo@2x.png", []],
])("%s", (text, emails) => expect(findEmails(fieldsOf({ text }))).toEqual(emails));
