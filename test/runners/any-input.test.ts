// Manifests of any shape, and arguments in any order, get a verdict. FUZZ_RUNS fuzzes for longer, with a fresh seed.
import fc from 'fast-check';
import { stringify as toToml } from 'smol-toml';
import { expect, test } from 'vitest';
import { RUNNERS } from '../../src/runners/index.js';
import { Project } from '../support/project.js';
import { resolveLine } from '../support/verdicts.js';

const RUNS = process.env.FUZZ_RUNS ? { numRuns: Number(process.env.FUZZ_RUNS) / 10 } : { numRuns: 25, seed: 7 };
const oneOf = (text) => fc.constantFrom(...text.split(/\s+/));

const key =
  oneOf(`a a:* default __proto__ constructor toString name tasks scripts includes include taskfile aliases alias flatten
  path targets nx plugins options workspaces packages dependencies packageManager tool poe hatch tox taskipy envs env env_list
  template matrix groups task_config config allow-plugins`);
const leaf = fc.oneof(key, oneOf('. .. / * ** { Taskfile.yml pyproject.toml'), fc.constantFrom('', 1, true));
const { table } = fc.letrec((tie) => ({
  table: fc.dictionary(key, tie('value'), { minKeys: 1, maxKeys: 12 }),
  value: fc.oneof({ maxDepth: 2 }, leaf, fc.array(leaf, { maxLength: 3 }), tie('table')),
}));

const MAKE_PIECES = [
  '\n',
  '\n\t',
  ' ',
  ',',
  ')',
  ':',
  '=',
  '+=',
  ':=',
  'a',
  'b',
  '%',
  '$(a)',
  '$(b)',
  '$(1)',
  '*',
  '\\',
  'define a\n',
  '\nendef\n',
  'include ',
];
const makeFunction = oneOf('eval call foreach wildcard subst patsubst addprefix if word filter shell').map(
  (name) => `$(${name} `,
);
const makefile = fc.array(fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...MAKE_PIECES) }, makeFunction), {
  size: 'medium',
});

const word = oneOf(
  'run task a a:b a,b -C -f -e -s -t -w -r -d --filter --cwd -- ::: . .. a/ workspace run-many constructor',
);

test('any manifest and any arguments get a verdict', () => {
  const samples = fc.sample(
    fc.tuple(table, makefile, fc.array(fc.array(word, { maxLength: 5 }), { maxLength: 8 })),
    RUNS,
  );
  const files = samples.flatMap(([data, pieces], index) => {
    const [json, toml] = [JSON.stringify(data), toToml({ ...data, tool: { poe: data, hatch: data, tox: data } })];
    return [
      ...[
        'package.json',
        'turbo.json',
        'nx.json',
        'project.json',
        'deno.json',
        'composer.json',
        'Taskfile.yml',
        'pnpm-workspace.yaml',
      ].map((name) => [name, json]),
      ...['mise.toml', 'pyproject.toml'].map((name) => [name, toml]),
      ['Makefile', pieces.join('')],
    ].map(([name, text]) => [`${index}/${name}`, text]);
  });
  const snapshot = Project.staged(Object.fromEntries(files)).snapshot();
  snapshot.preload(snapshot.files());

  const statuses = samples.flatMap(([, , calls], index) =>
    RUNNERS.flatMap(({ program }) => [['a'], ['run', 'a'], ...calls].map((args) => [program, ...args].join(' ')))
      .flatMap((line) => resolveLine(snapshot, line, String(index)))
      .map(({ verdict }) => verdict.status),
  );
  expect(new Set(statuses)).toEqual(new Set(['found', 'missing', 'unknown']));
});
