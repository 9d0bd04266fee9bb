// Finds a name followed by a version. It reads plain text, so that a hook can ask before it parses any Markdown.
import { cuePattern, says } from '../../../language/cues.js';
import type { Span } from '../../../text/edits.js';
import { plainSpaces } from '../../../text/encoding.js';
import { isLanguage, keyOf } from './names.js';
import { type Release, releaseOf } from './ranges.js';

/** The span is that of the version: `1.21+`, `^18 || >=20`. */
export interface VersionMention extends Span {
  kind: 'version';
  /** Where the word before the version starts, or the two that name a language: ".NET SDK". */
  nameStart: number;
  /** The keys of what it may be the version of, the longest first: `reactrouter`, `router`. */
  names: string[];
  /** Several for "18 or 20". Of a range, the first. */
  releases: Release[];
  /** Whether later releases will do. */
  isMinimum: boolean;
  /** It ends a path, as in `fiber/v2`. */
  isModulePath: boolean;
}

const ONE = String.raw`(?:(?:>=|≥|\^|~[>=]?|==) ?)?v?\d{1,4}(?:\.\d{1,4}){0,3}(?:\.x)?\+?`;
const JOINT = String.raw` ?(?:\\?\|\\?\||[-–/]|,(?= \d+(?:\.|,| or | and ))|,? or |,? and ) ?`;
const VERSION = `${ONE}(?:${JOINT}${ONE}){0,5}`;
const VERSIONS = new RegExp(String.raw`(?<![\d.])${VERSION}(?![\w%]|[.,:]\d|-[a-z])`, 'g');
const ONLY_VERSION = new RegExp(`^${VERSION}$`);
const OR_LATER = '^[*_`]* ?[(（]?<orLater>';

/** What may stand between a name and its version: marks, the edge of a table cell, the word "version". */
const GAP = String.raw`(?:[ \t*_\x60"':：|(（@\]]|\]\([^()\s]*\)|(?<= )[-–—] |<versionWord>)*$`;
const WORDS = /(?:[\w.#@/-]+ ){0,2}[\w.#@/-]*[a-z#\d]$/i;
const LOOK_BACK = 80;

export function versionsIn(written: string): VersionMention[] {
  const text = plainSpaces(written);
  return Array.from(text.matchAll(VERSIONS)).flatMap((match) => mentionAt(text, match.index, match[0]) ?? []);
}

export function isVersion(text: string): boolean {
  return ONLY_VERSION.test(text);
}

function mentionAt(text: string, start: number, written: string): VersionMention | undefined {
  const line = /[^\r\n]*$/.exec(text.slice(Math.max(0, start - LOOK_BACK), start))?.[0] ?? '';
  const isModulePath = line.endsWith('/') && /^v\d+$/.test(written);
  const gap = isModulePath ? '/' : (line.match(cuePattern(GAP))?.[0] ?? '');
  const words = WORDS.exec(line.slice(0, line.length - gap.length))?.[0].split(' ') ?? [];
  const last = words.at(-1) ?? '';
  // "Vue3" and "python3.12" have a version, and "sha256" has none.
  const isPartOfWord = gap === '' && /^v?\d+$/.test(written) && !/^[A-Z][a-z]+$/.test(last);
  if (!/[a-z]/i.test(last) || isPartOfWord) return undefined;

  const names = words.map((_, at) => words.slice(at).join(''));
  if (isModulePath) names.push(last.split('/').at(-1) ?? '');
  // Three parts are no coincidence, so a word may come between: "Yarn workspaces (v4.12.0)".
  if (gap.includes('(') && releaseOf(written).length > 2) names.push(...words.slice(-2, -1));
  const end = start + written.length;
  const lastTwo = words.slice(-2).join(' ');
  const isRange = /\||[-–]/.test(written);
  const releases = (written.match(/\d+(?:\.\d+)*/g) ?? []).map(releaseOf);
  return {
    kind: 'version',
    start,
    end,
    nameStart: start - gap.length - (isLanguage(keyOf(lastTwo)) && /^[\w.]+ /.test(lastTwo) ? lastTwo : last).length,
    names: names.map(keyOf),
    releases: isRange ? releases.slice(0, 1) : releases,
    isMinimum: isRange || /[>≥+]/.test(written) || says(text.slice(end, end + 20), OR_LATER),
    isModulePath,
  };
}
