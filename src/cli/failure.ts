export const EXIT = { ok: 0, file: 1, usage: 2, crash: 70, interrupted: 130 } as const;

/** Something the user can put right. It is printed as one message, with no stack trace. */
export class Failure extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number = EXIT.usage) {
    super(message);
    this.exitCode = exitCode;
  }
}
