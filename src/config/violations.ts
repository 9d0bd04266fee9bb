// Words valibot's issues for the person who wrote the file.
import type { BaseIssue } from 'valibot';
import type { KeyPath } from '../text/json.js';
import { nearest } from '../text/nearest.js';
import { shortened } from '../text/wording.js';

export interface Violation {
  path: KeyPath;
  message: string;
  /** The same fault has it in another version of the file, where an item above may have been added. */
  identity?: string;
}

const TYPES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  strict_object: 'an object',
  loose_object: 'an object',
  record: 'an object',
};

/** `groups[0].files` */
export function keyName(path: KeyPath): string {
  return path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index > 0 ? `.${key}` : key)).join('');
}

/** `keysAt` gives the keys that the object at a path may have. */
export function violationOf(issue: BaseIssue<unknown>, keysAt: (path: KeyPath) => readonly string[]): Violation {
  const path = (issue.path ?? []).map(({ key }) => key as string | number);
  const name = path.length > 0 ? `"${keyName(path)}"` : 'the file';
  const keys = keyName(path.filter((key) => typeof key !== 'number'));
  const violation = (problem: string, at = path): Violation => ({
    path: at,
    message: `${name} ${problem}`,
    identity: `${keys} ${problem}`,
  });
  if (issue.path?.at(-1)?.origin === 'key') {
    const [key, parent] = [String(path.at(-1)), path.slice(0, -1)];
    if (issue.input === undefined) return violation('is missing.', parent);
    const meant = nearest(key, keysAt(parent));
    const advice = meant ? `Did you mean "${meant}"?` : `The keys here are ${keysAt(parent).join(', ')}.`;
    return violation(`is not a known key. ${advice}`);
  }
  if (issue.kind === 'validation') return violation(`${issue.message}.`);
  const expected =
    TYPES[issue.type] ??
    issue.expected
      ?.replace(/^\(|\)$/g, '')
      .replace(/ \| (?!.*\|)/, ' or ')
      .replaceAll(' | ', ', ');
  return violation(`must be ${expected}, not ${shortened(JSON.stringify(issue.input) ?? 'empty', 40)}.`);
}

interface Shape {
  entries?: Record<string, Shape>;
  item?: Shape;
  wrapped?: Shape;
}

/** The keys that `schema` defines for the object at `path`. */
export function keysIn(schema: object, path: KeyPath): string[] {
  const unwrap = (shape?: Shape): Shape | undefined => shape?.wrapped ?? shape;
  let shape = unwrap(schema);
  for (const key of path) shape = unwrap(typeof key === 'number' ? shape?.item : shape?.entries?.[key]);
  return Object.keys(shape?.entries ?? {});
}
