// Walks a throwaway repository through a reminder, a block and a merge, with real git.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const cli = path.resolve(import.meta.dirname, '../dist/agents-guard.cjs');
const root = fs.mkdtempSync(path.join(os.tmpdir(), 'agents-guard-demo-'));
process.on('exit', () => fs.rmSync(root, { recursive: true, force: true }));

const env = { ...process.env, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
for (const name of ['GIT_DIR', 'GIT_INDEX_FILE', 'GIT_WORK_TREE']) delete env[name];

function write(files) {
  for (const [file, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    fs.writeFileSync(
      path.join(root, file),
      typeof content === 'string' ? content : `${JSON.stringify(content, null, 2)}\n`,
    );
  }
}

function run(line, { expect = 0, stdio = 'ignore' } = {}) {
  // As an alias, the line runs in git's own shell: Windows has no other.
  const { status } = spawnSync('git', ['-c', `alias.demo=!agents_guard() { "$NODE" "$CLI" "$@"; }; ${line}`, 'demo'], {
    cwd: root,
    env: { ...env, NODE: process.execPath, CLI: cli },
    stdio,
  });
  if (status !== expect) throw new Error(`${line} exited with ${status}, not ${expect}`);
}

function show(line, expect = 0) {
  console.log(`$ ${line}`);
  run(line.replace(/^npx --yes --allow-git=all <git URL>/, 'agents_guard'), { expect, stdio: 'inherit' });
}

const step = (title) => console.log(`\n── ${title}\n`);
const manifest = (e2e) => ({ name: 'shop', scripts: { test: 'node --test', [e2e]: 'playwright test' } });

write({
  'AGENTS.md': '# Shop\n\n## Commands\n\n- Unit tests: `npm test`\n- End-to-end tests: `npm run test:e2e`\n',
  'package.json': manifest('test:e2e'),
  'src/billing/charge.ts': 'export const charge = (amountCents: number) => amountCents;\n',
  '.agents/map.json': {
    groups: [
      {
        id: 'billing',
        title: 'charging cards',
        files: ['src/billing/**'],
        risks: [{ text: 'amounts are in cents' }],
        checks: [{ run: 'npm test -- billing', why: 'charges and refunds' }],
      },
      { id: 'root', title: 'project files', files: ['*'] },
    ],
  },
});
run(
  'git init -qb main && git config user.name Demo && git config user.email demo@example.com && git add -A && git commit -qm start',
);

step('Install the hooks');
show('npx --yes --allow-git=all <git URL> install');

step('A change to billing brings up what the map knows about it');
write({ 'src/billing/charge.ts': 'export const charge = (amountCents: number) => Math.round(amountCents);\n' });
show('git commit -qam "Round charges"');

step('Renaming a script that AGENTS.md names is blocked');
write({ 'package.json': manifest('e2e') });
show('git commit -qam "Shorten a script name"', 1);

step('The repair is certain, so fix makes it');
show('git agents-guard fix');
show('git commit -qam "Shorten a script name"');

step('A merge brings in files that the map does not cover');
run('git checkout -qb search');
write({ 'src/search/index.ts': 'export {};\n' });
run('git add -A && git commit -qm "Add search" --no-verify && git checkout -q main');
show('git merge -q search');
