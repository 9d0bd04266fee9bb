// Which passages of a document are filler. Context excuses a fragment that needs the words around it to mean
// anything, and a line that is announced as an example. It does not excuse a sentence that only stands near specifics.
import type { List, RootContent } from 'mdast';
import type { Document } from '../../markdown/document.js';
import { isGeneralTitle } from '../statements/scope.js';
import { parentsOf, type Section, sectionsOf, type Statement } from '../statements/statements.js';
import type { Span } from '../../text/edits.js';
import { says } from '../cues.js';
import { splitSentences } from '../sentences.js';
import { type Filler, fillerIn, isGeneric } from './text.js';

/** A statement, or one sentence of it. */
export interface Excerpt {
  text: string;
  span: Span;
  statement: Statement;
}

/** A passage whose words are filler, and what stands around it. */
interface Candidate extends Excerpt {
  filler: Filler;
  /** The passage before its list, or before itself when it is in none. */
  leadIn?: Excerpt;
  /** Whether it is the first passage of its statement. */
  opens: boolean;
  /** Whether the sentence before it in its statement is no filler. */
  followsSpecifics: boolean;
  /** The next passage of the section, unless that is filler too. */
  specifics?: Excerpt;
  nextBlock?: RootContent;
  /** How many items of its list are wholly filler. */
  fillerItems: number;
}

const ENDS_SENTENCE = /[.!。！][*_]{0,3}$/;
const IN_BOLD = /^(\*\*|__).*\1[.!。！]?$/;

const EXCUSES = [isExample, isLeadIn, takesItsSubjectFromAbove, completesSpecifics, isStep];

export function fillerPassages(document: Document): Excerpt[] {
  return sectionsOf(document)
    .flatMap((section) => candidatesIn(document, section))
    .filter((candidate) => !EXCUSES.some((excuses) => excuses(candidate)));
}

function candidatesIn({ text: source }: Document, { statements, blocks }: Section): Candidate[] {
  const passages = statements.flatMap((statement): (Excerpt & { filler?: Filler })[] => {
    const whole = { text: statement.text, span: statement.span, statement, filler: fillerIn(statement.text) };
    const sentences = whole.filler ? [] : sentencesIn(source, statement);
    return sentences.length > 1 ? sentences.map((each) => ({ ...each, filler: fillerIn(each.text) })) : [whole];
  });
  const following = new Map<RootContent, RootContent | undefined>(blocks.map((block, at) => [block, blocks[at + 1]]));
  const lists = new Map<List, { leadIn?: Excerpt; fillerItems: number }>();
  for (const [index, { statement, text, filler }] of passages.entries()) {
    if (!statement.list) continue;
    const list = lists.get(statement.list) ?? { leadIn: passages[index - 1], fillerItems: 0 };
    if (filler && text === statement.text) list.fillerItems += 1;
    lists.set(statement.list, list);
  }
  return passages.flatMap(({ filler, ...passage }, index) => {
    if (!filler) return [];
    const { statement } = passage;
    const [previous, next] = [passages[index - 1], passages[index + 1]];
    return {
      ...passage,
      ...((statement.list && lists.get(statement.list)) ?? { leadIn: previous, fillerItems: 0 }),
      filler,
      opens: previous?.statement !== statement,
      followsSpecifics: previous?.statement === statement && !previous.filler,
      specifics: next?.filler ? undefined : next,
      nextBlock: following.get(statement.paragraph),
    };
  });
}

function sentencesIn(source: string, statement: Statement): Excerpt[] {
  const offset = statement.span.start;
  return splitSentences(source.slice(offset, statement.span.end), { cautious: true })
    .filter(({ text }) => text !== '')
    .map(({ text, start, end }) => ({
      text: text.replace(/\s+/g, ' '),
      span: { start: offset + start, end: offset + end },
      statement,
    }));
}

/** A quotation, or what a heading or a lead-in announces as an example. */
function isExample({ text, statement, leadIn, fillerItems }: Candidate): boolean {
  const { quoted, section, list, item } = statement;
  const above = [section.isTitle ? '' : section.title, ...parentsOf(statement).map((parent) => parent.text)];
  // The item before a list is no lead-in to it, unless the list is nested in that item.
  if (leadIn && (!list || !leadIn.statement.list)) above.push(leadIn.text);
  const announcesWording = (each: string): boolean => says(each, '<wordingSamples>');
  if (quoted || above.some(announcesWording) || (list && announcesWording(statement.text))) return true;
  // Benefits, and the answer to a question, describe the project and give no order.
  if (!ENDS_SENTENCE.test(text) && above.some((each) => says(each, '<features>|[?？]$'))) return true;
  // One line of filler at the end of a list of example commands is no example.
  const isTypical = !list || item === list.children[0] || fillerItems * 2 > list.children.length;
  const labels = above.filter((each) => !ENDS_SENTENCE.test(each));
  return isTypical && text === statement.text && labels.some((each) => says(each, '<samples>'));
}

/** "Keep it simple:" before its specifics. Without the colon, a sentence about code at large leads into nothing. */
function isLeadIn({ text, span, statement, filler, specifics, nextBlock }: Candidate): boolean {
  if (statement.introduces && span.end === statement.span.end) return true;
  if (filler === 'persona') return false;
  const goesOn = specifics?.statement.paragraph === statement.paragraph;
  if (specifics && (says(specifics.text, '^<explanation>') || (goesOn && IN_BOLD.test(text)))) return true;
  if (filler === 'whole') return false;
  const block = nextBlock?.type;
  return goesOn || block === 'code' || block === 'table' || (block === 'list' && specifics !== undefined);
}

/** "Be careful" after a warning or a condition, and a fragment that completes its lead-in or its heading. */
function takesItsSubjectFromAbove({ text, statement, filler, opens }: Candidate): boolean {
  const { section } = statement;
  const topics = parentsOf(statement).filter((parent) => namesATopic(parent.text));
  if (topics.length > 0 && /^\p{Ll}/u.test(text)) return true;
  if (filler !== 'persona' && topics.some(({ item }) => item === undefined) && !ENDS_SENTENCE.test(text)) return true;
  if (filler !== 'elliptic') return false;
  if (!opens || topics.some((topic) => topic.item !== undefined || says(topic.text, '<conditionalLeadIn>')))
    return true;
  return !ENDS_SENTENCE.test(text) && (topics.length > 0 || (!section.isTitle && namesATopic(section.title)));
}

/** "Pass the IDs with commas. Do not get them one at a time." */
function completesSpecifics({ text, filler, followsSpecifics }: Candidate): boolean {
  // A sentence that speaks of code at large refers back only by its object: "Keep it true when you change the code."
  const cue = filler === 'whole' ? '^[^ ]+ <referringBack>' : '<referringBack>|^<banNoun>';
  return followsSpecifics && filler !== 'persona' && says(text, cue);
}

/** In a numbered procedure, "test thoroughly" says when. A numbered list that is half filler is no procedure. */
function isStep({ statement: { list, section }, filler, fillerItems }: Candidate): boolean {
  if (filler === 'persona' || filler === 'whole' || !list) return false;
  if (!list.ordered && !says(section.title, '^<step> ?\\d')) return false;
  return (section.title === '' || !isGeneralTitle(section.title)) && fillerItems * 2 < list.children.length;
}

function namesATopic(title: string): boolean {
  return !isGeneralTitle(title) && !isGeneric(title);
}
