// The section in which a lesson belongs.
import { type Document, spanOf } from '../../markdown/document.js';
import { generatedSpans } from '../../markdown/generated.js';
import { says } from '../../language/cues.js';
import { forbids, isProhibition, listsProhibitions } from '../../language/prohibition.js';
import { gistOf } from '../../language/statements/gist.js';
import { isGeneralTitle } from '../../language/statements/scope.js';
import { type Section, sectionsOf } from '../../language/statements/statements.js';
import { contentWords } from '../../language/statements/words.js';
import { shareTopic } from './topics.js';

const SCORES = { prohibitions: 4, titleWord: 3, topic: 2.5, general: 1.3, sameWords: 4, enough: 1.3 };

/** By its title, whatever the letter case, the numbering and the plural; else the only one whose title holds `name`. */
export function sectionNamed(document: Document, name: string): Section | undefined {
  const bare = (title: string): string => gistOf(title.replace(/^[#\s]*(?:[\d.]+\s)?/, '')).key;
  const sections = sectionsOf(document).filter(({ heading }) => heading);
  const exact =
    sections.find(({ title }) => title === name) ?? sections.find(({ title }) => bare(title) === bare(name));
  const partial = sections.filter(
    ({ title, isTitle }) => !isTitle && bare(name) !== '' && bare(title).includes(bare(name)),
  );
  return exact ?? (partial.length === 1 ? partial[0] : undefined);
}

/** Undefined when none fits. */
export function fittingSection(document: Document, lesson: string): Section | undefined {
  const sections = openSections(document, lesson);
  if (sectionsOf(document).every(({ heading, isTitle }) => !heading || isTitle)) return sections.at(-1);
  const words = [...contentWords(gistOf(lesson))];
  const [best] = sections
    .filter((section) => section.heading && (!section.isTitle || hasList(section)) && !isChecklist(section))
    .map((section) => ({ section, score: titleScore(section, lesson, words) + kinshipScore(section, words) }))
    .sort((a, b) => b.score - a.score);
  return best && best.score >= SCORES.enough ? best.section : undefined;
}

/** By the section's closest statement, since a long section holds any few words by chance. */
function kinshipScore({ statements }: Section, words: readonly string[]): number {
  const shares = statements.map(({ text }) => {
    const theirs = contentWords(gistOf(text));
    const shared = words.filter((word) => theirs.has(word)).length;
    return shared < 2 ? 0 : shared / Math.sqrt(words.length * theirs.size);
  });
  return SCORES.sameWords * shares.reduce((most, share) => Math.max(most, share), 0);
}

/** Those that could take the lesson. Under "Never", a lesson that forbids nothing would read as its opposite. */
export function openSections(document: Document, lesson: string): Section[] {
  const generated = generatedSpans(document.text);
  return sectionsOf(document).filter(({ heading, title }) => {
    const at = heading ? spanOf(heading).start : -1;
    if (generated.some(({ start, end }) => start < at && at < end)) return false;
    return isProhibition(lesson) || !listsProhibitions(title);
  });
}

function titleScore({ title, statements, isTitle }: Section, lesson: string, words: readonly string[]): number {
  if (isTitle) return SCORES.general;
  const isGeneral = isGeneralTitle(title) && !says(title, '<noRulesTitle>');
  const titleWords = contentWords(gistOf(title));
  const isOfProhibitions = listsProhibitions(title) || (isGeneral && statements.some(forbids));
  return (
    (isOfProhibitions && isProhibition(lesson) ? SCORES.prohibitions : 0) +
    (SCORES.titleWord * words.filter((word) => titleWords.has(word)).length) / Math.max(1, titleWords.size) +
    (shareTopic(title, lesson) ? SCORES.topic : 0) +
    (isGeneral ? SCORES.general : 0)
  );
}

function hasList({ blocks }: Section): boolean {
  return blocks.some(({ type }) => type === 'list');
}

function isChecklist({ statements }: Section): boolean {
  return (
    statements.length > 0 && statements.filter(({ text }) => /^\[[ x]\] /i.test(text)).length * 2 > statements.length
  );
}
