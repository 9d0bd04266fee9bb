// The package as a user gets it: packed, or built from a git URL, and used outside this checkout. It needs npm's registry.
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { blocked, CART, expectGuarded, FALSE_CLAIM, succeeds, times } from '../support/hooks.js';
import { binOf, hasPackageManager } from '../support/package-managers.js';
import { PACKAGE_ROOT, Project, run, scratchFolder } from '../support/project.js';
import { RISK, SHOP } from '../support/shop.js';
import { copyOfSource } from '../support/source.js';
import { findTool } from '../support/tools.js';

/** Building from a git URL installs all of our dev dependencies. */
const SLOW = 600_000;
const QUIET = ['--no-audit', '--no-fund', '--prefer-offline'];

// `npm run` lends the tests this checkout's programs and its own settings, which a user does not have.
process.env.PATH = process.env.PATH.split(path.delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(path.delimiter);
for (const name of Object.keys(process.env).filter((each) =>
  /^npm_(package_|config_(local_prefix|call|package)$)/.test(each),
))
  delete process.env[name];

let source;
let tarball;

beforeAll(() => {
  source = copyOfSource();
  const folder = scratchFolder('packed-');
  succeeds(source.run('npm', ['pack', '--pack-destination', folder], { env: { HUSKY: '0' } }));
  tarball = path.join(folder, fs.readdirSync(folder)[0]);
}, SLOW);

const [README_COMMAND] = /^npx .*<git URL>.*$/m.exec(new Project(PACKAGE_ROOT).read('README.md'));

test.for([
  ['npm 11', 'a tarball', () => `file:${tarball}`],
  ['npm 11', 'a git URL', () => `git+file://${source.dir}`],
  ['npm 12', 'a git URL', () => `git+file://${source.dir}`],
])(
  "under %s the README's command installs from %s, and outlives npx's cache",
  { timeout: SLOW },
  ([npm, , spec], { skip }) => {
    skip(!hasPackageManager(npm));
    const project = Project.committed(SHOP);
    const env = { PATH: [binOf(npm), process.env.PATH].join(path.delimiter), npm_config_prefer_offline: 'true' };
    const output = succeeds(project.run('sh', ['-c', README_COMMAND.replace('<git URL>', spec())], { env }));
    expect(output).toContain('agents-guard is installed.');
    expect(project.git('status', '--porcelain', '--ignored')).toBe('');

    const [, , origin] = project.read('.git/agents-guard/paths').split('\n');
    const installed = path.resolve(origin, '../..');
    expect(path.basename(path.dirname(installed))).toBe('_npx');
    fs.rmSync(installed, { recursive: true });
    expectGuarded(project);
    succeeds(project.run('git', ['agents-guard', 'doctor']));
    expect(succeeds(project.run('git', ['agents-guard', 'install', '--team']))).toContain('agents-guard@file:');
  },
);

test.skipIf(!findTool('pre-commit'))(
  'the pre-commit framework builds the hook from our repository',
  () => {
    const hooks = [{ id: 'agents-guard', language_version: 'system' }];
    const config = { repos: [{ repo: source.dir, rev: source.git('rev-parse', 'HEAD').trim(), hooks }] };
    const project = Project.committed({ ...SHOP, '.pre-commit-config.yaml': config });
    const env = { PRE_COMMIT_HOME: scratchFolder('home-'), npm_config_prefer_offline: 'true' };
    succeeds(project.run(findTool('pre-commit'), ['install', '--install-hooks'], { env }));
    const commit = (files) => project.stage(files).run('git', ['commit', '-qm', 'change'], { env });
    expect(times(succeeds(commit(CART)), RISK)).toBe(1);
    expect(commit(FALSE_CLAIM)).toMatchObject(blocked('"restock"'));
  },
  SLOW,
);

test('a global install from a git URL, which npm would leave dangling, is refused with the flag that it takes', () => {
  const args = ['install', '--global', '--prefix', scratchFolder('global-'), ...QUIET, `git+file://${source.dir}`];
  expect(run('npm', args, { cwd: scratchFolder() })).toMatchObject(blocked('add --install-links'));
});

test('publint finds nothing in the tarball', () => {
  succeeds(run(findTool('publint'), ['run', '--strict', tarball]));
});

test('its types resolve as its code does', () => {
  succeeds(run(findTool('attw'), [tarball, '--profile', 'esm-only']));
});

test(
  'the library is imported from the tarball, with its types and without the native parser',
  () => {
    const project = Project.committed({
      ...SHOP,
      ...FALSE_CLAIM,
      '.gitignore': 'node_modules\n',
      'use.mts': `
        import { check, loadProjectContext, read } from 'agents-guard';
        import preset from 'agents-guard/remark';
        const subjects: (string | undefined)[] = (await check()).findings.map(({ subject }) => subject);
        const { files } = await read('src/cart/total.ts');
        console.log(JSON.stringify({ subjects, files, context: await loadProjectContext(), preset: Boolean(preset) }));`,
    });
    succeeds(project.run('npm', ['install', ...QUIET, '--omit=optional', tarball]));
    const tsc = path.join(PACKAGE_ROOT, 'node_modules/typescript/bin/tsc');
    succeeds(project.run(process.execPath, [tsc, '--strict', '--module', 'nodenext', '--target', 'es2022', 'use.mts']));
    const { subjects, files, context, preset } = JSON.parse(succeeds(project.run(process.execPath, ['use.mjs'])));
    expect([subjects, preset]).toEqual([['restock'], true]);
    expect(JSON.stringify(files)).toContain(RISK);
    expect(JSON.stringify(context)).toContain('Bookshop');
  },
  SLOW,
);
