// What one sentence asks, and of which files. A path that it names only in passing is no subject.
import { says, without } from '../language/cues.js';
import { hasFileExtension, isAnyLockfile, isMarkdown } from '../text/file-kinds.js';
import { isDocs } from '../text/file-roles.js';
import { inFolder } from '../text/paths.js';
import { patternFor } from '../text/patterns.js';
import type { Text } from '../texts/index.js';
import { codeRule, withoutArguments } from './code-rules.js';
import type { Reading, Sentence, Slot } from './sentences.js';
import type { Subject } from './subjects.js';

/** A rule for more files than this, with no name to narrow it, would come up on most commits. */
const MOST_GOVERNED = 10;
/** A sentence about a larger folder says little of any one file in it. */
const MOST_DESCRIBED = 5;
const MOST_SIDES = 4;
/** A longer sentence explains a design, and the order in it has conditions that no commit shows. */
const LONGEST_ORDER = 250;

/** Of the first kind that fits. A pair gives one for each side. */
export function readingsOf(sentence: Sentence, file: Text): Reading[] {
  for (const read of [handsOff, oldMigrations, inStep, followUp, rule, codeRule, description]) {
    const readings = read(sentence, file);
    const isTooLong = ({ kind }: Reading): boolean =>
      (kind === 'follow-up' || kind === 'rule') && sentence.text.length > LONGEST_ORDER;
    if (readings.length > 0) return readings.map((each) => (isTooLong(each) ? { ...each, kind: 'advice' } : each));
  }
  return [];
}

const isDependencyManifest = (path: string): boolean =>
  /(?:^|\/)(?:package\.json|composer\.json|(?:pyproject|Cargo|Project)\.toml|go\.mod|Gemfile|pom\.xml)$/.test(path);
const slotsThat = (slots: readonly Slot[], cues: string): Slot[] => slots.filter(({ words }) => says(words, cues));
const subjectsIn = (slots: readonly Slot[]): Subject[] => slots.flatMap(({ subjects }) => subjects);
const isWide = (subjects: Subject[]): boolean => subjects.reduce((sum, { size }) => sum + size, 0) > MOST_GOVERNED;
const namedIn = ({ slots }: Sentence): Subject[] =>
  slots.flatMap(({ words, subjects }) => (subjects.length > 0 && !says(words, '<inPassing>') ? subjects : []));
const isProse = ({ patterns }: Subject): boolean => patterns.every((each) => isMarkdown(each) || isDocs(each));

function handsOff(sentence: Sentence): Reading[] {
  const { slots, words, paragraph, lead, heading } = sentence;
  const earlier = paragraph.slice(0, paragraph.indexOf(sentence) + 1);
  const folders = subjectsIn(slotsThat(slots, '<holdsGenerated>')).filter(({ form }) => form !== 'file');
  let [subjects, shown] = [[...subjectsIn(slotsThat(slots, '<notToEdit>|<programWritten>')), ...folders], [sentence]];
  if (subjects.length === 0 && pointsBack(sentence)) {
    const home = [...earlier.slice(-3).reverse(), lead, heading].find((each) => each && topicOf(each).length > 0);
    if (home) [subjects, shown] = [topicOf(home), [...new Set([home, sentence])]];
  }
  const title = lead ?? heading;
  if (subjects.length === 0 && title && earlier.length === 1 && /^\P{L}*§(?! [a-z])/u.test(words)) {
    const isBanList = topicOf(title).length === 0 && says(title.words, '<editBan>|<editBanTitle>');
    if (isBanList) [subjects, shown] = [topicOf(sentence), [title, sentence]];
  }
  if (subjects.length === 0 || says(words, '<partlyByHand>')) return [];
  const isOutput = [...shown, ...paragraph].some((each) => says(each.words, '<byHand>'));
  const unless = patternsOf(subjectsIn(paragraph.flatMap((each) => each.slots)), subjects);
  const files = patternsOf(subjects);
  const isOfLines = subjectsIn(slotsThat(slots, '<partOf>')).some((it) => it.form === 'file' && subjects.includes(it));
  // No commit shows anyone's leave.
  const mayBeAllowed = shown.some((each) => says(each.words, '<unlessAllowed>'));
  // A ban on what people edit every day is about a few of its lines too.
  const isDaily = files.some(isDependencyManifest) || (!isOutput && subjects.some(({ isMost }) => isMost));
  const kind = isOfLines || isDaily || mayBeAllowed ? 'advice' : 'hands-off';
  return [{ kind, files, on: 'modified', isOutput, unless, shown: withRemedy(shown) }];
}

function oldMigrations(sentence: Sentence, { folder }: Text): Reading[] {
  if (!says(sentence.words, '<oldMigrations>')) return [];
  const files = ['*', '*/*'].map((end) => inFolder(patternFor(folder), `**/{migrat*,drizzle,versions}/*{0,1,2}${end}`));
  return [{ kind: 'hands-off', files, on: 'modified', shown: withRemedy([sentence]) }];
}

/** It forbids to edit "it", or calls the files of the sentence before by the name of their folder. */
function pointsBack(sentence: Sentence): boolean {
  if (says(sentence.words, '<editBan>')) return sentence.slots.length > 0 || !says(sentence.words, '<ownSubject>');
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
  const sidesIn = (shown: readonly Sentence[]): Subject[] =>
    shown.flatMap(namedIn).filter(({ form, patterns }) => form !== 'absent' && !patterns.some(isAnyLockfile));
  const before = paragraph[paragraph.indexOf(sentence) - 1];
  const withBefore = before && slots.length === 0 ? [before, sentence] : [];
  const wider = items.length > 0 && items.length <= MOST_SIDES ? [sentence, ...items] : withBefore;
  const shown = sidesIn([sentence]).length > 1 ? [sentence] : wider;
  const sides = sidesIn(shown);
  const names = namesOf(shown).filter((name) => sides.length === 2 || /version/i.test(name));
  // Documents follow the code, and are often mended alone.
  return (sides.every(isProse) ? sides : sides.filter((side) => !isProse(side))).flatMap((side): Reading | [] => {
    const unless = patternsOf(sides, [side]);
    // Of many files, or of a folder, not all change with each other.
    const sign = names.length > 0 ? { names } : { twins: unless, isVague: sides.length > 2 || side.form !== 'file' };
    return unless.length > 0 ? { kind: 'follow-up', files: side.patterns, ...sign, unless, shown } : [];
  });
}

function followUp(sentence: Sentence, { folder }: Text): Reading[] {
  const items = sentence.type === 'heading' || /[:：]$/.test(sentence.words) ? sentence.items : [];
  const [first] = items;
  const givesCode = first?.type === 'code' || /^\P{L}*§/u.test(first?.words ?? '');
  // Under "If you change", an item starts with the files and goes on to what they call for.
  const title = sentence.columns ?? sentence.lead ?? sentence.heading;
  const isCase = title !== undefined && sentence.paragraph[0] === sentence && says(title.words, '<changeTitle>');
  const cases = isCase
    ? sentence.slots.slice(0, 1).filter(({ words }) => /^\|?[^:：→|]*¤[^§]*[:：→|—–]/.test(words))
    : [];
  const shown = [...(title && cases.length > 0 ? [title] : []), sentence, ...items];
  return [...new Set([...cases, ...slotsThat(sentence.slots, '<whenChanged>')])].flatMap((slot): Reading | [] => {
    const isDue =
      (cases.includes(slot) && sentence.slots.length > 1) ||
      (givesCode && /¤ ?[:：]?$/.test(slot.words)) ||
      [sentence.words, first?.words ?? ''].some((words) => says(words, '<followUp>'));
    const named = subjectsIn([...shown, ...sentence.paragraph].flatMap(({ slots }) => slots));
    const [files, unless] = [patternsOf(slot.subjects), patternsOf(named, slot.subjects)];
    if (slot.subjects.length === 0) {
      const next = sentence.slots[sentence.slots.indexOf(slot) + 1];
      const homes = says(slot.words, '<heldByNext>') ? patternsOf(next?.subjects ?? []) : [];
      const names = slot.code.flatMap(homes.length > 0 ? lastIdentifier : distinctive);
      if (names.length === 0 || !isDue) return [];
      return { kind: 'follow-up', files: homes, scope: homes.length > 0 ? undefined : folder, names, unless, shown };
    }
    const addition = slot.subjects.some(({ form }) => form === 'file') ? 'grown' : 'added';
    const on = says(sentence.words, '<whenAdded>') ? addition : undefined;
    // A wide rule needs a command to be worth a line, and the widest needs a file that shows when it was kept.
    const canBeKept = unless.length > 0 || on === 'added' || says(sentence.words, '<companion>');
    const givesCommand = items.length > 0 || sentence.slots.some(({ code }) => code.length > 0);
    const isRoutine = !canBeKept && (givesCommand ? slot.subjects.some(({ isMost }) => isMost) : isWide(slot.subjects));
    // A check leaves nothing in the commit, and may well have been run.
    const onlyChecks =
      shown.every(({ words }) => !says(words, '<writing>|<demanding>')) &&
      shown.some(({ text }) => says(text, '<checking>'));
    const kind = isDue && !isRoutine && !onlyChecks ? 'follow-up' : 'advice';
    const topic = !on && says(slot.words, '<partOf>') ? termsOf(sentence) : undefined;
    const isVague = !!topic || !shown.some(({ text }) => says(text, '<writing>|<companion>'));
    // "Update that file too" is due when that file has to do with what changed.
    const twins = !on && !givesCommand && unless.length > 0 && !says(`${unless}`, '<companion>') ? unless : undefined;
    return { kind, files, on, isVague, topic, twins, unless, shown };
  });
}

function rule(sentence: Sentence): Reading[] {
  const { slots } = sentence;
  const [governed] = slotsThat(slots, '<governed>').filter(({ subjects }) => subjects.length > 0);
  if (!governed) return [];
  const { subjects } = governed;
  // Within a file or a folder, even a plain word is rare enough.
  const within = slots.slice(0, slots.indexOf(governed)).flatMap(({ code }) => code);
  const names = within.flatMap((code) => /^[^(]*[a-z][^(]*\(?/i.exec(code) ?? []);
  const [files, shown] = [patternsOf(subjects), [sentence]];
  if (names.length > 0) return [{ kind: 'rule', files, names, shown }];
  const isDaily = isWide(subjects) || files.some(isDependencyManifest);
  // "`a` must never retry" is about its design, which few edits of it put in question.
  const isDesign = governed === slots[0] && /^\P{L}*§/u.test(sentence.words);
  const [unless, topic] = [patternsOf(subjectsIn(slots), subjects), termsOf(sentence)];
  return [{ kind: isDaily || isDesign ? 'advice' : 'rule', files, isVague: true, topic, unless, shown }];
}

function description(sentence: Sentence): Reading[] {
  const subjects = namedIn(sentence).filter(({ form, size }) => size <= (form === 'file' ? 1 : MOST_DESCRIBED));
  // A bare entry of a list or a tree says nothing that an edit could make false.
  if (subjects.length === 0 || !/\p{L}/u.test(sentence.words)) return [];
  return [{ kind: 'description', files: patternsOf(subjects), shown: [sentence] }];
}

function patternsOf(subjects: readonly Subject[], except: readonly Subject[] = []): string[] {
  const left = except.flatMap(({ patterns }) => patterns);
  return [...new Set(subjects.flatMap(({ patterns }) => patterns))].filter((pattern) => !left.includes(pattern));
}

/** What "it" means after the sentence: the files with which it starts, or else the last that it is about. */
function topicOf({ slots }: Sentence): Subject[] {
  const own = slots.filter(
    ({ subjects, words }) => subjects.length > 0 && !says(words, '<inPassing>|<whenChanged>|<editBan>.*¤'),
  );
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

/** The identifiers in its code spans. A rule about "the version" in a manifest is not about its other lines. */
function namesOf(shown: readonly Sentence[]): string[] {
  const names = shown.flatMap(({ slots }) => slots.flatMap(({ code }) => code.flatMap(lastIdentifier)));
  return shown.some(({ words }) => says(words, '<versionWord>')) ? [...names, 'version'] : names;
}

/** Those, and its plain words in the singular. */
function termsOf(sentence: Sentence): string[] {
  return [...namesOf([sentence]), ...(without(sentence.words, '<noTopic>').match(/[a-z]{4,}?(?=s?\b)/gi) ?? [])];
}

function lastIdentifier(code: string): string[] {
  return /\s/.test(code) ? [] : (code.match(/[A-Za-z_][\w-]+/g)?.slice(-1) ?? []);
}

/** The name as code writes it, unless it is a command, a file, or a plain word that any comment could hold. */
function distinctive(code: string): string[] {
  const isName = /^(?!\.\w+$)[@#.]?[A-Za-z_$][\w$.:!-]*(?:\(|$)/.test(code) && !hasFileExtension(code);
  return isName && /[._:!(@]|.[A-Z]/.test(code) ? [withoutArguments(code)] : [];
}
