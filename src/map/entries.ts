// The one walk over a map: its groups, and every note in or beside them.
import type { KeyPath } from '../text/json.js';
import type { Check, Dependent, Group, MapData, MapRule, Requirement, Risk } from './schema.js';

interface Values {
  group: Group;
  deprecated: NonNullable<Group['deprecated']>;
  rule: MapRule;
  risk: Risk;
  check: Check;
  requires: Requirement;
  dependent: Dependent;
}

interface Position {
  /** Where it stands in the map. */
  at: KeyPath;
  /** The patterns of the files that it applies to: its own, or else those of the rule or group that holds it. */
  files: string[];
  /** The group that it is, or stands in. */
  group?: Group;
  /** The rule that it is, or is a check of. */
  rule?: MapRule;
}

export type Entry<Kind extends keyof Values = keyof Values> = {
  [K in Kind]: Position & { kind: K; value: Values[K] };
}[Kind];

/** In the order in which notes are shown: the map's own rules, each group and its notes, `requires`, dependents. */
export function entriesOf(data: MapData): Entry[] {
  return [
    ...(data.rules ?? []).flatMap((rule, index) => ruleEntries(rule, { at: ['rules', index], files: rule.files })),
    ...(data.groups ?? []).flatMap((group, index) => groupEntries(group, ['groups', index])),
    ...(data.requires ?? []).map((value, index): Entry => ({
      kind: 'requires',
      value,
      at: ['requires', index],
      files: value.when,
    })),
    ...(data.dependents ?? []).map((value, index): Entry => ({
      kind: 'dependent',
      value,
      at: ['dependents', index],
      files: value.files,
    })),
  ];
}

export function entriesOfKind<Kind extends keyof Values>(data: MapData, ...kinds: Kind[]): Entry<Kind>[] {
  return entriesOf(data).filter(({ kind }) => kinds.some((wanted) => wanted === kind)) as Entry<Kind>[];
}

/** What people wrote in a note, by key, the main text first. */
export function wordsOf({ kind, value }: Entry): Record<string, string | undefined> {
  if (kind === 'group') return {};
  if (kind === 'risk') return { text: value.text };
  return kind === 'rule' ? { rule: value.rule, why: value.why } : { why: value.why };
}

function groupEntries(group: Group, at: KeyPath): Entry[] {
  const { files, deprecated, rules = [], risks = [] } = group;
  const inside = (keys: KeyPath, own = files): Position => ({ at: [...at, ...keys], files: own, group });
  return [
    { kind: 'group', value: group, ...inside([]) },
    ...(deprecated ? [{ kind: 'deprecated', value: deprecated, ...inside(['deprecated']) } as const] : []),
    ...checkEntries(group, inside([])),
    ...rules.flatMap((rule, index) => ruleEntries(rule, inside(['rules', index], rule.files))),
    ...risks.map((value, index): Entry => ({ kind: 'risk', value, ...inside(['risks', index], value.files) })),
  ];
}

function ruleEntries(rule: MapRule, position: Position): Entry[] {
  return [{ kind: 'rule', value: rule, ...position, rule }, ...checkEntries(rule, { ...position, rule })];
}

function checkEntries({ checks = [] }: Group | MapRule, holder: Position): Entry[] {
  return checks.map((value, index) => ({ kind: 'check', value, ...holder, at: [...holder.at, 'checks', index] }));
}
