// Words that look like a command, and may be no order to run one here.
import { cuePattern, isCue, says } from '../../language/cues.js';
import { isPlaceholder } from '../../language/placeholders.js';
import { mayDefineTasks } from '../../manifests/file-names.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { isMarkdown } from '../../text/file-kinds.js';
import { isForeign, isTest, TEMPLATE } from '../../text/file-roles.js';
import { lineAround } from '../../text/lines.js';
import { escapeRegExp } from '../../text/patterns.js';
import type { Claim } from '../claim.js';
import { EVERYDAY_PROGRAMS } from '../kinds/command/in-prose.js';
import type { Command } from '../kinds/command/find.js';
import { type Case, type Doubt, wordingOf } from './doubt.js';

const NAME = /^[a-z_@.](?:[\w:.@+#-]*\w)?$|^\d+[a-z:-][\w:-]*$/i;
const VERSION = /^v?\d+(?:\.[\dx]+)*$/;
/** What a repository has before it has any code. */
const BOILERPLATE = /(?:^|\/)(?:\.|LICEN[CS]E)/;
const SHELL_SCRIPT = /\.(?:bats|sh)/;
/** Each is settled by a change that takes the task away. */
const UNTIL_LOST = { effect: 'silence', givenLoss: 'nothing', only: ['task', 'folder'] } as const;
const ANY_CALL = ['task', 'folder', 'option', 'manager'] as const;

export const OF_COMMANDS: readonly Doubt<Command>[] = [
  {
    id: 'no-task-name',
    reason: 'The word may be a placeholder, an argument or part of a sentence.',
    ...UNTIL_LOST,
    example: 'Run `npm run foo`.',
    applies: (each) => mayBeNoTask(each) || (each.kind === 'folder' && isPlaceholder(each.claim.subject)),
  },
  {
    id: 'value-of-a-flag',
    reason: 'The word may be the value of the flag before it.',
    ...UNTIL_LOST,
    example: 'Run `make --colour always test`.',
    applies({ claim: { target } }) {
      const { args } = target.call;
      const at = args.findIndex(({ start }) => start === target.request.task.start);
      // Each release of a runner may add a flag that takes a value. The task is then the next word.
      return /^--[^=]+$/.test(args[at - 1]?.text ?? '') && /^[^-]/.test(args[at + 1]?.text ?? '');
    },
  },
  {
    id: 'task-denied',
    reason: 'The line says that there is no such task.',
    ...UNTIL_LOST,
    example: 'We have no seed script yet, hence `npm run seed` fails loudly.',
    applies({ claim: { file, target } }) {
      const { task } = target.request;
      const { before, after } = lineAround(file.text, { start: target.call.program.start, end: task.end });
      if (says(after.replaceAll('`', '').replaceAll(` ${task.text} `, ' § '), '<noSuchTask>')) return true;
      const denials = before.toLowerCase().matchAll(cuePattern('<lacking>(?=(.{0,40}))'));
      return [...denials].some(([, denied = '']) => denied.split(' ', 4).join(' ').includes(task.text.toLowerCase()));
    },
  },
  {
    id: 'defined-in-text',
    reason: 'The text itself defines the task, has the reader add it, or shows that it is a program.',
    ...UNTIL_LOST,
    example: 'Add a `seed` script, then run `npm run seed`.',
    applies({ claim }) {
      const [{ text }, { call, request }] = [claim.file, claim.target];
      const name = request.task.text;
      if (text.includes(`npx ${name}`) || text.includes(`bunx ${name}`)) return true;
      if (definesTask(text, name)) return true;
      return (
        says(wordingOf(claim).sentence.before, '<making> §') &&
        lineAround(text, call.program).before.includes(`\`${name}\``)
      );
    },
  },
  {
    id: 'defined-in-a-template',
    reason: 'The template of a manifest defines it, so the line may speak of a project that is made from that.',
    ...UNTIL_LOST,
    only: ['task'],
    example: 'Run X.',
    applies({ claim, snapshot, loss }) {
      const templates = loss
        ? []
        : snapshot.endingIn(TEMPLATE).filter((path) => mayDefineTasks(path.replace(/\.\w+$/, '')));
      snapshot.preload(templates);
      return templates.some((path) => definesTask(snapshot.text(path) ?? '', claim.target.request.task.text));
    },
  },
  {
    id: 'not-for-everyone',
    reason: 'The text may not mean that it can be run here.',
    ...UNTIL_LOST,
    only: ANY_CALL,
    example: 'Consumers run X.',
    applies({ claim }) {
      const { whole, sentence, passage } = wordingOf(claim);
      const label = (passage?.leads[0] ?? passage?.headings[0])?.prose.slice(-200) ?? '';
      return (
        says(whole, '<unsure>') ||
        says(passage?.headings[0]?.prose.slice(0, 200) ?? '', '<optionTitle>') ||
        (says(label, '<mistakes>') && (sentence.before.trim() === '' || says(sentence.before, '^<running> $')))
      );
    },
  },
  {
    id: 'not-started',
    reason: 'Nothing here uses that runner yet, so the text may tell of what is planned, or of another project.',
    ...UNTIL_LOST,
    effect: 'warn',
    only: ['task'],
    example: 'Run X.',
    applies: ({ claim: { file, target }, snapshot }) =>
      target.runner.manifests(snapshot).length === 0 &&
      (file.folder !== '' || !snapshot.some('', (path) => !isMarkdown(path) && !BOILERPLATE.test(path))),
  },
  {
    id: 'may-fail',
    reason: 'The command runs on another machine, or allows for its failure.',
    ...UNTIL_LOST,
    only: ANY_CALL,
    example: 'Run `npm run seed || true`.',
    applies: ({ claim: { target } }) => target.call.isRemote || target.call.mayFail,
  },
  {
    id: 'run-by-the-tests',
    reason: 'A test script runs the same command, so it may belong to a project that the tests build.',
    ...UNTIL_LOST,
    only: ['task'],
    example: 'Run X.',
    applies({ claim: { words = '' }, snapshot, loss }) {
      const scripts = loss ? [] : snapshot.endingIn(SHELL_SCRIPT).filter(isTest);
      const call = new RegExp(`^[^#\\n]*(?<![\\w-])${escapeRegExp(words)}(?![\\w:-])`, 'm');
      snapshot.preload(scripts);
      return scripts.some((path) => call.test(snapshot.text(path) ?? ''));
    },
  },
];

/** As a key of package.json, or as the first line of a rule or a recipe. */
function definesTask(text: string, name: string): boolean {
  return text.includes(`"${name}":`) || new RegExp(`^ *${escapeRegExp(name)}:.*\\r?\\n[ \\t]+\\S`, 'm').test(text);
}

function mayBeNoTask({ claim, snapshot }: Case<Command>): boolean {
  const { program, args } = claim.target.call;
  const { text: name, start } = claim.target.request.task;
  const flag = args.findIndex(({ text }) => text.startsWith('-'));
  const bare = args.slice(0, flag < 0 ? undefined : flag);
  const isFirst = args[0]?.start === start;
  // `make test NAME`, `make test cart.py`
  const isArgument = /^[A-Z_]+$|\.[a-z]{1,4}$/.test(name) && !isFirst;
  // `make serve / make pack` gives two commands on one line.
  const isRunOn = args.some(({ text }) => text === '/' || text === program.text);
  const isSentence = args[0]?.text !== 'run' && bare.some(({ text }) => isFunctionWord(text));
  const topic = isFirst ? name.toLowerCase() : '';
  const isTopic = isCue(topic, 'programTopic') || (program.text === 'npm' && isCue(topic, 'npmTopic'));
  // "a `just loaded` block" or "their job skipped `npm run build`", where no such program is used.
  const { before } = wordingOf(claim).clause;
  const isQuoted =
    wordingOf(claim).passage?.node.type !== 'code' &&
    /\w $/.test(before) &&
    !says(before, '<running>|<via>|<conjunction> $') &&
    claim.target.runner.manifests(snapshot).every(isForeign);
  const isOdd = !NAME.test(name) || VERSION.test(name) || isCue(name, 'placeholder') || isFunctionWord(name);
  return isSentence || isTopic || isArgument || (isRunOn && !isFirst) || isPhrase(claim, snapshot) || isQuoted || isOdd;
}

/** In a block that is not tagged as a shell's, "make buttons blue" may be a commit message or a step of a plan. */
function isPhrase(claim: Claim<Command>, snapshot: Snapshot): boolean {
  const { call, runner } = claim.target;
  const node = wordingOf(claim).passage?.node;
  if (node?.type !== 'code' || node.lang || !EVERYDAY_PROGRAMS.includes(call.program.text)) return false;
  if (!call.args.every(({ text }) => /^[a-z]+$/i.test(text))) return false;
  // A remark in a drawn tree goes on in an indented line, which may start with any word.
  const isIndented = node.value.includes(`    ${call.program.text} ${claim.subject}`);
  const closesBracket = claim.file.text[claim.span.end] === ')';
  return call.args.length > 1 || (isIndented && (closesBracket || runner.manifests(snapshot).length === 0));
}

function isFunctionWord(text: string): boolean {
  return text === text.toLowerCase() && isCue(text, 'functionWord');
}
