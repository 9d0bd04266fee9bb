import { shellWord } from '../../text/wording.js';

/** One line of `doctor`. */
export interface Diagnosis {
  /** A word or two: "pre-commit", "config", "claude". */
  subject: string;
  /** Only a problem makes `doctor` exit 1; a note is for what is absent by choice. */
  status: 'ok' | 'note' | 'problem';
  message: string;
  /** A shell command without backticks, or the arguments of a command of ours. */
  mend?: string | { command: string };
}

/** The mend for whatever `install` puts right. */
export const INSTALL = { command: 'install' };

/** The mend for a file that the user has to change. */
export function editing(file: string): string {
  return `${process.platform === 'win32' ? 'notepad' : '${EDITOR:-vi}'} ${shellWord(file)}`;
}
