/** Every error code, with the exit status that it gives the command: 1 is a failed run, 2 a wrong call. */
const EXIT_STATUS = {
  BAD_OPTION: 2,
  UNKNOWN_COLUMN: 2,
  AMBIGUOUS_COLUMN: 2,
  UNKNOWN_TAXONOMY: 2,
  UNKNOWN_FORMAT: 2,
  OUTPUT_IS_INPUT: 2,
  CANNOT_RESUME: 2,
  UNFINISHED_WORK: 2,
  OUTPUT_IN_USE: 1,
  FILE_NOT_FOUND: 1,
  UNREADABLE_FILE: 1,
  UNWRITABLE_FILE: 1,
  /** The reader of a pipe has had enough, as `head` does. */
  OUTPUT_CLOSED: 0,
  TOO_LARGE: 1,
  BROKEN_ROW: 1,
  BAD_POSTING: 1,
  EMPTY_POSTING: 1,
  BAD_TAXONOMY: 1,
  DOWNLOAD_FAILED: 1,
  BAD_MODEL: 1,
  BAD_TRAINING_DATA: 1,
  UNSUPPORTED_PLATFORM: 1,
  WORKER_FAILED: 1,
  QUEUE_FAILED: 1,
  BAD_PROJECT: 1,
  BAD_ANSWER: 1,
  CANNOT_LISTEN: 1,
} as const;

export type ErrorCode = keyof typeof EXIT_STATUS;

/** A fault that the user can mend. The message is one line, with the cause and the remedy. */
export class MetierError extends Error {
  override name = "MetierError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export const exitStatus = (code: ErrorCode): number => EXIT_STATUS[code];
