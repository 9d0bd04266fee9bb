import { BY_NAME, type Hint, hintText } from './hint.js';

/** An expected failure. The CLI prints its cause and its next step, and no stack trace. */
export class GuardError extends Error {
  override name = 'GuardError';
  /** The next step. */
  readonly hint: string | undefined;
  /** The same as data, for a caller that knows how agents-guard is started here. */
  readonly nextStep: Hint | undefined;
  /** 1 for a refusal, 2 when the command could not run. */
  readonly exitCode: 1 | 2;

  constructor(message: string, options: { hint?: Hint; exitCode?: 1 | 2; cause?: unknown } = {}) {
    super(message, { cause: options.cause });
    this.nextStep = options.hint;
    this.hint = options.hint && hintText(options.hint, BY_NAME);
    this.exitCode = options.exitCode ?? 2;
  }
}

/** A failure that nothing in the user's files explains: a bug of ours, or git giving up. It blocks no commit. */
export class InternalError extends GuardError {}

/** The `code` of a system error, such as ENOENT. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
