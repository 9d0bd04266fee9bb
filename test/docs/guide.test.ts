// The guide and the README show commands and their output. These tests run the commands and compare.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { CLI, PACKAGE_ROOT, Project, run } from '../support/project.js';

/** Each `$ command` in the page's console blocks, with the output shown under it. */
function stepsOf(page) {
  const blocks = fs.readFileSync(path.join(PACKAGE_ROOT, page), 'utf8').matchAll(/^```console\n([^]*?)^```$/gm);
  return [...blocks].flatMap(([, block]) =>
    Array.from(block.matchAll(/^\$ (.+)\n((?:(?!\$ ).*\n)*)/gm), ([, command, shown]) => ({ command, shown })),
  );
}

const withoutCommitIds = (text) => text.replace(/\b[\da-f]{9} \(\d{4}-\d\d-\d\d\)/g, 'ID (DATE)');

/** Matches the whole output. A line that is only "…" stands for any lines. */
function patternOf(shown) {
  const parts = withoutCommitIds(shown).split(/^…\n/m);
  return new RegExp(`^${parts.map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('(?:.*\\n)*')}$`);
}

const numbered = (count, line) => Array.from({ length: count }, (_, index) => line(index + 1)).join('\n');

const LONG_AND_STALE = `# Shop

## Commands

- Unit tests: \`npm test\`
- End-to-end tests: \`npm run test:e2e\`

## Rules

- Tax rates are in \`src/prices.ts\`.
- Write clean, maintainable code.
${numbered(80, (n) => `- Orders of kind ${n} ship from warehouse ${n}.`)}

## Releasing

${numbered(45, (n) => `${n}. Deploy to region ${n}.`)}
`;

test('each command of the guide prints what the guide shows', { timeout: 300_000 }, () => {
  const project = Project.committed({
    'AGENTS.md': LONG_AND_STALE,
    'package.json': { name: 'shop', scripts: { test: 'node --test', 'test:e2e': 'playwright test' } },
    'src/prices.ts': 'export const VAT = 20;\n',
    'src/billing/charge.ts': 'export const charge = (amountCents) => amountCents;\n',
    'src/billing/charge.test.ts': "import { charge } from './charge';\n",
    'src/checkout.ts': "import { charge } from './billing/charge';\n",
  });
  project.git('mv', 'src/prices.ts', 'src/billing');
  project.git('commit', '-qm', 'Move the prices');

  const env = { NODE: process.execPath, CLI, npm_config_update_notifier: 'false' };
  for (const { command, shown } of stepsOf('docs/guide.md')) {
    // This build stands in for the one that npx would fetch.
    const line = command.replace(/^npx .*<git URL>/, '"$NODE" "$CLI"');
    const { stdout } = project.run('sh', ['-c', `exec 2>&1; ${line}`], { env });
    expect(withoutCommitIds(stdout), command).toMatch(patternOf(shown));
    // The reader then runs the `npm install` that was printed. test/tools/team.test.ts does so with real managers.
    if (command.endsWith('install --team'))
      project.run('npm', ['pkg', 'set', 'devDependencies.agents-guard=file:agents-guard.tgz'], { env });
  }

  expect(project.git('log', '--format=%s', '-2')).toBe('Share agents-guard\nShorten a script name\n');
  expect(project.git('status', '--porcelain')).toBe('');
});

test('the demo prints the commits that the README shows', () => {
  const demo = run(process.execPath, [path.join(PACKAGE_ROOT, 'scripts/demo.js')]);
  expect(demo.code, demo.output).toBe(0);
  const steps = stepsOf('README.md');
  expect(steps).toHaveLength(2);
  for (const { command, shown } of steps) {
    expect(demo.stdout).toContain(`$ ${command}\n`);
    expect(demo.output).toContain(shown);
  }
});
