// The claim that the script which an agent's hook or MCP server runs is there.
import { type Call, readCalls } from '../../../shell/calls.js';
import type { Word } from '../../../shell/word.js';
import type { ClaimKind } from '../../claim.js';
import { pathClaims } from './index.js';
import type { PathMention } from './mentions.js';
import { INTERPRETERS } from './shell.js';
import { pathIn } from '../../../texts/path-words.js';

/** What stands in the place of a variable for the project's folder. */
const ROOT = /^\.\/{2,}/;
const SCRIPT = /\.(?:sh|bash|zsh|[cm]?[jt]s|py|rb|php|pl|ps1|bat|cmd)$/;

export const scriptClaims: ClaimKind<PathMention> = {
  ...pathClaims,
  id: 'script',
  find(file) {
    if (file.embedded?.language !== 'shell') return [];
    const calls = readCalls(file.text);
    return calls.flatMap((call) => {
      const word = scriptOf(call);
      const written =
        word && pathIn(file.text, { ...word, start: word.start + (ROOT.exec(word.text)?.[0].length ?? 0) });
      if (!written || written.end < word.end || /^[/@]/.test(word.text) || isTestedFor(written.path, calls)) return [];
      const target: PathMention = { ...written, form: 'script', cds: call.cds.map((folder) => folder.text) };
      const span = { start: written.start, end: written.end };
      return [{ file, span, subject: file.text.slice(span.start, span.end), target }];
    });
  },
};

function scriptOf({ program, args, isRemote, mayFail }: Call): Word | undefined {
  if (isRemote || mayFail) return undefined;
  if (!INTERPRETERS.has(program.text))
    return program.text.includes('/') || SCRIPT.test(program.text) ? program : undefined;
  return args.find(({ text }) => !text.startsWith('-') && SCRIPT.test(text));
}

/** `[ -x a.sh ] && a.sh` runs a script only where it is there. */
function isTestedFor(path: string, calls: readonly Call[]): boolean {
  return calls.some(
    ({ program, args }) => ['[', 'test'].includes(program.text) && args.some(({ text }) => text.endsWith(path)),
  );
}
