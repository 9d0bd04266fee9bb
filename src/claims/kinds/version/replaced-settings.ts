// The ports and limits that code sets, and those that a change replaces. Every commit loads this.
import { type Change, pathsWith } from '../../../repo/change/change.js';
import { changedLines } from '../../../repo/change/changed-lines.js';
import { isSource } from '../../../text/file-kinds.js';
import { isAside, isTest } from '../../../text/file-roles.js';
import { groupedBy } from '../../../text/groups.js';
import type { Affected } from '../../claim.js';

export interface Setting {
  /** `port` for any port. Otherwise as the code spells it: `line-length`, `MAX_RETRIES`. */
  key: string;
  /** Digits only. */
  value: string;
}

export interface ReplacedSetting extends Setting {
  file: string;
  next: string;
}

const CONFIG_FILE =
  /(?:\.(?:toml|ya?ml|ini|cfg|conf|properties)|\.config\.\w+|(?:^|\/)(?:\.env[\w.]*|\.\w+rc(?:\.\w+)?|\.editorconfig|\.flake8|Dockerfile|Makefile|[Jj]ustfile|Procfile|(?:package|biome|deno|wrangler|\w*[sS]ettings|config)\.jsonc?))$/;
const LONGEST_LINE = 300;
const COMMENT = /^\s*(?:#|\/\/|\/?\*)/;

/** What comes before a port's number, up to the next number. */
const BEFORE_PORT = [
  /(?:(?<![A-Za-z])(?:port|PORT)|Port|\b(?:[lL]isten\w*|EXPOSE))(?![a-z])[^\d\n]{0,40}/,
  /(?:localhost|127\.0\.0\.1|0\.0\.0\.0|(?<!\w)["']):/,
  /\s-p[ =]/,
  /^\s*- ["']?(?=\d+:\d)/,
];
const PORT = new RegExp(`(?:${BEFORE_PORT.map(({ source }) => source).join('|')})(?<![\\w.])(\\d{4,5})(?![\\w.])`, 'g');
const ASSIGNMENT = /(?<![\w-])([A-Za-z_][\w-]*)["']?(?:: *\w+ *=| u?int\d* =| *:?=| *:) *["']?(\d[\d_]*)(?![\d.])/g;
const LIMIT_KEY =
  /^[A-Z\d]+_[A-Z\d_]+$|max|^min|limit|timeout|retries|attempts|threshold|interval|ttl|fail.under|(?:line|print).?(?:length|width)|(?:batch|page|pool).?size/;

export function isConfigFile(path: string): boolean {
  return CONFIG_FILE.test(path) && !/lock\.\w+$/.test(path);
}

export function holdsSettings(path: string): boolean {
  return (isSource(path) || isConfigFile(path)) && !isTest(path) && !isAside(path);
}

export function settingsIn(line: string): Setting[] {
  if (line.length > LONGEST_LINE || !/\d/.test(line) || COMMENT.test(line)) return [];
  const ports = Array.from(line.matchAll(PORT), ([, value = '']) => ({ key: 'port', value }));
  const limits = Array.from(line.matchAll(ASSIGNMENT), ([, key = '', value = '']) => ({
    key,
    value: value.replaceAll('_', ''),
  }));
  return [...ports, ...limits.filter(({ key }) => LIMIT_KEY.test(key) || LIMIT_KEY.test(key.toLowerCase()))];
}

/** The settings to which a hunk gives one other value. */
export function replacedSettings(change: Change): readonly ReplacedSetting[] {
  return change.snapshot.memo(replacedSettings, () => {
    const files = pathsWith(change, 'modified').filter((path) => isSource(path) || isConfigFile(path));
    return [...changedLines(change, files)].flatMap(([file, hunks]) =>
      hunks.flatMap(({ removed, added }) => {
        const before = removed.flatMap(settingsIn);
        if (before.length === 0 || !holdsSettings(file)) return [];
        const after = added.flatMap(settingsIn);
        const [had, has] = [new Set(before.map(textOf)), new Set(after.map(textOf))];
        const news = groupedBy(
          after.filter((each) => !had.has(textOf(each))),
          ({ key }) => key,
        );
        return before.flatMap((old) => {
          const [next, ...others] = new Set(news.get(old.key)?.map(({ value }) => value));
          return next === undefined || others.length > 0 || has.has(textOf(old)) ? [] : [{ ...old, file, next }];
        });
      }),
    );
  });
}

const textOf = ({ key, value }: Setting): string => `${key}=${value}`;

/** Code often counts in milliseconds what a text gives in seconds. */
export function spellingsOf(value: string): string[] {
  return /.000$/.test(value) ? [value, value.slice(0, -3)] : [value];
}

export function affectedBySettings(change: Change): Affected | undefined {
  const values = new Set(replacedSettings(change).flatMap(({ value }) => spellingsOf(value)));
  if (values.size === 0) return undefined;
  return (words) => (words.match(/\d+(?:,\d{3})*/g) ?? []).some((number) => values.has(number.replaceAll(',', '')));
}
