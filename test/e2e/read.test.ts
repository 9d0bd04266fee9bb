import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLI, Project, scratchFolder } from '../support/project.js';
import { CHECK, RISK, SHOP } from '../support/shop.js';

const TOTAL = 'src/cart/total.ts';
const CACHE = '.git/agents-guard/cache';
const shop = () => Project.committed({ ...SHOP, 'src/pages/home.ts': "import '../cart/total.js';" });
const importers = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`b${100 + i}.ts`, `import './a'; // ${i}`]));
const callersIn = ({ stdout }) => JSON.parse(stdout).files[0].callers;

describe('read', () => {
  test('prints text, the same for a relative and an absolute path', () => {
    const project = shop();
    const stdout = `the cart  ${TOTAL}
  risk   ${RISK}
  check  ${CHECK}  (totals)

${TOTAL}
  tests    none
  callers  src/pages/home.ts
`;
    for (const path of ['../cart/total.ts', project.path(TOTAL)]) {
      const result = project.run(process.execPath, [CLI, 'read', path], { cwd: project.path('src/pages') });
      expect(result).toMatchObject({ code: 0, stdout, stderr: '' });
    }
  });

  test('prints Markdown', () => {
    const { stdout } = shop().guard('read', TOTAL, 'AGENTS.md', '--format', 'markdown');
    expect(stdout).toContain(`### the cart\n\n\`${TOTAL}\`\n\n- **risk** ${RISK}\n- **check** \`${CHECK}\` (totals)\n`);
    expect(stdout).toContain('- **callers** `src/pages/home.ts`\n');
    expect(stdout).toContain('Tests and callers of `AGENTS.md` are unknown');
  });

  test("keeps the repository's text from acting on a terminal or a page", () => {
    const text = '\u001B[2J<img src=x>';
    const map = { groups: [{ id: 'a', title: text, files: ['*'], risks: [{ text }] }] };
    const project = Project.staged({ '.agents/map.json': map, 'a.ts': '', '\u001B[2J.ts': "import './a'" });
    for (const format of ['text', 'json', 'markdown']) {
      const { stdout } = project.guard('read', 'a.ts', '--format', format);
      expect(stdout).toContain('img src');
      expect(stdout).not.toContain('\u001B');
      if (format === 'markdown') expect(stdout).not.toMatch(/(?<!\\)<img/);
    }
  });

  test('cuts a long list in text, and gives it whole in JSON', () => {
    const project = Project.staged({ 'a.ts': '', ...importers(40) });
    expect(project.guard('read', 'a.ts').stdout).toMatch(/b109\.ts\n +and 30 more\n\n`--format json` gives the whole/);
    expect(project.guard('read', '--staged').stdout).toContain('Tests and callers of 11 more files are left out.');
    expect(callersIn(project.guard('read', 'a.ts', '--format', 'json'))).toHaveLength(40);
  });

  test('says what is unknown, skipped or not there, and how to start a map', () => {
    const { code, stdout } = Project.staged({ 'a.rs': '', 'b.ts': 'const = {{' }).guard('read', 'a.rs', 'c.ts');
    expect(code).toBe(0);
    expect(stdout).toContain('a.rs\n  tests and callers are unknown');
    expect(stdout).toContain('c.ts does not exist yet.\nSkipped 1 file that could not be parsed: b.ts.\n');
    expect(stdout).toMatch(/There is no map.* init`/);
  });

  test.each([
    ['a long sum', `x = ${'a + '.repeat(100_000)}a`],
    ['a long chain of calls', `x${'.a()'.repeat(100_000)}`],
    ['a long else-if', `${'if (a) b; else '.repeat(50_000)}c`],
    ['a long conditional', `${'a ? b : '.repeat(50_000)}c`],
  ])('outlives a generated file with %s', (_, code) => {
    const project = Project.staged({ 'a.ts': '', ...importers(1), 'made.js': `${code};\nrequire('./other');` });
    expect(callersIn(project.guard('read', 'a.ts', '--format', 'json'))).toEqual(['b100.ts']);
  });

  test.each([
    [[], 'Name the files'],
    [['../other.ts'], 'outside the repository'],
    [[TOTAL, '--format', 'sarif'], 'markdown'],
  ])('refuses %j', (args, cause) => {
    expect(shop().guard('read', ...args)).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });

  test('runs at once all answer, and leave a whole cache', async () => {
    const project = Project.committed({ 'a.ts': '', ...importers(200) });
    const args = ['read', 'a.ts', '--format', 'json'];
    const start = () => promisify(execFile)(process.execPath, [CLI, ...args], { cwd: project.dir });
    for (const result of await Promise.all([start(), start(), start()])) expect(callersIn(result)).toHaveLength(200);
    const files = () =>
      fs.readdirSync(project.path(CACHE)).map((name) => [name, fs.statSync(project.path(`${CACHE}/${name}`)).ino]);
    const left = files();
    expect(left.map(([name]) => name)).toEqual(['imports-javascript', 'links-javascript']);
    expect(callersIn(project.guard(...args))).toHaveLength(200);
    expect(files()).toEqual(left);
  });

  test('says unknown, not none, where the JavaScript parser is not installed', () => {
    const copy = scratchFolder();
    fs.cpSync(dirname(CLI), copy, { recursive: true });
    const { code, stdout } = shop().run(process.execPath, [join(copy, basename(CLI)), 'read', TOTAL]);
    expect([code, stdout]).toEqual([0, expect.stringMatching(/cents[^]*unknown: .* no JavaScript parser/)]);
  });

  test('works with a read-only git directory', () => {
    const project = shop();
    project.run('chmod', ['-R', 'a-w', '.git']);
    onTestFinished(() => void project.run('chmod', ['-R', 'u+w', '.git']));
    // Modes bind root only without this capability.
    const bound = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];
    const [command, ...args] = [...bound, process.execPath, CLI, 'read', TOTAL, '--format', 'json'];
    const result = project.run(command, args);
    expect([result.stderr, project.exists(CACHE)]).toEqual(['', false]);
    expect(callersIn(result)).toEqual(['src/pages/home.ts']);
  });
});

describe('context', () => {
  test('prints the text that its JSON holds', () => {
    const project = shop();
    const { code, stdout } = project.guard('context', TOTAL);
    expect([code, stdout]).toEqual([0, expect.stringContaining(`# From AGENTS.md\n\n${SHOP['AGENTS.md']}`)]);
    expect(JSON.parse(project.guard('context', TOTAL, '--format', 'json').stdout)).toMatchObject({
      text: stdout,
      bytes: Buffer.byteLength(stdout),
      files: [{ path: 'AGENTS.md' }, { path: '.agents/map.json' }],
    });
  });

  test('works outside git, where no file means no output', () => {
    const folder = new Project(scratchFolder());
    expect(folder.guard('context')).toMatchObject({ code: 0, output: '' });
    expect(folder.write({ 'AGENTS.md': 'ours' }).guard('context').stdout).toBe('# From AGENTS.md\n\nours\n');
  });

  test('works where git is not installed', () => {
    const project = shop();
    const result = project.run(process.execPath, [CLI, 'context'], { cwd: project.path('src'), env: { PATH: '' } });
    expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining('# Bookshop') });
  });

  test('keeps its warnings out of the prompt', () => {
    const project = Project.staged({ 'AGENTS.md': { link: CLI } });
    expect(project.guard('context')).toMatchObject({
      code: 0,
      stdout: '',
      stderr: expect.stringContaining('link out'),
    });
  });
});
