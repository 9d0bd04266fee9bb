// Finds the numbers of a text, and the words that say what each is. It reads plain text, so that a hook can ask before
// it parses any Markdown.
import { cuePattern, says } from '../../../language/cues.js';
import type { Span } from '../../../text/edits.js';
import { plainSpaces } from '../../../text/encoding.js';
import { isLanguage, keyOf, stemsOf } from './names.js';
import { type Release, releaseOf } from './values.js';

/** The span is that of the value: `1.21+`, `^18 || >=20`, `4100`. */
export interface Mention extends Span {
  kind: 'version' | 'setting';
  /** Where the word before it starts, or the two of ".NET SDK". */
  nameStart: number;
  /** The keys of what it may be the version of, the longest first: `reactrouter`, `router`. */
  names: string[];
  /** The words around it, by which a setting is known. */
  near: Set<string>;
  stems: Set<string>;
  /** Several for "18 or 20", and for seconds. Of a range, the first. */
  releases: Release[];
  /** Whether later releases will do. */
  isMinimum: boolean;
  /** It ends a path, as in `fiber/v2`. */
  isModulePath: boolean;
}

const ONE = String.raw`(?:(?:>=|≥|\^|~[>=]?|==) ?)?v?\d+(?:(?:,\d{3})+|(?:\.\d+){0,3})(?:\.x)?\+?`;
const JOINT = String.raw` ?(?:\\?\|\\?\||[-–/]|,(?= \d+(?:\.|,| or | and ))|,? or |,? and ) ?`;
const VALUE = `${ONE}(?:${JOINT}${ONE}){0,5}`;
/** Not the number of a list item or of an issue. */
const VALUES = new RegExp(String.raw`(?<![\d.#])(?!(?<=^[ \t#]{0,8})\d+[.)] )${VALUE}(?![.,]?\d)`, 'gm');
const ONLY_VALUE = new RegExp(`^${VALUE}$`);

/** What may stand between a name and its version: marks, the edge of a table cell, the word "version". */
const GAP = String.raw`(?:[ \t*_\x60"':：=|(（@\]]|\]\([^()\s]*\)|(?<= )[-–—] |<versionWord>(?: is)?)*$`;
const WORDS = /(?:[\w.#@/-]+ ){0,2}[\w.#@/-]*[a-z#\d]$/i;
const NEAR = 80;
/** A table that speaks of ports gives them bare. */
const PORTS_WITHIN = 600;

export const isValue = (text: string): boolean => ONLY_VALUE.test(text);

/** With `starts`, only those that hold one of these numbers. */
export function mentionsIn(written: string, starts?: ReadonlySet<number>): Mention[] {
  const text = plainSpaces(written);
  return Array.from(text.matchAll(VALUES)).flatMap(({ 0: value, index }) =>
    !starts || releasesIn(value).some(([first = 0]) => starts.has(first)) ? (mentionAt(text, index, value) ?? []) : [],
  );
}

const releasesIn = (value: string): Release[] => (value.match(/\d+(?:\.\d+|,\d{3})*/g) ?? []).map(releaseOf);

function mentionAt(text: string, start: number, written: string): Mention | undefined {
  const end = start + written.length;
  const before = /[^\r\n]*$/.exec(text.slice(Math.max(0, start - NEAR), start))?.[0] ?? '';
  const after = /^[^\r\n]*/.exec(text.slice(end, end + NEAR))?.[0] ?? '';
  const isModulePath = before.endsWith('/') && /^v\d+$/.test(written);
  const gap = isModulePath ? '/' : (before.match(cuePattern(GAP))?.[0] ?? '');
  const words = WORDS.exec(before.slice(0, before.length - gap.length))?.[0].split(' ') ?? [];
  const last = words.at(-1) ?? '';
  const isPlain = /^[\d,]+$/.test(written);
  // "Vue3" and "python3.12" have a version. "sha256", "utf-8" and "spec 007" have none.
  if (/^0\d/.test(written) || (isPlain && /[\w/-]$/.test(before) && !/^[A-Z][a-z]+$/.test(last))) return undefined;

  const [first = [], ...others] = releasesIn(written);
  // A factor in a formula is no version either.
  const hasUnit = /^(?:[\w%]|-[a-z]| [*×] )/.test(after);
  // `rgba(60, 60, 67)` is a call.
  const names = hasUnit || /\w\($/.test(before) ? [] : words.map((_, at) => words.slice(at).join(''));
  if (isModulePath) names.push(last.split('/').at(-1) ?? '');
  // Three parts are no coincidence, so words may come between: "Yarn workspaces (v4.12.0)", "Current version: 3.9.0".
  const isAlone =
    /(?:^|\. )[*_` ]*$/.test(before) && (/^[*_`. ]*$/.test(after) || says(after.slice(0, 20), '<latest>'));
  const isOwn =
    says(gap, '<versionWord>') ||
    (written.startsWith('v') && (isAlone || says(before, '^\\W*<latest>[^.:：]{0,20}[:：]\\W*$')));
  if (first.length > 2) names.push(...words.slice(0, -1), ...(isOwn ? ['version'] : []));

  const near = `${before.replace(/.*[.;。] /, '')} ${after.replace(/[.;。] .*/, '')}`;
  const isPort =
    /^\d{4,5}$/.test(written) &&
    (says(before, '(?:<port>[^\\d.;]{0,20}|(?:localhost|\\.0\\.[01]|[ (`]):)$') ||
      (/^[*`]* *[|)]/.test(after) && says(text.slice(Math.max(0, start - PORTS_WITHIN), start), '<port>')));
  const implied = `${isPort ? 'port' : ''} ${says(near, '<lineWidth>') ? 'line length len width print column' : ''}`;
  const isRange = /\||[-–]/.test(written);
  const inMilliseconds = /^[ -]?s(?:ec(?:ond)?s?)?\b/.test(after) ? [[(first[0] ?? 0) * 1000]] : [];
  const isNamed =
    (/[A-Z]/.test(last) || isLanguage(last)) && !/_/.test(last) && !isPort && !says(near, '<limit>|<lineWidth>');
  return {
    kind: !hasUnit && (!isPlain || isNamed) ? 'version' : 'setting',
    start,
    end,
    nameStart: start - gap.length - (last === 'SDK' ? words.slice(-2).join(' ') : last).length,
    names: names.map(keyOf),
    near: new Set(near.split(/[^\w-]+/)),
    stems: new Set(stemsOf(`${near.replace(/\bports?\b/gi, '')} ${implied}`)),
    releases: [first, ...(isRange ? [] : others), ...inMilliseconds],
    isMinimum: isRange || /[>≥+]/.test(written) || says(after.slice(0, 20), '^[*_`]* ?[(（]?<orLater>'),
    isModulePath,
  };
}
