import { MetierError } from "../errors.ts";

const ADVICE: Record<string, string> = {
  ENOENT: "no such file or folder; check the path",
  ENOTDIR: "no such file or folder; check the path",
  EISDIR: "this is a folder; name a file",
  EACCES: "permission denied; check who may use the file and its folder",
  EPERM: "permission denied; close the file in other programs, and check who may use it",
  EBUSY: "it is in use; close it in other programs",
  EROFS: "the disk is read-only; choose another folder",
  ENOSPC: "the disk is full; free some space",
  EDQUOT: "the disk quota is used up; free some space",
  EFBIG: "the file is as large as the system allows; raise the limit",
  ENAMETOOLONG: "the name is too long; choose a shorter one",
  Z_BUF_ERROR: "the gzip data is cut off; fetch or pack the file again",
  Z_DATA_ERROR: "the gzip data is damaged; fetch or pack the file again",
};

/** Turns whatever reading or writing threw into one line that names the place. */
export function fileError(cause: unknown, place: string, code: "UNREADABLE_FILE" | "UNWRITABLE_FILE"): MetierError {
  if (cause instanceof MetierError) return new MetierError(cause.code, `${place}: ${cause.message}`, { cause });
  const { code: reason = "", message } = cause as NodeJS.ErrnoException;
  const missing = code === "UNREADABLE_FILE" && (reason === "ENOENT" || reason === "ENOTDIR");
  const remedy = code === "UNREADABLE_FILE" ? "save or fetch the file again" : "choose another output";
  const advice = ADVICE[reason] ?? `${String(message).split("\n")[0]}; ${remedy}`;
  return new MetierError(missing ? "FILE_NOT_FOUND" : code, `${place}: ${advice}`, { cause });
}
