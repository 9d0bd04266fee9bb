import { keyName, keysIn } from '../src/config/violations.js';
import { isLive } from '../src/map/coverage.js';
import { mapPlaces, patternLists, touchesMap, type ValidMap } from '../src/map/load.js';
import { mapSchema, NARROWING_KEYS } from '../src/map/schema.js';
import type { Snapshot } from '../src/repo/snapshot/snapshot.js';
import { isRecord, jsonTree, type KeyPath } from '../src/text/json.js';
import { LIMITS } from '../src/text/limits.js';
import { nearest } from '../src/text/nearest.js';
import { grouped } from '../src/text/wording.js';
import type { Problem, RuleContext } from '../src/lint/rule.js';

/** readfirst's keys that resemble ours. We keep them and do not read them. */
const FOREIGN_KEYS = new Set(['flow', 'flows', 'models', 'vocabulary', 'rules']);

export default function* mapInvalid({ map, config, change, snapshot }: RuleContext): Iterable<Problem> {
  if (change && !touchesMap(change, config)) return;
  if (map?.data) yield* [...slips(map, map.data, []), ...repeatedKeys(map), ...negations(map, snapshot)];
  for (const { span, message, identity = message } of map?.faults ?? []) {
    yield {
      file: map?.path ?? '',
      span,
      identity,
      message,
      hint: 'Until it is mended, no commit shows its notes.',
    };
  }
  if (map) return;
  const oversized = mapPlaces(config).find((place) => (snapshot.size(place) ?? 0) > LIMITS.fileBytes);
  if (oversized) {
    yield {
      file: oversized,
      message: `The map is past the limit of ${grouped(LIMITS.fileBytes)} bytes, so it is not read.`,
    };
  } else if (config.map !== undefined && snapshot.kind(config.map) !== 'link') {
    yield {
      file: config.map,
      mild: true,
      message: `${config.source} names this map, but there is no such file.`,
      hint: 'Correct "map" there, or add the file.',
    };
  }
}

/** Unknown keys are allowed, so a misspelt one would hide its notes without a word. */
function* slips(map: ValidMap, value: unknown, path: KeyPath): Iterable<Problem> {
  const known = keysIn(mapSchema, path);
  if (Array.isArray(value)) {
    if (keysIn(mapSchema, [...path, 0]).length === 0) return;
    for (const [index, item] of value.entries()) yield* slips(map, item, [...path, index]);
  } else if (isRecord(value) && known.length > 0) {
    const unused = known.filter((key) => !(key in value));
    for (const [key, inner] of Object.entries(value)) {
      if (inner === undefined) {
        const message = `"${keyName([...path, key])}" is not read: it must be ${NARROWING_KEYS[key]}.`;
        yield { file: map.path, span: map.spanOf([...path, key], 'key'), subject: key, message, mild: true };
      } else if (known.includes(key)) yield* slips(map, inner, [...path, key]);
      else if (!FOREIGN_KEYS.has(key) && nearest(key, unused)) {
        const message = `"${keyName([...path, key])}" is not read. Did you mean "${nearest(key, unused)}"?`;
        yield { file: map.path, span: map.spanOf([...path, key], 'key'), subject: key, message, mild: true };
      }
    }
  }
}

/** A merge can leave "risks" twice in a group, and JSON keeps only the last. */
function* repeatedKeys({ path: file, text }: ValidMap): Iterable<Problem> {
  const nodes = [jsonTree(text)];
  for (const node of nodes) {
    const { type, children = [] } = node ?? {};
    for (const child of children) if (child.children) nodes.push(child);
    const keys = type === 'object' ? children.flatMap((property) => property.children?.[0] ?? []) : [];
    const lastOf = new Map(keys.map((key) => [key.value, key]));
    for (const { value, offset, length } of keys.filter((key) => lastOf.get(key.value) !== key)) {
      const message = `"${value}" comes again in this object, and only the last is read.`;
      const span = { start: offset, end: offset + length };
      yield { file, span, subject: value, message, hint: 'Join them into one.', mild: true };
    }
  }
}

function* negations(map: ValidMap, snapshot: Snapshot): Iterable<Problem> {
  for (const { path, patterns } of patternLists(map.data)) {
    for (const [index, pattern] of patterns.entries()) {
      if (!pattern.startsWith('!') || isLive(map, pattern, snapshot)) continue;
      yield {
        file: map.path,
        span: map.spanOf([...path, index]),
        subject: pattern,
        message: `"${pattern}" excludes nothing: patterns have no negation.`,
        hint: 'Narrow the other patterns of this list, and remove it.',
        mild: true,
      };
    }
  }
}
