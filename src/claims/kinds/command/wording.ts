// Words in code that look like a command and may be none: a sentence, a placeholder, a program's output.
import { cuePattern, isCue, says } from '../../../language/cues.js';
import type { Call } from '../../../shell/calls.js';
import type { Word } from '../../../shell/word.js';

const NAME = /^[a-z_@.](?:[\w:.@+/#-]*\w)?$|^\d+[a-z:-][\w:-]*$/i;
const VERSION = /^v?\d+(?:\.[\dx]+)*$/;

/** Whether the call reads as something else than a request to run `task`. */
export function mayBeNoCommand({ program, args }: Call, task: Word): boolean {
  const flag = args.findIndex(({ text }) => text.startsWith('-'));
  const bare = args.slice(0, flag < 0 ? undefined : flag);
  const name = task.text;
  // `make test NAME`, `make test cart.py`
  const isArgument = /^[A-Z_]+$|\.[a-z]{1,4}$/.test(name) && args[0]?.start !== task.start;
  const isSentence = args[0]?.text !== 'run' && bare.some(({ text }) => isFunctionWord(text));
  const topic = args[0]?.start === task.start ? name.toLowerCase() : '';
  const isTopic = isCue(topic, 'programTopic') || (program.text === 'npm' && isCue(topic, 'npmTopic'));
  return (
    isSentence ||
    isTopic ||
    isArgument ||
    !NAME.test(name) ||
    VERSION.test(name) ||
    isCue(name, 'placeholder') ||
    isFunctionWord(name)
  );
}

function isFunctionWord(text: string): boolean {
  return text === text.toLowerCase() && isCue(text, 'functionWord');
}

/** "There is no lint script, so `npm run lint` …": the line that holds the call also denies its task. */
export function isDeniedIn(before: string, after: string, task: Word): boolean {
  if (says(after.replaceAll('`', '').replaceAll(` ${task.text} `, ' § '), '<noSuchTask>')) return true;
  const denials = before.toLowerCase().matchAll(cuePattern('<lacking>(?=(.{0,40}))'));
  return [...denials].some(([, denied = '']) => denied.split(' ', 4).join(' ').includes(task.text.toLowerCase()));
}

/** Programs whose name is also an English word. */
export const EVERYDAY_PROGRAMS = ['make', 'just', 'task'];

/** "make buttons blue": in a block that is not tagged as a shell's, it may be a commit message or a step of a plan. */
export function mayBePhrase({ program, args }: Call): boolean {
  return (
    EVERYDAY_PROGRAMS.includes(program.text) && args.length > 1 && args.every(({ text }) => /^[a-z]+$/i.test(text))
  );
}
