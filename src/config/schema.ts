import * as v from 'valibot';

const LEVELS = ['error', 'warn', 'off'] as const;

/** The shape of a config file. schemas/agentsrc.schema.json is generated from it. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- its type is what it builds
export function configSchema(ruleIds: readonly string[], presets: readonly string[]) {
  const setting = <T extends v.GenericSchema>(schema: T, description: string): v.OptionalSchema<T, undefined> =>
    v.optional(v.pipe(schema, v.description(description)) as unknown as T);
  const limit = v.pipe(v.number(), v.integer('must be a whole number'), v.minValue(1, 'must be at least 1'));
  const texts = v.array(v.string());
  const settings = {
    maxLines: setting(limit, 'Non-blank lines in one instruction file.'),
    maxBytes: setting(limit, 'Bytes in a chain of files from the root down to a folder.'),
    maxLineLength: setting(limit, 'Characters in one line.'),
    maxSections: setting(limit, 'Sections in one file, where max-sections is on.'),
    maxSectionItems: setting(limit, 'List items in one section, where max-section-items is on.'),
    minProhibitions: setting(limit, 'Prohibitions that a file needs, where require-prohibitions is on.'),
    rules: setting(
      v.strictObject(Object.fromEntries(ruleIds.map((id) => [id, v.optional(v.picklist(LEVELS))]))),
      'The level of each rule.',
    ),
    filler: v.optional(
      v.strictObject({
        phrases: setting(texts, 'More phrases to report as filler.'),
        allow: setting(texts, 'Phrases that are never filler.'),
      }),
    ),
    commands: v.optional(
      v.strictObject({ allow: setting(texts, 'Tasks or commands that are never reported; * is a wildcard.') }),
    ),
  };
  return v.strictObject({
    $schema: v.optional(v.string()),
    extends: setting(v.picklist(presets), 'The preset to start from.'),
    block: setting(v.picklist(['touched', 'new', 'all']), 'Which errors block a commit.'),
    files: setting(texts, 'Patterns of more instruction files.'),
    ignore: setting(texts, 'Patterns of instruction files to skip.'),
    map: setting(v.string(), 'The path of the map.'),
    ...settings,
    overrides: setting(
      v.array(v.strictObject({ files: texts, ...settings })),
      'Settings for some files; later ones win.',
    ),
  });
}

export type ConfigFile = v.InferOutput<ReturnType<typeof configSchema>>;
