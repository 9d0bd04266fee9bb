// A document's file name, and the line that stays behind to say when to read it.
import { isVagueTitle, type Signposts } from '../../language/signposts.js';
import { type Section, sectionsAbove } from '../../markdown/outline.js';
import { shortened } from '../../text/wording.js';
import type { Move } from './moves.js';
import { plainTitle } from './occasions.js';
import { bareTitle } from './source.js';

type Moves = readonly [Move, ...Move[]];

const [MOST_WORDS, MOST_PARTS, LONGEST_TITLE] = [4, 8, 50];

/** What the moves have in common: "setup", or with troubleshooting beside it, "development". */
export function subjectOf(moves: Moves): string {
  const [{ occasion }] = moves;
  return moves.every((move) => move.occasion.name === occasion.name) ? occasion.name : occasion.document;
}

/** The first name that is not taken. Names are ASCII, since git shows others as octal escapes. */
export function documentName(moves: Moves, isTaken: (name: string) => boolean): string {
  const [{ occasion, section }] = moves;
  const title = bareTitle(section.title);
  const isOneSubject = moves.length === 1 && occasion.name === 'reference' && !isVagueTitle(title);
  const stems = [isOneSubject ? title : '', subjectOf(moves), occasion.document, title]
    .map(
      (text) =>
        plainTitle(text)
          .toLowerCase()
          .match(/\b(?!(?:an?|the|and|new|how|to)\b)\w+|[^\P{L}a-z]/gu) ?? [],
    )
    .filter(({ length }) => length <= MOST_WORDS)
    .map((words) => words.join('-').slice(0, 60))
    .filter((stem) => /^[\w-]+$/.test(stem));
  for (let number = 1; ; number++) {
    const names = stems.map((stem) => `${stem}${number > 1 ? `-${number}` : ''}.md`);
    const free = names.find((name) => !isTaken(name));
    if (free) return free;
  }
}

/** `path` is written as the reader is to type it. */
export function pointerTo(path: string, moves: Moves, language: Signposts): string {
  const whens = [...new Set(moves.flatMap(({ occasion }) => occasion.when ?? []))].sort();
  const isGeneral = whens.length > 1 && moves[0].occasion.document === 'architecture';
  const files = [...new Set(moves.flatMap(({ occasion }) => occasion.files ?? []))].map((each) => `\`${each}\``);
  const when =
    files.length > 0 ? [language.whenChanging(files)] : isGeneral ? [language.topics.reference.when ?? ''] : whens;
  const [{ section: head, parts }] = moves;
  const topOf = (section: Section): Section => sectionsAbove(section).find(({ parent }) => parent === head) ?? section;
  const sections = moves.length > 1 ? moves.map(({ section }) => section) : parts.map(({ section }) => topOf(section));
  const titles = [
    ...new Set(
      sections
        .filter((each) => !each.isTitle && (moves.length > 1 || each !== head))
        .map(({ title }) => plainTitle(bareTitle(title))),
    ),
  ]
    .filter((title) => title !== '' && !when.some((each) => each.toLowerCase().includes(title.toLowerCase())))
    .filter((title, _, all) => all.length <= MOST_PARTS || !isVagueTitle(title))
    .map((title) => shortened(title, LONGEST_TITLE));
  const shown = titles.length > MOST_PARTS ? [...titles.slice(0, MOST_PARTS), '…'] : titles;
  return language.pointer(when, `\`${path}\``, new Set(sections).size > 1 ? shown : []);
}
