// Reads each sentence of the instructions for the files that are its subject, and for what it asks of them.
import type { Config } from '../config/config.js';
import { says } from '../language/cues.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { isMarkdown, isSource } from '../text/file-kinds.js';
import { isDocs } from '../text/file-roles.js';
import { locator } from '../text/lines.js';
import { textsOf, type Text } from '../texts/index.js';
import { hostPlacementOf } from '../texts/of-hosts.js';
import type { Binding } from './binding.js';
import { type Sentence, sentencesIn, type Slot } from './sentences.js';
import type { Subject } from './subjects.js';

/** A binding, with the sentences that are shown for it in place of its text. */
type Reading = Omit<Binding, 'file' | 'line' | 'text'> & { shown: Sentence[] };

/** A rule for more files than this, with no name to narrow it, would come up on most commits. */
const MOST_GOVERNED = 10;
/** A sentence about a larger folder says little of any one file in it. */
const MOST_DESCRIBED = 5;

/** The instruction files, what they import, and what `trim` moved out of them. A skill is loaded for a task, and is not read. */
export function boundTexts(snapshot: Snapshot, config: Config): Text[] {
  const isImported = ({ role, path }: Text): boolean => role === 'given' && !hostPlacementOf(path);
  return textsOf(snapshot, config).filter((text) => !text.embedded && (!text.role || isImported(text)));
}

/** Those of the nearest instructions come first. */
export function bindingsOf(snapshot: Snapshot, config: Config): Binding[] {
  return boundTexts(snapshot, config)
    .sort((a, b) => b.folder.length - a.folder.length)
    .flatMap((text) => bindingsIn(snapshot, text));
}

export function bindingsIn(snapshot: Snapshot, file: Text): Binding[] {
  if (file.obstacle) return [];
  const locate = locator(file.text);
  const told = new Map<Sentence[], Set<string>>();
  return sentencesIn(snapshot, file).flatMap((sentence) => {
    const readings = [handsOff, inStep, followUp, rule, description].reduce(
      (found: Reading[], read) => (found.length > 0 ? found : read(sentence, file)),
      [],
    );
    // "It is generated. Never edit it." is one reminder.
    const known = told.get(sentence.paragraph) ?? new Set();
    told.set(sentence.paragraph, known);
    return readings.flatMap(({ shown, ...binding }) => {
      const key = `${binding.kind} ${binding.files} ${binding.names}`;
      if (binding.kind !== 'description' && known.has(key)) return [];
      known.add(key);
      const { start } = shown.find((each) => each.paragraph === sentence.paragraph) ?? sentence;
      const text = shown.map((each) => each.text + (each === sentence.heading ? ':' : '')).join(' ');
      return { file: file.path, line: locate(start).line, text, ...binding };
    });
  });
}

function handsOff(sentence: Sentence): Reading[] {
  const { slots, words, paragraph, lead, heading } = sentence;
  const earlier = paragraph.slice(0, paragraph.indexOf(sentence) + 1);
  let [subjects, shown] = [subjectsIn(slotsThat(slots, '<notToEdit>|<programWritten>')), [sentence]];
  if (subjects.length === 0 && pointsBack(sentence)) {
    const home = [...earlier.slice(-3).reverse(), lead, heading].find((each) => each && topicOf(each).length > 0);
    if (home) [subjects, shown] = [topicOf(home), [...new Set([home, sentence])]];
  }
  const title = lead ?? heading;
  if (subjects.length === 0 && title && earlier.length === 1 && /^\P{L}*§/u.test(words)) {
    const isBanList = topicOf(title).length === 0 && says(title.words, '<editBan>|<editBanTitle>');
    if (isBanList) [subjects, shown] = [topicOf(sentence), [title, sentence]];
  }
  if (subjects.length === 0 || says(words, '<partlyByHand>')) return [];
  const isOutput = [...shown, ...paragraph].some((each) => says(each.words, '<byHand>'));
  const unless = patternsOf(subjectsIn(paragraph.flatMap((each) => each.slots)), subjects);
  return [
    { kind: 'hands-off', files: patternsOf(subjects), on: 'modified', isOutput, unless, shown: withRemedy(shown) },
  ];
}

/** It forbids to edit "it", or calls the files of the sentence before by the name of their folder. */
function pointsBack(sentence: Sentence): boolean {
  if (says(sentence.words, '<editBan>')) return true;
  const before = sentence.paragraph[sentence.paragraph.indexOf(sentence) - 1];
  const folders = before ? topicOf(before).filter(({ form }) => form === 'folder') : [];
  const last = /(\w+)\W*$/.exec(sentence.words)?.[1] ?? '';
  const isNamed = patternsOf(folders).some((pattern) => pattern.split('/').includes(last));
  return isNamed && says(sentence.words.replace(/\w+\W*$/, '¤'), '<notToEdit>');
}

function inStep(sentence: Sentence): Reading[] {
  const { slots, words, paragraph, items } = sentence;
  if (!says(words, '<inStep>') || slotsThat(slots, '<whenChanged>').some(({ subjects }) => subjects.length > 0))
    return [];
  const sidesIn = (shown: readonly Sentence[]): { subject: Subject; names?: string[] }[] =>
    shown.flatMap((each) =>
      each.slots
        .filter((slot) => !says(slot.words, '<inPassing>'))
        .flatMap((slot) => slot.subjects.map((subject) => ({ subject, names: namesIn(each, slot) })))
        .filter(({ subject }) => subject.form !== 'absent'),
    );
  const before = paragraph[paragraph.indexOf(sentence) - 1];
  const wider = items.length > 0 ? [sentence, ...items] : before && slots.length === 0 ? [before, sentence] : [];
  const shown = sidesIn([sentence]).length > 1 ? [sentence] : wider;
  const sides = sidesIn(shown);
  const isProse = ({ patterns }: Subject): boolean => patterns.every((each) => isMarkdown(each) || isDocs(each));
  return sides.flatMap(({ subject, names }): Reading | [] => {
    const others = sides.map((side) => side.subject);
    const unless = patternsOf(others, [subject]);
    // Documents follow the code, and are often mended alone.
    if (unless.length === 0 || (isProse(subject) && !others.every(isProse))) return [];
    return { kind: 'follow-up', files: subject.patterns, names, unless, shown };
  });
}

function followUp(sentence: Sentence, { folder }: Text): Reading[] {
  const shown = /[:：]$/.test(sentence.words) ? [sentence, ...sentence.items] : [sentence];
  return slotsThat(sentence.slots, '<whenChanged>').flatMap((slot): Reading | [] => {
    const isDue = shown.length > 1 || says(sentence.words, '<followUp>');
    const unless = patternsOf(
      subjectsIn([...shown, ...sentence.paragraph].flatMap(({ slots }) => slots)),
      slot.subjects,
    );
    if (slot.subjects.length === 0) {
      const next = sentence.slots[sentence.slots.indexOf(slot) + 1];
      const files = says(slot.words, '<heldByNext>') ? patternsOf(next?.subjects ?? []) : [];
      const names = slot.code.flatMap(files.length > 0 ? lastIdentifier : distinctive);
      if (names.length === 0 || !isDue) return [];
      return { kind: 'follow-up', files, scope: files.length > 0 ? undefined : folder, names, unless, shown };
    }
    const addition = slot.subjects.some(({ form }) => form === 'file') ? 'grown' : 'added';
    const on = says(sentence.words, '<whenAdded>') ? addition : undefined;
    // Every commit changes `*.go`.
    const isRoutine = patternsOf(slot.subjects).some(
      (each) => /^\*\*\/\*\.\w+$/.test(each) && (isSource(each) || isMarkdown(each)),
    );
    const kind = isDue && !isRoutine ? 'follow-up' : 'advice';
    return { kind, files: patternsOf(slot.subjects), on, unless, shown };
  });
}

function rule(sentence: Sentence, { folder }: Text): Reading[] {
  const { slots } = sentence;
  const [governed] = slotsThat(slots, '<governed>').filter(({ subjects }) => subjects.length > 0);
  const subjects = governed?.subjects ?? [];
  // Within a file or a folder, even a plain word is rare enough.
  const within = governed ? slots.slice(0, slots.indexOf(governed)).flatMap(({ code }) => code) : [];
  const banned = slotsThat(slots, '<notToUse>').flatMap(({ code }) => code.flatMap(distinctive));
  const names = [...banned, ...within.flatMap((code) => /^[^(]*\w[^(]*\(?/.exec(code) ?? [])];
  const [files, shown] = [patternsOf(subjects), [sentence]];
  if (names.length > 0) return [{ kind: 'rule', files, scope: files.length > 0 ? undefined : folder, names, shown }];
  const size = subjects.reduce((sum, each) => sum + each.size, 0);
  return files.length > 0 ? [{ kind: size > MOST_GOVERNED ? 'advice' : 'rule', files, shown }] : [];
}

function description(sentence: Sentence): Reading[] {
  const named = sentence.slots.filter(({ words, subjects }) => subjects.length > 0 && !says(words, '<inPassing>'));
  const subjects = subjectsIn(named).filter(({ form, size }) => size <= (form === 'file' ? 1 : MOST_DESCRIBED));
  // A bare entry of a list or a tree says nothing that an edit could make false.
  if (subjects.length === 0 || !/\p{L}/u.test(sentence.words)) return [];
  return [{ kind: 'description', files: patternsOf(subjects), shown: [sentence] }];
}

function slotsThat(slots: readonly Slot[], template: string): Slot[] {
  return slots.filter(({ words }) => says(words, template));
}

function subjectsIn(slots: readonly Slot[]): Subject[] {
  return slots.flatMap(({ subjects }) => subjects);
}

function patternsOf(subjects: readonly Subject[], except: readonly Subject[] = []): string[] {
  const left = except.flatMap(({ patterns }) => patterns);
  return [...new Set(subjects.flatMap(({ patterns }) => patterns))].filter((pattern) => !left.includes(pattern));
}

/** What "it" means after the sentence: the files with which it starts, or else the last that it is about. */
function topicOf({ slots }: Sentence): Subject[] {
  const own = slots.filter(({ subjects, words }) => subjects.length > 0 && !says(words, '<inPassing>|<whenChanged>'));
  return (own.find(({ words }) => /^\P{L}*¤/u.test(words)) ?? own.at(-1))?.subjects ?? [];
}

/** What to do instead often stands in the next sentence, or in a block below. */
function withRemedy(shown: readonly Sentence[]): Sentence[] {
  const last = shown.at(-1);
  const next = last?.paragraph[last.paragraph.indexOf(last) + 1] ?? last?.items[0];
  return next && (next.slots.length > 0 || says(next.words, '<byHand>|<editBan>') || last?.items[0] === next)
    ? [...shown, next]
    : [...shown];
}

/** `version` for "`version` in `package.json`". */
function namesIn({ slots, words }: Sentence, slot: Slot): string[] | undefined {
  const before = slots[slots.indexOf(slot) - 1];
  const names = [...slot.code, ...(before && says(before.words, '<heldByNext>') ? before.code : [])].flatMap(
    lastIdentifier,
  );
  if (says(words, '<versionWord>')) names.push('version', 'Version', 'VERSION', '__version__');
  return names.length > 0 ? names : undefined;
}

function lastIdentifier(code: string): string[] {
  return /\s/.test(code) ? [] : (code.match(/[A-Za-z_][\w-]+/g)?.slice(-1) ?? []);
}

/** The name as code writes it, unless it is a command, or a plain word that any comment could hold. */
function distinctive(code: string): string[] {
  const name = /^(?!\.\w+$)[@#.]?[A-Za-z_$][\w$.:!-]*(?:\(|$)/.exec(code)?.[0];
  return name && /[._:!(@]|.[A-Z]/.test(name) ? [name] : [];
}
