// The shape of a map. Objects are loose: readfirst's other keys, and a team's own, are kept as they are.
import * as v from 'valibot';

export const MAP_FORMAT = 'agents-guard/map@1';
export const READFIRST_FORMAT = 'readfirst/map@1';

const text = v.pipe(v.string(), v.nonEmpty('must not be empty'));
const patterns = v.array(text);
const about = <T extends v.GenericSchema>(schema: T, description: string): T =>
  v.pipe(schema, v.description(description)) as unknown as T;
const why = v.optional(v.string());

const evidence = v.optional(
  about(
    v.array(v.looseObject({ file: text, contains: v.optional(text) })),
    'Text that must still be in a file for the note to hold.',
  ),
);

export const STATUSES = ['added', 'modified', 'deleted'] as const;

/**
 * An older map may hold one of these keys with a meaning of the team's own, and must stay valid. So a value of another
 * shape is read as undefined, and `map-invalid` warns that it must be what `NARROWING_KEYS` says.
 */
const narrowingKey = <T extends v.GenericSchema>(schema: T, description: string): v.OptionalSchema<T, undefined> =>
  v.fallback(v.optional(about(schema, description)), undefined);
export const NARROWING_KEYS: Record<string, string> = {
  on: 'a list of "added", "modified" or "deleted"',
  matching: 'a list of texts',
  quiet: 'true or false',
};
const narrowing = {
  on: narrowingKey(
    v.pipe(v.array(v.picklist(STATUSES)), v.minLength(1)),
    'A commit shows it only for files that are changed in one of these ways.',
  ),
  matching: narrowingKey(
    v.pipe(v.array(text), v.minLength(1)),
    'A commit shows it only when an added or removed line holds one of these texts.',
  ),
};
const quiet = narrowingKey(v.boolean(), 'A commit does not show it. `read` lists it, and `verify` runs it.');

const checks = v.optional(
  about(v.array(v.looseObject({ run: text, why, quiet })), 'Commands that `verify` runs from the root.'),
);
const risk = v.looseObject({
  text,
  files: v.optional(about(patterns, "Where it applies, in place of the group's files.")),
  unless: v.optional(about(patterns, 'It is not shown when the change also touches one of these.')),
  ...narrowing,
  evidence,
});
const rule = { id: v.optional(text), rule: text, why, ...narrowing, checks, evidence };

const group = v.looseObject({
  id: text,
  title: v.optional(v.string()),
  files: patterns,
  checks,
  risks: v.optional(v.array(risk)),
  rules: v.optional(v.array(v.looseObject({ ...rule, files: v.optional(patterns) }))),
  deprecated: v.optional(v.looseObject({ why: text, use: v.optional(v.string()) })),
});

export const mapSchema = v.looseObject({
  $schema: v.optional(v.string()),
  format: v.optional(v.picklist([MAP_FORMAT, READFIRST_FORMAT])),
  scope: v.optional(about(patterns, 'Only these files need a group.')),
  groups: v.optional(v.array(group)),
  rules: v.optional(v.array(v.looseObject({ ...rule, files: patterns }))),
  requires: v.optional(
    about(v.array(v.looseObject({ when: patterns, also: patterns, why })), 'Files that change together.'),
  ),
  dependents: v.optional(
    about(
      v.array(v.looseObject({ files: patterns, repo: text, paths: v.optional(patterns), why })),
      'Other repositories that rely on these files.',
    ),
  ),
  hotspots: v.optional(
    v.array(
      v.looseObject({
        file: text,
        symbol: v.optional(v.string()),
        line: v.optional(v.number()),
        labels: v.optional(v.array(v.string())),
        note: why,
      }),
    ),
  ),
  ignore: v.optional(about(patterns, 'Files that need no group.')),
});

export type MapData = v.InferOutput<typeof mapSchema>;
export type Group = v.InferOutput<typeof group>;
export type MapRule = NonNullable<Group['rules']>[number];
export type Risk = v.InferOutput<typeof risk>;
export type Narrowing = Pick<Risk, 'on' | 'matching'>;
export type Check = NonNullable<Group['checks']>[number];
export type Requirement = NonNullable<MapData['requires']>[number];
export type Dependent = NonNullable<MapData['dependents']>[number];
