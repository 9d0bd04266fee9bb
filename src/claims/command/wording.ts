// Words in code that look like a command and may be none: a sentence, a placeholder, a program's output.
import type { Call } from '../../shell/calls.js';
import type { Word } from '../../shell/word.js';

const words = (text: string): Set<string> => new Set(text.split(/\s+/));

/** With one of these among its words, a line is a sentence. */
const SENTENCE_WORDS =
  words(`a an the and or but is are was be been will can must should has have had not to of for from with
  without in into on at by as if when that this these those it its them your our their you we sure only than via vs instead`);

/** What people write where a task's name would stand. */
const STAND_INS =
  words(`foo bar baz qux x y z xx xxx xxxx xyz abc something anything whatever somecommand name script scripts
  scriptname target targets targetname task tasks taskname recipe recipes command commands cmd subcommand goal args options etc`);
/** After a program's name, these speak about the program: "pnpm workspaces", "npm error". */
const TOPICS =
  words(`workspace workspaces monorepo runtime registry packages dependencies lockfile catalog catalogs overrides
  berry classic modern pnp latest only changes sense progress err warn notice error`);
const STAND_IN_SHAPE =
  /^(?:your|my|some|any)[-_:]|[-_:](?:foo|bar|xxx?|xyz|something|x)$|^(?:script|target|task|command|recipe)[-_]?(?:name|\d)$/i;
const NAME = /^[a-z_@.](?:[\w:.@+/#-]*\w)?$|^\d+[a-z:-][\w:-]*$/i;
const VERSION = /^v?\d+(?:\.[\dx]+)*$/;

/** Whether the call reads as something else than a request to run `task`. */
export function mayBeNoCommand({ program, args }: Call, task: Word): boolean {
  const flag = args.findIndex(({ text }) => text.startsWith('-'));
  const bare = args.slice(0, flag < 0 ? undefined : flag);
  const name = task.text;
  // `make test NAME`, `make test cart.py`
  const isArgument = /^[A-Z_]+$|\.[a-z]{1,4}$/.test(name) && args[0]?.start !== task.start;
  const isSentence = args[0]?.text !== 'run' && bare.some(({ text }) => SENTENCE_WORDS.has(text));
  const topic = args[0]?.start === task.start ? name.toLowerCase() : '';
  const isTopic = TOPICS.has(topic) || (program.text === 'npm' && /^(?:package|module|cli)s?$/.test(topic));
  return (
    isSentence ||
    isTopic ||
    isArgument ||
    !NAME.test(name) ||
    VERSION.test(name) ||
    STAND_INS.has(name.toLowerCase()) ||
    SENTENCE_WORDS.has(name) ||
    STAND_IN_SHAPE.test(name)
  );
}

/** "There is no lint script, so `npm run lint` …": the line that holds the call also denies its task. */
export function isDeniedIn(before: string, after: string, task: Word): boolean {
  if (['script', 'target', 'task'].some((noun) => after.replaceAll('`', '').includes(`no ${task.text} ${noun}`)))
    return true;
  const denials = before.toLowerCase().matchAll(/(?:\bno\b|n't have|not have|没有|暂无|нет)(?=(.{0,40}))/g);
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
