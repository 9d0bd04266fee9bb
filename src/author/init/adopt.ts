// Lines of the instructions that tie a rule or a command to a path, as the first notes of a map.
import { proseIn } from '../../markdown/passages.js';
import { CODE_SPAN } from '../../markdown/code-spans.js';
import { callsIn } from '../../markdown/calls.js';
import type { InstructionFile } from '../../instructions/discover.js';
import { parseMarkdown } from '../../markdown/document.js';
import { type PathMention, pathMentionsIn } from '../../claims/path/mentions.js';
import { placesOf } from '../../claims/path/places.js';
import { says } from '../../language/cues.js';
import { forbids, isProhibition } from '../../language/prohibition.js';
import { type Statement, statementsOf } from '../../language/statements/statements.js';
import type { Snapshot } from '../../repo/snapshot.js';
import { RUNNERS } from '../../runners/index.js';
import type { Span } from '../../text/edits.js';
import { partitionPoint, splitLines } from '../../text/lines.js';
import { matcher } from '../../text/patterns.js';
import type { NewRisk } from '../map-edits.js';
import { literal } from './folders.js';

const LONGEST = 320;
const EVIDENCE_LENGTH = 80;
/** A note about more of the repository than this would be shown at nearly every commit. */
const [WIDEST, FEW_FILES] = [0.25, 20];
/** An order at the start of a clause. */
const ORDERS = '(?:^\\W*|[.,;:→] )<upkeep>\\s';
/** In a listing, what follows the name says what it does: "`sync.sh` - Update the mirrors". */
const LISTED = `^\\**(?:${CODE_SPAN})[\\s*]*[-–—:：][\\s*]*<taskSummary>\\s[^\`.;]*\\.?$`;
/** With a command: "written by `make x`", "Schema (`db/`): `make y`". */
const LEADS_TO_COMMAND = '<leadsToCommand>|[:：]\\W*$';
/** Bold marks and link targets. The groups are what stays: a code span, a link's text. */
const MARKUP = new RegExp(String.raw`(${CODE_SPAN})|\*\*|\[([^[\]]*)\]\([^()]*\)`, 'g');
const PROGRAMS = /^(?:go|cargo|uv|poetry|pytest|python3?|node|docker|bash|sh|\.\/.+)$/;

export function notesIn(files: readonly InstructionFile[], snapshot: Snapshot): NewRisk[] {
  const notes = files.filter(({ obstacle }) => !obstacle).flatMap((file) => notesOfFile(file, snapshot));
  return [...new Map(notes.map((note) => [`${note.text}\0${note.files}`, note])).values()];
}

function notesOfFile(file: InstructionFile, snapshot: Snapshot): NewRisk[] {
  const document = parseMarkdown(file.text);
  const mentions = pathMentionsIn(document).filter(
    ({ form, path }) => form === 'code' || form === 'link' || (form === 'text' && /\w\/[\w*]/.test(path)),
  );
  const commands = callsIn(document)
    .filter(
      ({ program: { text }, args }) =>
        args.length > 0 && (PROGRAMS.test(text) || RUNNERS.some(({ program }) => program === text)),
    )
    .map(({ program }) => program)
    .sort((a, b) => a.start - b.start);

  return statementsOf(document).flatMap((statement) => {
    const { text, span, introduces } = statement;
    const words = proseIn(document, span);
    const givesCommand = within(commands, span).length > 0 && says(words, LEADS_TO_COMMAND);
    const givesOrder = says(words, ORDERS) && !says(text, LISTED);
    if (
      introduces ||
      text.length > LONGEST ||
      !(forbids(statement) || says(words, '<obligation>|<duty>') || givesOrder || givesCommand)
    )
      return [];
    const subjects = withoutPointers(within(mentions, span), file.text, span);
    const patterns = [...new Set(subjects.flatMap((mention) => patternFor(mention, file, snapshot)))];
    if (patterns.length === 0) return [];
    const contains = (splitLines(file.text.slice(span.start, span.end))[0] ?? '')
      .slice(0, EVIDENCE_LENGTH)
      .replace(/[\uD800-\uDBFF]$/, '')
      .trim();
    return [{ text: noteText(statement), files: patterns, evidence: [{ file: file.path, contains }] }];
  });
}

function withoutPointers(mentions: readonly PathMention[], text: string, statement: Span): PathMention[] {
  let pointer: PathMention | undefined;
  return mentions.filter((mention) => {
    const continues =
      pointer && /^\W*(?:(?:and|or)\W+)?$/.test(text.slice(pointer.end, mention.start).replace(/\[[^[\]]*\]\($/, ''));
    const before = text.slice(Math.max(statement.start, mention.start - 20), mention.start);
    pointer = continues || says(before, '<furtherReading>\\W{0,4}$') ? mention : undefined;
    return !pointer;
  });
}

function within<T extends Span>(sorted: readonly T[], { start, end }: Span): T[] {
  const indexOf = (offset: number): number => partitionPoint(sorted, (each) => each.start < offset);
  return sorted.slice(indexOf(start), indexOf(end));
}

/** An item under "Never" would say the opposite without its heading. */
function noteText(statement: Statement): string {
  const plain = (text: string): string => text.replace(MARKUP, '$1$2');
  const lead =
    forbids(statement) && !isProhibition(statement.text)
      ? (statement.parent?.text ?? statement.section.title)
      : undefined;
  return lead === undefined ? plain(statement.text) : `${plain(lead).replace(/[:：]$/, '')}: ${plain(statement.text)}`;
}

/** None for a name that could mean several places, for a document, and for a folder that holds much of the repository. */
function patternFor(mention: PathMention, file: InstructionFile, snapshot: Snapshot): string[] {
  const places = placesOf(snapshot, file, mention);
  const path = places[0]?.path;
  if (!path || places.length > 1 || path === file.path || (mention.form === 'link' && path.endsWith('.md'))) return [];
  const isFolder = snapshot.kind(path) === 'folder';
  if (!isFolder) return [literal(path)];
  if (!mention.path.includes('/')) return [];
  // A mention ends before its first wildcard.
  const glob = mention.pattern
    ? /^[\w.*/-]*\*[\w./-]*/.exec(file.text.slice(mention.end, mention.end + 40))?.[0]
    : undefined;
  const pattern = `${literal(path)}/${glob && glob.split('*').length <= 5 ? glob : '**'}`;
  const size = snapshot.files(path).filter(matcher([pattern])).length;
  return size > 0 && size <= Math.max(FEW_FILES, snapshot.files().length * WIDEST) ? [pattern] : [];
}
