// Generated from the table: each doubt's example is tried on every kind of claim for which the doubt holds.
import { expect, test } from 'vitest';
import { runCheck } from '../../src/check/request.js';
import { DOUBTS } from '../../src/claims/doubts/index.js';
import { Project } from '../support/project.js';

const manifest = (scripts) => ({ name: 'shop', scripts: { test: 'vitest', ...scripts } });
const TAX = 'export const rate = 19;\nexport const reduced = 7;\n';

/** For each kind: how a text writes the claim (X), what takes its place (Y), and the subject of its finding. */
const KINDS = {
  task: { X: '`npm run seed`', Y: '`npm run fill`', subject: 'seed' },
  folder: { X: '`cd web && npm test`', Y: '`cd site && npm test`', subject: 'web' },
  path: { X: '`src/cart/tax.ts`', Y: '`src/cart/vat.ts`', subject: 'src/cart/tax.ts' },
  pattern: { X: '`db/steps/*.sql`', subject: 'db/steps/*.sql' },
  heading: { X: '[fees](README.md#fees)', subject: 'README.md#fees' },
  callable: { X: '`/ship-it`', Y: '`/send-it`', subject: 'ship-it' },
  list: { X: '- plugins/a/\n- plugins/b/\n- plugins/c/\n- plugins/d/', subject: 'plugins/' },
  count: { X: '4 plugins', subject: '4' },
  line: { X: '`src/long.ts:90`', subject: 'src/long.ts:90' },
  option: { X: '`uv sync --extra xml`', subject: 'xml' },
  manager: { X: '`yarn install`', subject: 'yarn' },
  name: { X: '`roundCents`', Y: '`roundMoney`', subject: 'roundCents' },
  version: { X: 'Node 18', Y: 'Node 22', subject: '18' },
  setting: { X: 'port 4100', Y: 'port 4200', subject: '4100' },
};
/** These stand in a host's settings and in front matter, where there is no sentence. Their own tests are in texts.test.ts. */
const WITHOUT_SENTENCES = ['script', 'rule-pattern'];

const BEFORE = {
  'package.json': manifest({ seed: 'node seed.js' }),
  'web/package.json': manifest({ dev: 'vite' }),
  'src/cart/tax.ts': TAX,
  'src/cart/money.ts': 'export function roundCents(amount) {\n  return Math.round(amount);\n}\n',
  'db/steps/1.sql': 'select 1;\n',
  'db/steps/notes.txt': 'In order.\n',
  'README.md': '# Shop\n\n## Fees\n',
  '.claude/commands/ship-it.md': 'Tag the release, then push it.\n',
  ...Object.fromEntries([...'abcd'].map((name) => [`plugins/${name}/main.go`, name])),
  'src/long.ts': 'go();\n'.repeat(100),
  'pyproject.toml': '[project]\nname = "shop"\n[project.optional-dependencies]\nxml = []\n',
  'yarn.lock': '',
  '.nvmrc': '18\n',
  'src/server.ts': 'const PORT = 4100;\n',
};
const CHANGE = {
  'package.json': manifest({ fill: 'node seed.js' }),
  'web/package.json': null,
  'site/package.json': BEFORE['web/package.json'],
  'src/cart/tax.ts': null,
  'src/cart/vat.ts': TAX,
  'src/cart/money.ts': BEFORE['src/cart/money.ts'].replace('roundCents', 'roundMoney'),
  'db/steps/1.sql': null,
  'README.md': '# Shop\n',
  '.claude/commands/ship-it.md': null,
  '.claude/commands/send-it.md': BEFORE['.claude/commands/ship-it.md'],
  'plugins/e/main.go': 'e',
  'src/long.ts': 'go();\n',
  'pyproject.toml': '[project]\nname = "shop"\n',
  'yarn.lock': null,
  'pnpm-lock.yaml': '',
  '.nvmrc': '22\n',
  'src/server.ts': 'const PORT = 4200;\n',
};

const inFile = (path, more) => (text) => ({ [path]: text, ...more });
const linked = (path) => inFile(path, { 'AGENTS.md': `See ${path}.\n` });
const deleting = (...paths) => ({
  before: Object.fromEntries(paths.map((path) => [path, `the content of ${path}\n`])),
  change: Object.fromEntries(paths.map((path) => [path, null])),
});
const deletingTax = { change: { 'src/cart/vat.ts': undefined } };

/**
 * What an example needs besides its words. `place` puts the text in another file, `kinds` names those that the set-up
 * gives a case for, and with `isStanding` the thing was never there.
 */
const SETUPS = {
  generated: { ...deletingTax, kinds: ['path', 'pattern'] },
  unsettled: { isStanding: true, kinds: ['task'], before: { 'package.json': '{ not json' } },
  'may-still-hold': { kinds: ['pattern', 'heading'] },
  'written-with-the-loss': { isWrittenByChange: true },
  'listed-with-the-loss': { isWrittenByChange: true, ...deletingTax },
  'pattern-of-a-skill': { ...deletingTax, place: inFile('.claude/skills/a/SKILL.md') },
  'names-the-successor': { kinds: Object.keys(KINDS).filter((kind) => KINDS[kind].Y) },
  'written-for-any-project': { place: inFile('.claude/agents/a.md'), kinds: ['task', 'name'] },
  'linked-document': { place: linked('docs/shop.md'), kinds: ['task', 'folder', 'path', 'pattern'] },
  'name-in-a-document': { place: linked('docs/shop.md') },
  proposal: { place: linked('docs/design/shop.md'), kinds: ['task', 'folder', 'path', 'pattern'] },
  'outside-instructions': { isStanding: true, place: inFile('.claude/agents/a.md'), kinds: ['task'] },
  'unknown-host': { place: inFile('.newhost/rules/a.md'), kinds: ['task', 'name'] },
  'archived-text': {
    place: inFile('archive/AGENTS.md'),
    kinds: ['task', 'folder', 'path', 'pattern', 'callable', 'name'],
  },
  'map-note': {
    place: (text) => ({
      '.agents/map.json': { format: 'agents-guard/map@1', groups: [{ id: 'all', files: ['**'], risks: [{ text }] }] },
    }),
    kinds: ['task', 'folder', 'path', 'pattern', 'name'],
  },
  'sample-code': { place: inFile('docs/shop.md', { 'CLAUDE.md': '@docs/shop.md\n' }), kinds: ['name'] },
  'unsure-wording': { isStanding: true },
  'open-list': { kinds: ['list'] },
  'provided-elsewhere': { change: { '.claude/commands/send-it.md': undefined } },
  'worded-afterwards': { isRewordedLater: true, kinds: ['task', 'path', 'pattern', 'name'] },
  'teaches-a-library': { place: inFile('.claude/agents/a.md') },
  'never-true-here': { place: inFile('.claude/agents/a.md') },
  'not-started': {
    isStanding: true,
    place: inFile('app/AGENTS.md'),
    before: { 'package.json': undefined, 'site/package.json': undefined },
  },
  'run-by-the-tests': { before: { 'test/new-shop.bats': 'cd "$NEW_SHOP" && npm run seed\n' } },
  'defined-in-a-template': { before: { 'starter/package.json.jinja': '{ "scripts": { "seed": "{{ seed }}" } }' } },
  'model-of-naming': { change: { ...deletingTax.change, '.claude/commands/send-it.md': undefined } },
  'of-another-time': {
    ...deleting(...[...'abcdefgh'].map((letter) => `old/${letter}.ts`)),
    place: linked('docs/shop.md'),
  },
  'usual-command': { isStanding: true, place: inFile('.claude/agents/a.md') },
  'known-to-the-code': { isStanding: true, before: { 'src/load.ts': "join('.shopkit', 'config.json');\n" } },
  'unseen-by-git': { before: { '.gitignore': '*.db\n' } },
  'namesake-elsewhere': {
    before: { 'src/cart/tax.ts': undefined, 'test/fixtures/tax.ts': TAX },
    change: { 'test/fixtures/tax.ts': null, 'src/cart/vat.ts': undefined },
  },
  'still-fits': { change: { 'src/cart/vat.ts': undefined, 'lib/tax.ts': TAX } },
  'other-name': deleting('docs/a.md'),
  'written-for-each-task': deleting('docs/plan.md'),
  'bare-name': deleting('docs/a.md'),
  'loose-fit': deleting('docs/a.md'),
  'not-gone': { change: { '.gitignore': 'tax.ts\n', 'src/cart/vat.ts': undefined } },
  'name-of-a-platform': { before: { 'ci.js': 'use(process.env.GITHUB_TOKEN);\n' }, change: { 'ci.js': null } },
  'only-used': { before: { 'lint.js': "demand('camelCase');\n" }, change: { 'lint.js': null } },
  'only-in-tests': { before: { 'evals/run.js': "program.option('--chatty');\n" }, change: { 'evals/run.js': null } },
  'built-anew': deleting('static/out/README.md'),
  'fills-and-empties': deleting('.changeset/a.md'),
  'working-document': { ...deleting('.planning/GOALS.md'), place: inFile('.claude/agents/a.md'), kinds: ['path'] },
  'may-come-back': deleting('state/orders.json'),
};

const defined = (files) => Object.fromEntries(Object.entries(files).filter(([, value]) => value !== undefined));
const kindsOf = ({ only, except = {} }) =>
  (only ?? Object.keys(KINDS).filter((kind) => kind !== 'list')).filter(
    (kind) => !WITHOUT_SENTENCES.includes(kind) && !except[kind],
  );

/** All that `check --verbose` says when each of `texts` stands in a section of its own. */
async function verdicts(
  texts,
  { place = inFile('AGENTS.md'), before, change, isStanding, isWrittenByChange, isRewordedLater } = {},
) {
  const text = place(texts.map((each) => `## Part\n\n${each}\n`).join('\n'));
  const project = isStanding
    ? Project.committed(defined({ ...BEFORE, ...CHANGE, ...before, ...text }))
    : Project.committed(
        defined({ ...BEFORE, ...before, ...(isWrittenByChange ? place('Amounts are in cents.\n') : text) }),
      );
  if (!isStanding) project.stage(defined({ ...CHANGE, ...change, ...text }));
  if (isRewordedLater) {
    project.commit({});
    project.commit(place(texts.map((each) => `## Part\n\nOnce more: ${each}\n`).join('\n')));
  }
  const { findings, unknowns } = await runCheck(project.repository(), { staged: !isStanding && !isRewordedLater });
  return [...findings, ...unknowns].map((each) => ({
    subject: each.subject,
    said: each.unknown ? 'silence' : each.mild ? 'warn' : 'nothing',
    doubts: each.doubtIds?.() ?? [],
  }));
}

test('ids are unique, and each set-up belongs to a doubt', () => {
  const ids = DOUBTS.map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids).toEqual(expect.arrayContaining(Object.keys(SETUPS)));
});

test('with no doubt in its sentence, each kind is reported', async () => {
  const all = await verdicts(Object.values(KINDS).map(({ X }) => (X.includes('\n') ? X : `Use ${X}.`)));
  const reported = all.filter(({ said }) => said !== 'silence').map(({ subject }) => subject);
  expect(reported.sort()).toEqual(
    Object.values(KINDS)
      .map(({ subject }) => subject)
      .sort(),
  );
});

test.each(DOUBTS.map((doubt) => [doubt.id, doubt]))('%s', async (id, doubt) => {
  const { example, effect, givenLoss } = doubt;
  const setup = { isStanding: givenLoss === 'nothing', ...SETUPS[id] };
  const kinds = (setup.kinds ?? kindsOf(doubt)).map((kind) => KINDS[kind]);
  const hasSlot = /\bX\b/.test(example);
  const texts = hasSlot ? kinds.map(({ X, Y }) => example.replace(/\bY\b/, Y).replace(/\bX\b/, X)) : [example];
  const held = (await verdicts(texts, setup)).filter(({ doubts }) => doubts.includes(id));

  if (hasSlot)
    expect(held.map(({ subject }) => subject)).toEqual(expect.arrayContaining(kinds.map(({ subject }) => subject)));
  expect(held).not.toEqual([]);
  const isSilencing = ((!setup.isStanding && givenLoss) || effect) === 'silence';
  for (const { said } of held) expect(isSilencing ? ['silence'] : ['silence', 'warn']).toContain(said);
});
