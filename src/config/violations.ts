// Words valibot's issues for the person who wrote the file.
import type { BaseIssue } from 'valibot';
import type { KeyPath } from '../text/json.js';
import { nearest } from '../text/nearest.js';
import { shortened } from '../text/wording.js';

export interface Violation {
  path: KeyPath;
  message: string;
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
  if (issue.path?.at(-1)?.origin === 'key') {
    const [key, parent] = [String(path.at(-1)), path.slice(0, -1)];
    if (issue.input === undefined) return { path: parent, message: `${name} is missing.` };
    const meant = nearest(key, keysAt(parent));
    const advice = meant ? `Did you mean "${meant}"?` : `The keys here are ${keysAt(parent).join(', ')}.`;
    return { path, message: `${name} is not a known key. ${advice}` };
  }
  if (issue.kind === 'validation') return { path, message: `${name} ${issue.message}.` };
  const expected =
    TYPES[issue.type] ??
    issue.expected
      ?.replace(/^\(|\)$/g, '')
      .replace(/ \| (?!.*\|)/, ' or ')
      .replaceAll(' | ', ', ');
  return {
    path,
    message: `${name} must be ${expected}, not ${shortened(JSON.stringify(issue.input) ?? 'empty', 40)}.`,
  };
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
