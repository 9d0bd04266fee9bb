// Where the parts of a string value stand in the JSON or TOML file that holds it.
import type { Span } from '../text/edits.js';
import type { Embedded } from './text.js';

/** `whole` is the value's place in `source`, with its quotes. */
export function placesInJson(source: string, whole: Span, value: string): Embedded['placeOf'] {
  return ({ start, end }) => {
    if (source.slice(whole.start, whole.end) !== JSON.stringify(value)) return { span: whole, isExact: false };
    const offset = (within: number): number => whole.start + JSON.stringify(value.slice(0, within)).length - 1;
    return { span: { start: offset(start), end: offset(end) }, isExact: true };
  };
}

/** The TOML parser keeps no places, so the value is searched for, from `from` on. */
export function placesInToml(source: string, value: string, from = 0): Embedded['placeOf'] {
  const quoted = source.indexOf(JSON.stringify(value), from);
  if (quoted >= 0) return placesInJson(source, { start: quoted, end: quoted + JSON.stringify(value).length }, value);
  const plain = source.indexOf(value, from);
  return ({ start, end }) => {
    if (plain >= 0) return { span: { start: plain + start, end: plain + end }, isExact: true };
    const near = source.indexOf(value.slice(start, end), from);
    return { span: near < 0 ? { start: from, end: from } : { start: near, end: near + end - start }, isExact: false };
  };
}
