// The claim that a skill, a subagent or a slash command is there, made by its name. A name may as well be a plugin's
// or the host's own, so only proof that this repository had it counts.
import { HOST_COMMANDS, PLUGIN_SETTING } from '../../../instructions/hosts.js';
import { says } from '../../../language/cues.js';
import { sentenceAt } from '../../../language/stance/stance.js';
import { parseMarkdown, spanOf } from '../../../markdown/document.js';
import { passageAt } from '../../../markdown/passages.js';
import { type Change, pathsWith, type Status } from '../../../repo/change/change.js';
import { doubtAboutMove } from '../../../repo/change/move-doubts.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import type { Span } from '../../../text/edits.js';
import { asRecord, parseJson } from '../../../text/json.js';
import { splitLines } from '../../../text/lines.js';
import { onceForEach, onceForEachText } from '../../../text/once.js';
import { folderOf, nameOf } from '../../../text/paths.js';
import { capitalised } from '../../../text/wording.js';
import type { Claim, ClaimKind, Loss } from '../../claim.js';
import { callableAt } from '../../../texts/callable.js';
import { isLocked } from '../../../texts/copied.js';
import type { Text } from '../../../texts/index.js';
import { hostFilesIn } from '../../../texts/of-hosts.js';
import { whyUnseen } from './places.js';
import { walk } from '../../../markdown/walk.js';

interface Target {
  /** It is written as a call: `/ship`, `$ship`, `@ship`. */
  isCall: boolean;
  /** It is all of a code span, or of bold text. */
  isMarked: boolean;
}

/** Claude Code calls a subagent as `@agent-name`. */
const SIGN = '(?<sign>@agent-|[/$@])';
const NAME = String.raw`(?<name>[a-z][\w-]*(?::[\w-]+)*)`;
/** A code span that is a name, or a call with its arguments. */
const IN_CODE = new RegExp(`^\`+(?:${SIGN}|(?=\\S+$))${NAME}(?=[ \`])`, 'dg');
/** A line of a code block that is a call. */
const IN_BLOCK = new RegExp(`^(?<sign>/)${NAME}(?= |$)`, 'dgm');
/** In a sentence, a call, or a name of several words. */
const IN_PROSE = new RegExp(`(?<![^\\s(])(?:${SIGN}|(?=\\w+-\\w))${NAME}(?![\\w/-]|\\.\\w)`, 'dg');
const PATTERNS: Partial<Record<string, RegExp>> = { inlineCode: IN_CODE, code: IN_BLOCK, text: IN_PROSE };

export const callableClaims: ClaimKind<Target> = {
  id: 'callable',
  find: (file) => (file.embedded?.language === 'shell' ? [] : namesIn(file)),
  resolve({ subject }, snapshot) {
    return isOffered(snapshot, subject)
      ? { status: 'found' }
      : { status: 'unknown', reason: 'It may come from a plugin or from the host.' };
  },
  mayBreak: ({ subject }, paths) => deletedByName(paths).has(subject),
  loss,
  explain: ({ subject }) => ({
    message: `${subject} is not in the repository.`,
    hint: 'Correct the name, or remove the line.',
  }),
};

function namesIn(file: Text): Claim<Target>[] {
  const claims: Claim<Target>[] = [];
  walk(parseMarkdown(file.text).tree, (node) => {
    if (node.type === 'link') return 'skip';
    const pattern = PATTERNS[node.type];
    if (!pattern) return undefined;
    const { start, end } = spanOf(node);
    for (const { groups, indices } of file.text.slice(start, end).matchAll(pattern)) {
      const [from = 0, to = 0] = indices?.groups?.name ?? [];
      const isMarked = ['`', '**'].some((mark) =>
        file.text.startsWith(mark + groups?.name + mark, start + from - mark.length),
      );
      const target = { isCall: groups?.sign !== undefined, isMarked };
      if (node.type === 'text' && !target.isCall && !isMarked && !says(node.value.toLowerCase(), '<callable>'))
        continue;
      claims.push({
        file,
        span: { start: start + from, end: start + to },
        subject: groups?.name ?? '',
        target,
        clarity: node.type === 'text' && !target.isCall ? 'faint' : 'unclear',
      });
    }
    return undefined;
  });
  return claims;
}

function loss(claim: Claim<Target>, change: Change): Loss<Target> | undefined {
  const { file, span, subject, target } = claim;
  const path = deletedByName(change.paths).get(subject);
  if (path === undefined || isOffered(change.snapshot, subject) || whyUnseen(change.snapshot, path)) return undefined;
  // `/login` is as well a route, and `review` any word.
  const isCalledSo = speaksOfCallables(file, span);
  const noun = callableAt(path)?.noun;
  // A skill is often named after the tool that it teaches. A subagent's name, or one of three words, means nothing else.
  const isOnlyAName = target.isCall || (target.isMarked && (noun === 'subagent' || subject.split('-').length > 2));
  if (!isCalledSo && !(isOnlyAName && /[-:]/.test(subject))) return undefined;
  // Without its slash, a "command" is as well one of the project's own program.
  if (!target.isCall && noun?.includes('command')) return undefined;
  // A text may leave out the prefix that the skill already has in another host's folder. In the same folder, that is another skill.
  const isInFull = (name: string): boolean =>
    name.endsWith(`-${subject}`) &&
    isOffered(change.snapshot, name) &&
    !change.snapshot.kind(path.replace(subject, name));
  if (!target.isCall && [...offeredIn(change.parents[0])].some(isInFull)) return undefined;
  const names = callableAt(change.moves().get(path) ?? '')?.names;
  const renamed = subject.includes(':') ? names?.at(-1) : names?.[0];
  const deleted: Loss<Target>['explain'] = ({ did }) => ({
    message: `${capitalised(did('delete'))} the ${noun} "${subject}" (${path}), which this line still names.`,
    hint: 'Correct the line or remove it.',
  });
  if (renamed === undefined) {
    if (isProvidedElsewhere(claim, change)) return undefined;
    return { caveat: 'A plugin or the user may provide it now.', explain: deleted };
  }
  const doubt = doubtAboutMove(change, path);
  const reason = doubt
    ? `the ${noun} "${renamed}" may have replaced "${subject}", but ${doubt}`
    : `the ${noun} "${subject}" is now "${renamed}"`;
  return {
    caveat:
      isCalledSo && (target.isCall || subject.includes('-')) ? undefined : 'The word may mean something else here.',
    explain: doubt
      ? deleted
      : ({ did }) => ({
          message: `${capitalised(did('rename'))} the ${noun} "${subject}" to "${renamed}".`,
          hint: 'Write the new name here.',
        }),
    replacement: /^[\w:-]+$/.test(renamed)
      ? { text: renamed, reason, isCertain: !doubt, claim: { ...claim, subject: renamed } }
      : undefined,
  };
}

const linesOf = onceForEachText(splitLines);

/** Skills often move to a plugin or a shared pack, and keep their names. */
function isProvidedElsewhere(
  { file, subject }: Claim<Target>,
  { snapshot, parents: [parent], paths }: Change,
): boolean {
  const linesIn = (content = ''): string[] => linesOf(content).filter((line) => line.includes(subject));
  const before = linesIn(parent.text(file.path));
  const addsPlugin = (path: string): boolean =>
    pluginsIn(snapshot, path).some((name) => !pluginsIn(parent, path).includes(name));
  return (
    linesIn(snapshot.text(file.path)).some((line) => !before.includes(line)) ||
    (paths.has(PLUGIN_SETTING.file) && addsPlugin(PLUGIN_SETTING.file))
  );
}

function pluginsIn(snapshot: Snapshot, path: string): string[] {
  return Object.keys(asRecord(asRecord(parseJson(snapshot.text(path) ?? '').value)[PLUGIN_SETTING.key]));
}

function speaksOfCallables(file: Text, span: Span): boolean {
  const document = parseMarkdown(file.text);
  const { before, after } = sentenceAt(document, span);
  const { row = [], leads = [], headings = [] } = passageAt(document, span.start) ?? {};
  const labels = [...row, ...leads.slice(0, 1), ...headings.slice(0, 1)].map(({ prose }) => prose.toLowerCase());
  return [`${before} ${after}`, ...labels].some((words) => says(words, '<callable>'));
}

/** Whether anything answers to the name: the host, a file of that name or with it in its front matter, or an installer. */
function isOffered(snapshot: Snapshot, name: string): boolean {
  return offeredIn(snapshot).has(name) || isLocked(snapshot, name);
}

function offeredIn(snapshot: Snapshot): ReadonlySet<string> {
  return snapshot.memo(offeredIn, () => {
    const { names: paths, alsoRead } = hostFilesIn(snapshot);
    snapshot.preload([...paths, ...alsoRead]);
    return new Set([
      ...HOST_COMMANDS,
      ...paths.flatMap((path) => callableAt(path)?.names ?? []),
      ...paths.flatMap((path) => /^name ?[:=] *["']?([\w:-]+)/m.exec(snapshot.text(path) ?? '')?.[1] ?? []),
      // A plugin or a template that is kept in the repository.
      ...snapshot.endingIn(/\b(?:agents|commands)\/[\w-]+\.md/).map((path) => nameOf(path).replace(/\.md$/, '')),
      ...snapshot.named('SKILL.md').map((path) => nameOf(folderOf(path))),
    ]);
  });
}

/** From each name to the deleted file that had it. */
const deletedByName = onceForEach((paths: ReadonlyMap<string, Status>) => {
  const deleted = pathsWith({ paths }, 'deleted');
  return new Map(deleted.flatMap((path) => (callableAt(path)?.names ?? []).map((name) => [name, path] as const)));
});
