// What the sentence around a path says of it.
import { isCodeOrMedia } from '../../../text/file-kinds.js';
import type { Firmness } from '../../claim.js';
import type { Document } from '../../../markdown/document.js';
import { says, without } from '../../../language/cues.js';
import { mayBeDenied } from '../../../language/stance/doubts.js';
import { saysOfPath } from '../../../language/stance/path-cues.js';
import { isLink, type PathMention } from './mentions.js';
import { sentenceAt, type Stance, stanceAt } from '../../../language/stance/stance.js';
import { type Around, clauseIn } from '../../../language/stance/clauses.js';
import { passageAt } from '../../../markdown/passages.js';

/** One name set against another shows a convention or a renaming. */
const MAPS_TO = /^ ?(?:→|->|=>) ?§/;

/** What the sentence around a mention is asked. */
interface Wording extends Stance {
  document: Document;
  mention: PathMention;
  /** The whole sentence, with `§` in the mention's place. */
  whole: string;
}

/** People write scripts, so a sentence about building or installing does not make one an output. */
const isScript = ({ path }: PathMention): boolean =>
  /\.(?:sh|bash|zsh|ps1|bat|cmd)$/.test(path) || (/(?:^|\/)(?:scripts|tools|hack)\//.test(path) && isCodeOrMedia(path));

function isMade({ clause, mention }: Wording): boolean {
  if (saysOfPath(clause.before, 'making')) return true;
  // "The build logic is in P" points to P, unless P is of a kind that builds put out.
  const isSource = isCodeOrMedia(mention.path) && !/\.(?:[cm]?js|css|d\.ts|lock|png|svg)$/.test(mention.path);
  if (isScript(mention) || (isSource && saysOfPath(clause.before, 'pointing'))) return false;
  return saysOfPath(clause.before, 'target');
}

const isGenerated = (wording: Wording): boolean =>
  saysOfPath(wording.whole, 'generated') || (wording.moods.has('negated') && isMade(wording));

const FIRM: Firmness = { level: 'firm' };
/** A program writes the path, and need not have run. */
export const GENERATED: Firmness = { level: 'ambiguous', reason: 'The text says that a program writes it.' };
const weak = (reason: string): Firmness => ({ level: 'weak', reason });
const none = (reason: string): Firmness => ({ level: 'none', reason });

/** The first that fits decides. With none, the text says that the path is there. */
const WORDINGS: readonly (readonly [(wording: Wording) => boolean, Firmness])[] = [
  [({ moods }) => moods.has('absent'), none('The text says that it is gone.')],
  [({ moods }) => moods.has('hedged'), none('The text leaves open whether it exists.')],
  [({ moods }) => moods.has('wrong'), none('The text shows it as a mistake.')],
  [({ moods }) => moods.has('foreign'), none('The text places it in another project.')],
  // "Never edit P" claims P, and "never add P" does not.
  [
    ({ moods, clause }) => moods.has('negated') && !saysOfPath(`${clause.before} ${clause.after}`, 'handling'),
    none('The text forbids it.'),
  ],
  [
    ({ mention, sentence }) => isLink(mention) && says(sentence.before, '^\\W*<example>[:：] ?$'),
    { level: 'ambiguous', reason: 'The text gives it as an example of a link.' },
  ],
  // Otherwise nobody makes up a link or an import to show a pattern.
  [({ mention }) => isLink(mention), FIRM],
  [({ moods }) => moods.has('example'), weak('The text gives it as an example.')],
  [({ sentence }) => MAPS_TO.test(sentence.after), weak('The text sets it against another name.')],
  [({ whole }) => saysOfPath(whole, 'elsewhere'), weak('It may be in another repository.')],
  [({ whole }) => saysOfPath(whole, 'local'), weak('The text says that it is optional, or made on each machine.')],
  [isHistory, none('The text records past work.')],
  // Only what is committed needs a warning against editing it.
  [(each) => isGenerated(each) && (each.moods.has('negated') || saysOfPath(each.whole, 'handsOff')), FIRM],
  [isMade, weak('The text names it as something to make or write to.')],
  [isGenerated, GENERATED],
  [isListedAsOutput, weak('The text lists it among the things that are made.')],
  [
    ({ document, mention, sentence }) => mayBeDenied(document, mention.start, sentence),
    { level: 'ambiguous', reason: 'The text may not mean that it exists.' },
  ],
];

const known = new WeakMap<PathMention, Firmness>();

export function firmnessOf(document: Document, mention: PathMention): Firmness {
  let firmness = known.get(mention);
  if (!firmness) {
    const stance = stanceAt(document, mention.context ?? mention);
    const wording = { ...stance, document, mention, whole: `${stance.sentence.before} § ${stance.sentence.after}` };
    known.set(mention, (firmness = WORDINGS.find(([fits]) => fits(wording))?.[1] ?? FIRM));
  }
  return firmness;
}

/** A record of what was done stays true when the path goes. */
function isHistory({ document, mention, sentence }: Wording): boolean {
  const headings = passageAt(document, mention.start)?.headings ?? [];
  return (
    saysOfPath(sentence.before, 'past') || headings.some(({ prose }) => saysOfPath(prose.slice(0, 200), 'history'))
  );
}

/** Whether it starts an item under a line such as "The build produces:". */
function isListedAsOutput({ document, mention, sentence }: Wording): boolean {
  const [lead] = mention.form === 'code' && !isScript(mention) ? (passageAt(document, mention.start)?.leads ?? []) : [];
  if (!lead || /\p{L}/u.test(without(sentence.before, '§ <conjunction> '))) return false;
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
