// Reads the environments of a tox.ini.
import { braceExpand } from 'minimatch';
import { plainSpaces } from '../../text/encoding.js';
import { LIMITS } from '../../text/limits.js';
import { splitLines } from '../../text/lines.js';

export interface ToxConfig {
  /** The body of each that is named outright. */
  environments: Map<string, string>;
  /** The parts between hyphens, from which tox makes other environments. */
  factors: string[];
  requires: string[];
  isComputed: boolean;
}

interface Section {
  name: string;
  lines: string[];
}

/** In the whole file, once braces are expanded. */
const MOST_NAMES = 50_000;

export function readToxIni(text: string): ToxConfig {
  const sections = sectionsOf(text);
  const core = sections.filter(({ name }) => name === 'tox' || name === 'tox:tox').flatMap(({ lines }) => lines);
  const listed = [...valueOf(core, 'envlist'), ...valueOf(core, 'env_list')].join(',');
  const config: ToxConfig = {
    environments: new Map(),
    factors: [],
    requires: valueOf(core, 'requires'),
    isComputed: false,
  };
  let room = MOST_NAMES;
  const namesIn = (list: string): string[] => {
    const names = expand(list, room);
    room -= names?.length ?? LIMITS.patternExpansions;
    config.isComputed ||= names === undefined;
    return names ?? [];
  };
  const addFactors = (name: string): void => name.split(/[-!]/).forEach((factor) => config.factors.push(factor));
  for (const name of namesIn(listed)) {
    config.environments.set(name, '');
    addFactors(name);
  }
  for (const { name, lines } of sections) {
    const body = lines.join('\n');
    for (const each of namesIn(/^testenv:(.+)/.exec(name)?.[1] ?? '')) config.environments.set(each, body);
    if (name.startsWith('testenv')) lines.flatMap(conditionOf).flatMap(namesIn).forEach(addFactors);
  }
  return config;
}

/** `py{311,312}-unit,lint` as three names. Undefined when the list holds a substitution or is past the limit. */
function expand(list: string, room: number): string[] | undefined {
  const most = LIMITS.patternExpansions;
  const names: string[] = [];
  for (const item of list.replace(/\s/g, '').match(/(?:[^,{]|\{[^{}]*\}?)+/g) ?? []) {
    if (names.length > room || item.length > most || /[[:$\\]|\{-\d|\d-\}/.test(item)) return undefined;
    // In tox `{9-12}` is a range, and braces around one name are dropped.
    const shell = item.replace(/(?<=[{,])(\d{1,3})-(\d{1,3})(?=[,}])/g, '{$1..$2}');
    const expanded = braceExpand(shell, { braceExpandMax: most + 1 });
    if (expanded.length > most) return undefined;
    names.push(...expanded.map((name) => name.replace(/[{}]/g, '')));
  }
  return names;
}

/** A line continues a setting when it is indented more than the key. Only such lines keep an indent. */
function sectionsOf(text: string): Section[] {
  const sections: Section[] = [];
  let keyIndent = Infinity;
  for (const line of splitLines(plainSpaces(text))) {
    const [content, indent] = [line.trim(), line.search(/\S/)];
    if (/^([#;]|$)/.test(content)) continue;
    const continues = indent > keyIndent;
    const name = continues ? undefined : /^\[(.*)\]/.exec(content)?.[1];
    if (name === undefined) sections.at(-1)?.lines.push(continues ? ` ${content}` : content);
    else sections.push({ name, lines: [] });
    if (!continues) keyIndent = name === undefined ? indent : Infinity;
  }
  return sections;
}

/** The lines of a setting: the rest of its own, and the indented ones after it. */
function valueOf(lines: readonly string[], key: string): string[] {
  const start = lines.findIndex((line) => line.split(/[=:]/, 1)[0]?.trim() === key);
  if (start < 0) return [];
  const end = lines.findIndex((line, index) => index > start && !/^\s/.test(line));
  const [first = '', ...more] = lines.slice(start, end < 0 ? undefined : end);
  return [first.slice(first.search(/[=:]/) + 1), ...more]
    .map((line) => line.split('#', 1)[0]?.trim() ?? '')
    .filter(Boolean);
}

/** `lint,docs: sphinx` applies to some environments, and so brings them into being. */
function conditionOf(line: string): string[] {
  const value = /^\s/.test(line) ? line : line.slice(line.indexOf('=') + 1);
  const condition = /^([\w.,!{} -]+):(?:\s|$)/.exec(value.trim())?.[1];
  return condition === undefined ? [] : [condition];
}
