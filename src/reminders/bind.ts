// Binds the lines of the instructions to files. It parses them, so a hook loads it only when they have changed.
import type { Config } from '../config/config.js';
import { INSTRUCTION_LOCATIONS } from '../instructions/locations.js';
import { readRule, rootedPattern } from '../instructions/rule-files.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { locator } from '../text/lines.js';
import { isWithin } from '../text/paths.js';
import { textsOf, type Text } from '../texts/index.js';
import { hostPlacementOf } from '../texts/of-hosts.js';
import type { Binding } from './binding.js';
import { meaningOf } from './constructs.js';
import { readingsOf } from './readings.js';
import { type Sentence, sentencesIn } from './sentences.js';
import { isValid } from './subjects.js';

/** The instruction files, what they import, and what `trim` moved out of them. A skill is loaded for a task, and is not read. */
export function boundTexts(snapshot: Snapshot, config: Config): Text[] {
  const isImported = ({ role, path }: Text): boolean => role === 'given' && !hostPlacementOf(path);
  return textsOf(snapshot, config).filter((text) => !text.embedded && (!text.role || isImported(text)));
}

/** Those of the nearest instructions come first. */
export function bindingsOf(snapshot: Snapshot, config: Config): Binding[] {
  const all = boundTexts(snapshot, config)
    .sort((a, b) => b.folder.length - a.folder.length)
    .flatMap((text) => bindingsIn(snapshot, text));
  // A favourite rule for all code is stated again in each list and each host's file.
  const stated = new Set<string>();
  return all.flatMap((binding) => {
    if (binding.kind !== 'rule' || binding.scope === undefined) return binding;
    const keyOf = (name: string): string => `${binding.scope} ${binding.files} ${meaningOf(name)}`;
    const isNew = (name: string): boolean => !stated.has(keyOf(name)) && !!stated.add(keyOf(name));
    const names = binding.names?.filter(isNew);
    return (names ? names.length > 0 : isNew(`${binding.limit?.unit}`)) ? { ...binding, names } : [];
  });
}

export function bindingsIn(snapshot: Snapshot, file: Text): Binding[] {
  if (file.obstacle) return [];
  const locate = locator(file.text);
  const governed = patternsOfRuleFile(file);
  // A nested file that says "do not touch `api/`" speaks to those who work in its own folder.
  const reaches = (kind: Binding['kind'], pattern: string): boolean =>
    kind === 'hands-off'
      ? // A commit only moves a submodule to another version, which is no edit of it.
        isWithin(pattern, file.folder) && snapshot.kind(pattern) !== 'submodule'
      : kind === 'description' || isWithin(pattern, file.folder) || snapshot.isFile(pattern);
  const told = new Map<Sentence[], Set<string>>();
  const bindings = sentencesIn(snapshot, file).flatMap((sentence) => {
    // "It is generated. Never edit it." is one reminder.
    const known = told.get(sentence.paragraph) ?? new Set();
    told.set(sentence.paragraph, known);
    return readingsOf(sentence, file).flatMap(({ shown, ...binding }) => {
      const key = `${binding.kind} ${binding.files} ${binding.names} ${binding.limit?.unit}`;
      if (binding.kind !== 'description' && known.has(key)) return [];
      known.add(key);
      const { start } = shown.find((each) => each.paragraph === sentence.paragraph) ?? sentence;
      const text = shown.map((each) => each.text + (isTitle(each) && each !== shown.at(-1) ? ':' : '')).join(' ');
      const files =
        binding.scope === undefined ? binding.files.filter((each) => reaches(binding.kind, each)) : governed;
      if (files.length === 0 && binding.scope === undefined) return [];
      return { file: file.path, line: locate(start).line, text, ...binding, files };
    });
  });
  // A file gets only its first ban, and the one that names it is likelier to say what to do instead.
  const isWideBan = ({ kind, files }: Binding): boolean =>
    kind === 'hands-off' && !files.every((each) => snapshot.isFile(each));
  return bindings.sort((a, b) => Number(isWideBan(a)) - Number(isWideBan(b)));
}

/** The files to which a rule file's front matter confines it. People copy such files between hosts, so any host's key counts. */
function patternsOfRuleFile({ text, folder }: Text): string[] {
  const scoped = INSTRUCTION_LOCATIONS.map(({ rule }) => rule && readRule(text, rule, folder)).find(
    (each) => each?.isScoped,
  );
  return scoped?.patterns.map((pattern) => rootedPattern(pattern, folder)).filter(isValid) ?? [];
}

/** A heading or a table's first row, which has no mark of its own to part it from what follows. */
function isTitle({ type, text }: Sentence): boolean {
  return type !== 'paragraph' && type !== 'code' && /[^:：.…]$/.test(text);
}
