import type { Document } from '../../markdown/document.js';
import { saysOfPath } from '../../language/stance/path-cues.js';
import { isLink, type PathMention } from './mentions.js';
import { sentenceAt, stanceAt } from '../../language/stance/stance.js';
import { type Around, clauseIn } from '../../language/stance/clauses.js';
import { passageAt } from '../../markdown/passages.js';

/** One name set against another shows a convention or a renaming. */
const MAPS_TO = /^ ?(?:→|->|=>) ?§/;

/**
 * `firm`: the text says that the path is there. `generated`: it says that a program writes the path, which need not
 * have run. `loose`: it reads as true either way, as an example or a place to write to does. `none`: it says that the
 * path is gone, unwanted, uncertain or in another project.
 */
export type Commitment = 'firm' | 'generated' | 'loose' | 'none';

export function commitmentTo(document: Document, mention: PathMention): Commitment {
  const { moods, clause, sentence } = stanceAt(document, mention.context ?? mention);
  if (moods.has('absent') || moods.has('hedged') || moods.has('wrong') || moods.has('foreign')) return 'none';
  if (moods.has('negated') && !saysOfPath(`${clause.before} ${clause.after}`, 'handling')) return 'none';
  // Nobody makes up a link or an import to show a pattern.
  if (isLink(mention)) return 'firm';
  const whole = `${sentence.before} § ${sentence.after}`;
  if (
    moods.has('example') ||
    MAPS_TO.test(sentence.after) ||
    saysOfPath(whole, 'elsewhere') ||
    saysOfPath(whole, 'local') ||
    isHistory(document, mention, sentence)
  )
    return 'loose';
  const isMade = saysOfPath(clause.before, 'making') || saysOfPath(clause.before, 'target');
  if (saysOfPath(whole, 'generated') || (isMade && moods.has('negated'))) {
    // Only what is committed needs a warning against editing it.
    return moods.has('negated') || saysOfPath(whole, 'handsOff') ? 'firm' : isMade ? 'loose' : 'generated';
  }
  return isMade || isListedAsOutput(document, mention, sentence) ? 'loose' : 'firm';
}

/** A record of what was done stays true when the path goes. */
function isHistory(document: Document, mention: PathMention, sentence: Around): boolean {
  const headings = passageAt(document, mention.start)?.headings ?? [];
  return (
    saysOfPath(sentence.before, 'past') || headings.some(({ prose }) => saysOfPath(prose.slice(0, 200), 'history'))
  );
}

/** Whether it starts an item under a line such as "The build produces:". */
function isListedAsOutput(document: Document, mention: PathMention, sentence: Around): boolean {
  const [lead] = mention.form === 'code' ? (passageAt(document, mention.start)?.leads ?? []) : [];
  if (!lead || /\p{L}/u.test(sentence.before.replace(/§ (?:and|or) /g, ''))) return false;
  return saysOfPath(/[^.。;；]*[:：][*_]*$/.exec(lead.prose.slice(-200))?.[0] ?? '', 'outputs');
}

/** Whether its sentence is about names that only look like paths: branches, routes, imports, naming patterns. */
export function isAmongOtherNames(document: Document, mention: PathMention): boolean {
  const sentence = sentenceOf(document, mention);
  return mention.form === 'code' && saysOfPath(`${sentence.before} ${sentence.after}`, 'otherName');
}

export function isPointedTo(document: Document, mention: PathMention): boolean {
  return saysOfPath(clauseIn(sentenceOf(document, mention)).before, 'pointing');
}

export function isCalledFolder(document: Document, mention: PathMention): boolean {
  const clause = clauseIn(sentenceOf(document, mention));
  return [clause.before, clause.after].some((words) => saysOfPath(words, 'folderWord'));
}

function sentenceOf(document: Document, mention: PathMention): Around {
  return sentenceAt(document, mention.context ?? mention);
}
