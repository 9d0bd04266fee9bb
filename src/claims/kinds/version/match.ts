// Whether a number in a text is one that a file sets. The commoner the number, the closer the words must agree.
import { holdsPins, VERSION_FILES } from '../../../manifests/pins/files.js';
import type { Change } from '../../../repo/change/change.js';
import { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { isSource } from '../../../text/file-kinds.js';
import { splitLines } from '../../../text/lines.js';
import { onceForEachText } from '../../../text/once.js';
import { nameOf } from '../../../text/paths.js';
import type { Mention } from './mentions.js';
import { keyOf, namesOf, partsOf, stemsOf, tellingPartsOf } from './names.js';
import {
  formerOf,
  isConfig,
  mayBeSet,
  type Release,
  replacedValues,
  settingOf,
  type Value,
  valuesInLine,
} from './values.js';

export interface PlacedValue extends Value {
  file: string;
  /** The words that may name it, the nearest last. */
  keys: string[];
  /** Its line says only "version", as that of the project itself does. */
  isBare: boolean;
}

const TOOL_OF_FILE: Record<string, string> = { ...VERSION_FILES, 'global.json': 'dotnet-sdk' };
const TOKEN = /@?[A-Za-z_][\w./-]*/g;
const BEFORE_PORT =
  /(?:(?<![A-Za-z])(?:port|PORT)|Port|\b[lL]isten\w*|EXPOSE)(?![a-z])|(?:host|["']):$|\s-p[ =]$|^\W*$/;
/** A line that says only "version" takes its name from so many lines above, as in a pom or a workflow. */
const LINES_ABOVE = 3;
const NAME_ABOVE = /(?<=\b(?:name|uses|artifactId)\W+|^\[.*\.)@?\w[\w./-]*/;

const valuesInText = onceForEachText((text) =>
  (text.includes('\0') ? [] : splitLines(text)).flatMap((line, at, lines) =>
    valuesInLine(line, at === 0).map((value) => {
      const keys: string[] = value.label.match(TOKEN) ?? [];
      const isUnnamed = keys.every((key) => tellingPartsOf(key).length === 0);
      const isBare = isUnnamed && /version/i.test(value.label);
      const above = isBare ? lines.slice(Math.max(0, at - LINES_ABOVE), at) : [];
      keys.push(...above.flatMap((each) => NAME_ABOVE.exec(each) ?? []));
      if (/^\d{4,5}$/.test(value.written) && BEFORE_PORT.test(value.label)) keys.push('PORT');
      return { ...value, keys, isUnnamed, isBare };
    }),
  ),
);

export function valuesIn(snapshot: Snapshot, file: string): PlacedValue[] {
  return snapshot.memo(`values in ${file}`, () => {
    const name = nameOf(file);
    const tool = TOOL_OF_FILE[name] ?? /^\.?(.+)[-_](?:version|toolchain)\b/.exec(name)?.[1];
    const values = valuesInText(snapshot.text(file) ?? '').filter((value) => mayBeSet(file, value));
    const named = tool ? { keys: [tool], isBare: false } : { isBare: /^version(?:\.txt)?$/i.test(name) };
    return values.map((value) => ({ ...value, file, ...(value.isUnnamed && (tool || named.isBare) && named) }));
  });
}

const wordsOfKey = onceForEachText((key) => ({
  names: namesOf(key),
  parts: tellingPartsOf(key),
  stems: stemsOf(key),
  isCompound: partsOf(key).length > 1,
}));

/**
 * The words by which an index finds the value; `closeness` decides. A mention must hold every stem of a setting's
 * name, so one of them will do. Stems start with `~`.
 */
export function wordsOf({ keys, isBare }: PlacedValue): string[] {
  const names = keys.flatMap((key) => [...wordsOfKey(key).names, ...wordsOfKey(key).parts]);
  const stems = keys.flatMap((key) => key.split(/[./]/)).map((key) => `~${wordsOfKey(key).stems.at(-1) ?? ''}`);
  return [...new Set([...names, ...stems, ...(isBare ? ['version'] : [])])];
}

/** 2: the text calls the value by its name. 1: by parts of it, as "Symfony 7.3" does `symfony/console`. 0: by neither. */
export function closeness(mention: Mention, value: PlacedValue): number {
  const [{ kind, names, releases }, { file, written, label, keys }] = [mention, value];
  if (mention.isModulePath && nameOf(file) !== 'go.mod') return 0;
  const isNamedBy = (how: 'names' | 'parts'): boolean =>
    keys.some((key) => wordsOfKey(key)[how].some((word) => names.includes(word)));
  const isRelease = /^[v^~]|\d\.\d/.test(written);
  // In source code, 10.5 is as well a width, or a part of a product's name.
  const isFraction = isSource(file) && /^v?\d+\.\d+$/.test(written);
  const mayBeVersion =
    (isRelease && !isFraction) || holdsPins(file) || (kind === 'version' && /version|sdk|image|^FROM /i.test(label));
  if (mayBeVersion && isNamedBy('names')) return 2;
  if (mention.isMinimum && /min/i.test(label) && isRelease && isNamedBy('parts')) return 2;
  const mayBeSetting = kind === 'setting' ? !isRelease : isFraction && releases[0]?.length === 2;
  // Any line may hold a 0 or a 1.
  const isTelling = releases.some((release) => release.length > 1 || (release[0] ?? 0) > 1);
  const settings = mayBeSetting && isTelling ? keys.flatMap((key) => key.split(/[./]/)) : [];
  if (settings.some((key) => wordsOfKey(key).isCompound && mention.near.has(key))) return 2;
  if (settings.some((key) => isSetting(mention, value, key))) return 1;
  const isRare = (releases[0]?.length ?? 0) > 1;
  return isRare && (isNamedBy('parts') || (value.isBare && names.includes('version'))) ? 1 : 0;
}

function isSetting({ stems: said }: Mention, { file, label }: PlacedValue, key: string): boolean {
  const { stems, isCompound } = wordsOfKey(key);
  // Any function may pass a `timeout`.
  if (/[(,] *$/.test(label)) return false;
  // In source code, only a constant is a setting: `lineHeight` may be any element's.
  const isDistinct = key === key.toUpperCase() || (isConfig(file) && (isCompound || keyOf(label).endsWith(keyOf(key))));
  return isDistinct && stems.length > 0 && stems.every((stem) => said.has(stem));
}

/** By the parts that both have, so 18 equals 18.3.1. */
export function compare(a: Release, b: Release): number {
  const at = a.findIndex((part, index) => index < b.length && part !== b[index]);
  return at < 0 ? 0 : (a[at] ?? 0) - (b[at] ?? 0);
}

/** A version is compared as far as the text writes it. */
export const states = ({ releases }: Mention, { release }: Value): boolean =>
  releases.some((stated) => compare(stated, [...release, 0, 0, 0]) === 0);

export interface Step {
  old: PlacedValue;
  next: PlacedValue;
}

/** The values that the text states, and to which the change gives another number. It lists no files. */
export function replacedBy(change: Change, mention: Mention): Step[] {
  const files = [...replacedValues(change)].filter(([, olds]) => olds.some((old) => states(mention, old)));
  Snapshot.preloadAll([change.parents[0], change.snapshot], [...new Map(files).keys()]);
  return files.flatMap(([file]) => stepsIn(change, file, mention));
}

export const statedIn = (snapshot: Snapshot, file: string, mention: Mention): PlacedValue[] =>
  valuesIn(snapshot, file).filter((value) => states(mention, value) && closeness(mention, value) > 0);

export function stepsIn(change: Change, file: string, mention: Mention): Step[] {
  const [before, after] = [change.parents[0], change.snapshot];
  return statedIn(before, formerOf(change, file) ?? file, mention).flatMap((old) => {
    const isSame = (value: PlacedValue): boolean =>
      value.keys.join() === old.keys.join() && settingOf(value) === settingOf(old);
    const [had, has] = [valuesIn(before, old.file).filter(isSame), valuesIn(after, file).filter(isSame)];
    const isNew = ({ written }: Value): boolean => !had.some((value) => value.written === written);
    // With no new number, a list of releases may have lost its first.
    const next = has.find(isNew) ?? (old.release.length > 1 ? has[0] : undefined);
    return next && !has.some((value) => states(mention, value)) ? [{ old, next }] : [];
  });
}
