// Reads the sessions that a noxfile declares with a decorator. The Python is never run.
import { plainSpaces } from '../../text/encoding.js';
import { splitLines } from '../../text/lines.js';

export interface Noxfile {
  /** The lines of each session's function. */
  sessions: Map<string, string>;
  /** Why there may be more sessions; it completes "<file> …". */
  doubt?: string;
}

/** Importing any other module could register sessions. */
const PLAIN_MODULES = new Set(
  `__future__ argparse ast collections configparser contextlib dataclasses datetime difflib enum fnmatch functools glob
  hashlib io itertools json logging nox nox_poetry nox_uv os packaging pathlib platform random re shlex shutil signal
  socket string subprocess sys sysconfig tarfile tempfile textwrap time toml tomli tomllib typing typing_extensions
  unittest urllib uuid warnings webbrowser yaml zipfile`.split(/\s+/),
);
const SESSION_DECORATOR = /^@(?:nox\w*\.)?session\b/;
const PLAIN_DECORATOR = /^@(?:nox\.parametrize|(?:\w+\.)?(?:cache|lru_cache|contextmanager|dataclass|wraps))\b/;

export function readNoxfile(text: string): Noxfile {
  const noxfile: Noxfile = { sessions: new Map() };
  let decorator: string | undefined;
  for (const block of blocksOf(text)) {
    const name = /^def +(\w+)/.exec(block)?.[1];
    if (SESSION_DECORATOR.test(block)) {
      if (decorator !== undefined) noxfile.doubt = 'registers one function several times';
      decorator = block;
    } else if (name !== undefined && decorator !== undefined) {
      const [, given, literal] = /\b(name *= *)(?:["']([^"'\\\n]+)["'] *[,)\n])?/.exec(decorator) ?? [];
      if ((given && !literal) || decorator.includes('**')) noxfile.doubt = "computes a session's name";
      noxfile.sessions.set(literal ?? name, block.slice(block.indexOf('(')).trim());
      decorator = undefined;
    } else {
      noxfile.doubt ??= doubtIn(block);
    }
  }
  return noxfile;
}

/** Each line in the first column, with the indented lines and closing brackets after it. */
function blocksOf(text: string): string[] {
  const blocks: string[][] = [];
  for (const line of splitLines(plainSpaces(text))) {
    if (/^[^\s#)\]}]/.test(line)) blocks.push([line]);
    else if (!line.trimStart().startsWith('#')) blocks.at(-1)?.push(line);
  }
  return blocks.map((lines) => lines.join('\n'));
}

function doubtIn(block: string): string | undefined {
  if (block.startsWith('@'))
    return PLAIN_DECORATOR.test(block) ? undefined : 'uses a decorator that may register sessions';
  if (/@(?:nox\w*\.)?session\b|\bsession\(|= *nox\w*\.session\b|\bexec\(/.test(block))
    return 'registers sessions when it runs';
  if (block.startsWith('def ')) return undefined;
  for (const line of block.split('\n')) {
    const [, from, imported = ''] = /^(?:from +([\w.]+)|import +(.*))/.exec(line.trimStart()) ?? [];
    const modules = from === undefined ? imported.split(',').flatMap((each) => /\w+/.exec(each)?.[0] ?? []) : [from];
    const module = modules.find((each) => !PLAIN_MODULES.has(each.split('.', 1)[0] ?? ''));
    if (module !== undefined && (from === undefined || /\simport\b/.test(line)))
      return `imports ${module}, which may register sessions`;
  }
  return undefined;
}
