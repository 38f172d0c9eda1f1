import { contains, type Span } from "../text/offsets.ts";
import { type Joint, jointsOf } from "./joints.ts";
import type { Line } from "./lines.ts";
import { after } from "./matcher.ts";

export type Need = "required" | "preferred" | "waived";

/** The stretch of a line that one cue governs. */
export type Scope = Span & { need: Need };

type Cue = Span & { need: Need; ahead: boolean };
/** A line, or the inside of a bracket, with its own joints and cues. */
type Level = Span & { line: Line; joints: Joint[]; cues: Cue[] };

const BRACKETS = /\([^()]*\)/g;
const CONTENT = /[a-z\u4e00-\u9fff]|\d{3}/;
const LIST_ITEM = /^ ?[^\s,]+(?: [^\s,]+)? ?$/;

/** Whether a stretch holds nothing that a cue could be about. */
function isBare({ text, cues }: Line, start: number, end: number): boolean {
  const stretch = text.slice(start, end);
  let done = 0;
  for (const filler of cues.filler.all(stretch)) {
    if (CONTENT.test(stretch.slice(done, filler.start))) return false;
    done = filler.end;
  }
  return !CONTENT.test(stretch.slice(done));
}

const opensDemand = ({ text, cues }: Line, joint: Joint): boolean => cues.openerAfter.test(after(text, joint, 40));

/** Where the subject of "… is a plus" begins: it takes in a list, but not an earlier clause. */
function reachBack({ line, joints, cues, start }: Level, cue: Cue): number {
  const earlier = cues.findLast((other) => other.end <= cue.start);
  // "Not required, but a plus" is one verdict on one subject.
  const revises = earlier?.need === "waived" && cue.need === "preferred" && isBare(line, earlier.end, cue.start);
  if (revises) return earlier.ahead ? earlier.end : reachBack({ line, joints, cues, start, end: cue.end }, earlier);
  const limit = earlier && !earlier.ahead ? earlier.end : start;
  const passed = joints.filter((joint) => joint.start >= limit && joint.end <= cue.start);
  const contested = earlier?.ahead && earlier.need === "required" && cue.need !== "required";
  let listed = false;
  for (let i = passed.length - 1; i >= 0; i--) {
    const joint = passed[i];
    if (i === passed.length - 1 && isBare(line, joint.end, cue.start)) continue;
    if (joint.label === "stop") return joint.end;
    const left = line.text.slice(limit, joint.start);
    if (joint.label === "comma") {
      const item = passed[i - 1]?.label === "comma" ? line.text.slice(passed[i - 1].end, joint.start) : "";
      listed ||= LIST_ITEM.test(item) || line.cues.examples.test(left);
      if (!listed || opensDemand(line, joint)) return joint.end;
    } else if (joint.label === "and" && (contested || (line.cues.subject.test(left) && opensDemand(line, joint)))) {
      return joint.end;
    } else listed = true;
  }
  return limit;
}

/** Where "ideally …" stops: at the end of the clause or, if it only narrows one demand, at the next demand. */
function reachAhead({ line, joints, end }: Level, cue: Cue): number {
  const next = after(line.text, cue, 20);
  if (/^ ?:/.test(next)) return end;
  const aside = joints.some((joint) => joint.label === "comma" && cue.start - joint.end <= 1 && joint.end <= cue.start);
  const narrow = aside || cue.need === "waived" || line.cues.narrowsAfter.test(next);
  const closes = (joint: Joint, i: number): boolean => {
    if (joint.label === "stop") return true;
    if (!narrow || joint.label === "or") return false;
    const commaAnd = joint.label === "comma" && joints[i + 1]?.label === "and" && joints[i + 1].start - joint.end <= 1;
    return commaAnd || (opensDemand(line, joint) && (joint.label === "comma" || cue.need !== "waived"));
  };
  return joints.find((joint, i) => joint.start > cue.end && closes(joint, i))?.start ?? end;
}

/** "… helps, but is not essential" concedes a wish rather than waiving it. */
function conceded({ line, joints }: Level, cue: Cue): Cue {
  const but = joints.findLast((joint) => joint.end <= cue.start);
  const concedes = but?.label === "stop" && CONTENT.test(but.text) && isBare(line, but.end, cue.start);
  return concedes && cue.need === "waived" && !cue.ahead ? { ...cue, need: "preferred" } : cue;
}

function scopesOfCue(level: Level, cue: Cue): Scope[] {
  const { line, joints } = level;
  const ahead = (): Scope => ({ start: cue.end, end: reachAhead(level, cue), need: cue.need });
  const from = joints.findLast((joint) => joint.end <= cue.start)?.end ?? level.start;
  const to = joints.find((joint) => joint.start >= cue.end)?.start ?? level.end;
  const next = after(line.text, cue, 25);
  if (cue.ahead) {
    // At the end of a clause, even "ideally" looks back.
    if (to < level.end || !isBare(line, cue.end, to)) return [ahead()];
  } else if (/^ ?: ?\S/.test(next) || (next.startsWith(" - ") && isBare(line, from, cue.start))) return [ahead()];
  else if (isBare(line, from, cue.start) && !isBare(line, cue.end, to)) {
    // "Wünschenswert sind …" opens its clause, while "but a plus for this job" closes one.
    if (from === level.start || !line.cues.narrowsAfter.test(next)) return [ahead()];
  }
  const back = { start: reachBack(level, cue), end: cue.end, need: cue.need };
  return line.cues.leadsOnAfter.test(next) ? [back, ahead()] : [back];
}

function scopesOfLevel(level: Level): Scope[] {
  return level.cues.flatMap((cue, i) => {
    // "Ideally you need …" and "no … is required" are governed by their first cue.
    const earlier = level.cues[i - 1];
    const governed =
      cue.need === "required" &&
      earlier?.ahead &&
      !level.joints.some((joint) => contains({ start: earlier.end, end: cue.start }, joint));
    return governed ? [] : scopesOfCue(level, conceded(level, cue));
  });
}

/** What each cue of a line governs. Where scopes overlap, the one that starts last holds. */
export function scopesOf(line: Line): Scope[] {
  const cues = line.cues.need.all(line.text).map(({ start, end, label }): Cue => {
    const need = label.replace("Ahead", "") as Need;
    return { start, end, need, ahead: need !== label };
  });
  if (cues.length === 0) return [];
  const joints = jointsOf(line);
  const brackets = [...line.text.matchAll(BRACKETS)].map(({ 0: found, index }) => ({
    start: index + 1,
    end: index + found.length - 1,
  }));
  const levelOf = (span: Span, holds: (part: Span) => boolean): Level => ({
    start: span.start,
    end: span.end,
    line,
    joints: joints.filter(holds),
    cues: cues.filter(holds),
  });
  const outer = levelOf({ start: 0, end: line.text.length }, (part) => !brackets.some((one) => contains(one, part)));
  const scopes = scopesOfLevel(outer);
  let done = 0;
  for (const bracket of brackets) {
    const level = levelOf(bracket, (part) => contains(bracket, part));
    const [cue] = level.cues;
    if (!cue) continue;
    const to = level.joints.find((joint) => joint.start >= cue.end)?.start ?? bracket.end;
    if (isBare(line, bracket.start, cue.start) && isBare(line, cue.end, to)) {
      // "Python (preferred)" speaks of the item before the bracket, and "(preferred) Python" of the rest.
      const item = outer.joints.findLast((joint) => joint.label !== "or" && joint.end < bracket.start);
      const opening = isBare(line, 0, bracket.start);
      const { need } = level.cues.find((one) => one.need === "preferred" && cue.need === "waived") ?? cue;
      scopes.push({ start: Math.max(done, item?.end ?? 0), end: opening ? outer.end : bracket.end, need });
    } else scopes.push(...scopesOfLevel(level));
    done = bracket.end;
  }
  return scopes;
}
