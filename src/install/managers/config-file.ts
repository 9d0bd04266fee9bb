// A manager's config file, in whichever format its name says.
import { GuardError } from '../../text/errors.js';
import { asRecord, isRecord, type Parsed, parseJson } from '../../text/json.js';
import { locator } from '../../text/lines.js';
import { parseToml } from '../../text/toml.js';
import { withoutFullStop } from '../../text/wording.js';
import { parseYaml } from '../../text/yaml.js';
import { replaceInYaml } from '../../text/yaml-edits.js';
import { editFile, type Plan } from '../plan.js';
import { type Site, textOf } from '../site.js';

export type Format = 'json' | 'toml' | 'yaml';

const PARSERS: Record<Format, (text: string) => Parsed> = { json: parseJson, toml: parseToml, yaml: parseYaml };

export function formatOf(file: string): Format {
  return /\.jsonc?$/.test(file) ? 'json' : file.endsWith('.toml') ? 'toml' : 'yaml';
}

/** Empty when the file is absent or does not parse. */
export function readConfig(site: Site, file: string): Record<string, unknown> {
  return parseConfig(file, textOf(site, file) ?? '');
}

export function parseConfig(file: string, text: string): Record<string, unknown> {
  return asRecord(PARSERS[formatOf(file)](text).value);
}

/** `replace` must do for a value, and for JSON or TOML that holds it. */
export function replaceInConfig(file: string, text: string, replace: (text: string) => string): string {
  return formatOf(file) === 'yaml' ? replaceInYaml(text, replace) : replace(text);
}

interface ConfigEdit {
  file: string;
  purpose: string;
  byHand?: readonly string[];
  /** To refuse, throw a GuardError whose message is the reason, as a clause. */
  edit(text: string): string;
}

/** A file that does not parse, before the edit or after it, is left alone. */
export function editConfig(site: Site, { edit, ...rest }: ConfigEdit): Plan {
  const parse = PARSERS[formatOf(rest.file)];
  const guarded = (text = ''): string => {
    const { value, error } = parse(text);
    if (error) throw new GuardError(`line ${locator(text)(error.offset).line} does not parse (${error.message})`);
    if (!isRecord(value ?? {})) throw new GuardError('it holds no settings');
    const edited = edit(text);
    if (parse(edited).error) throw new GuardError('it is written in a way in which an entry cannot be added safely');
    return edited;
  };
  return editFile(site, {
    ...rest,
    edit(text) {
      try {
        return guarded(text);
      } catch (error) {
        if (!(error instanceof GuardError)) throw error;
        throw new GuardError(`${rest.file} is left alone: ${withoutFullStop(error.message)}.`);
      }
    },
  });
}
