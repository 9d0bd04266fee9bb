// Each command that writes is killed at each of its changes in turn, and finds a file held open by another program.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { guarded, succeeds } from '../support/hooks.js';
import { CLI, Project, scratchFolder } from '../support/project.js';
import { AGENTS, SHOP } from '../support/shop.js';

const OWN_HOOKS = {
  '.git/hooks/pre-commit': '#!/bin/sh\ntest ! -e embargo\n',
  '.git/hooks/post-merge': 'echo disabled\n',
};
const SETTINGS = { '.claude/settings.json': { model: 'sonnet' } };
const LONG = 600_000;

const preloaded = (project, script, args, env) =>
  project.run(process.execPath, ['--import', path.join(import.meta.dirname, '../support', script), CLI, ...args], {
    env,
  });

const numbered = (name, count, marker = (i) => `${i + 1}.`) =>
  Array.from({ length: count }, (_, i) => `${marker(i)} Crate ${i} of ${name} goes on shelf ${i}.\n`).join('');

/** The text of each file of the user's (a tarball's hash), and the names in our own folder. */
function contentsOf({ dir }) {
  const isShown = (file) => !/^\.git\/(?!hooks\/|config$|agents-guard\/(?:launch|paths)$)|\.sample$/.test(file);
  const files = fs.readdirSync(dir, { recursive: true }).map((file) => file.replaceAll('\\', '/'));
  return Object.fromEntries(
    files
      .filter((file) => isShown(file) && fs.statSync(path.join(dir, file)).isFile())
      .map((file) => [file, fs.readFileSync(path.join(dir, file), 'latin1')])
      .map(([file, text]) => [file, file.endsWith('.tgz') ? createHash('sha256').update(text).digest('hex') : text]),
  );
}

const wordsIn = (contents) =>
  new Set(Object.values(contents).flatMap((text) => text.split('\n').map((line) => line.replace(/\W/g, ''))));

function copyOf({ dir }) {
  const copy = new Project(scratchFolder());
  fs.cpSync(dir, copy.dir, { recursive: true, verbatimSymlinks: true });
  return copy;
}

function installed(...flags) {
  const project = Project.committed({ ...SHOP, ...SETTINGS }).write(OWN_HOOKS);
  succeeds(project.guard('install', ...flags));
  return project;
}

function overTheCap() {
  const text = `${AGENTS}\n## Releasing\n\n${numbered('a release', 20)}\n## \`src/cart\`\n\n${numbered('the cart', 8, () => '-')}\n## Setup\n\n${numbered('a setup', 20)}`;
  const nested = `# Cart\n\n## Debugging\n\n${numbered('a search', 25)}`;
  return Project.committed({
    ...SHOP,
    '.agentsrc': { maxLines: 20 },
    'AGENTS.md': text,
    'GEMINI.md': text,
    'src/cart/AGENTS.md': nested,
    'src/cart/GEMINI.md': nested,
  });
}

function withMovedFiles() {
  const project = Project.committed({
    ...SHOP,
    'CLAUDE.md': AGENTS,
    'src/api/AGENTS.md': '- Sums are in `src/cart/total.ts`.\n',
  });
  project.git('mv', 'src/api/client.ts', 'src/api/generated.ts');
  project.git('mv', 'src/cart', 'src/basket');
  return project;
}

describe('a kill at any change loses nothing, and a second run finishes the job', () => {
  test.each([
    ['trim --yes', overTheCap],
    ['fix', withMovedFiles],
    ['learn Refunds_go_through_`src/cart/total.ts`.', () => Project.committed({ ...SHOP, 'CLAUDE.md': AGENTS })],
    ['learn Totals_are_rounded_half_up. --files src/cart/total.ts', () => Project.committed(SHOP)],
    [
      'init --yes',
      () => Project.committed({ ...SHOP, 'AGENTS.md': null, '.agents/map.json': null, '.github/CODEOWNERS': '' }),
    ],
    ['install --agents claude --ci', () => Project.committed({ ...SHOP, ...SETTINGS }).write(OWN_HOOKS)],
    ['install --husky', () => Project.committed(SHOP).write(OWN_HOOKS)],
    ['uninstall', () => installed('--agents', 'claude', '--ci')],
    ['uninstall', () => installed('--husky')],
  ])(
    '%s (%#)',
    (command, create) => {
      const args = command.split(' ').map((word) => word.replaceAll('_', ' '));
      const start = create();
      const whole = copyOf(start);
      succeeds(whole.guard(...args));
      const [before, after] = [start, whole].map(contentsOf);
      const kept = [...wordsIn(before)].filter((line) => wordsIn(after).has(line));
      expect(after).not.toEqual(before);

      for (let change = 1; ; change++) {
        const project = copyOf(start);
        if (preloaded(project, 'kill-in-write.js', args, { KILL_AT_CHANGE: `${change}` }).code === 0) {
          expect(change).toBeGreaterThan(1);
          return;
        }
        const left = wordsIn(contentsOf(project));
        expect(
          kept.filter((line) => !left.has(line)),
          `lost at change ${change}`,
        ).toEqual([]);
        project.guard(...args);
        expect.soft(contentsOf(project), `after a kill at change ${change}`).toEqual(after);
      }
    },
    LONG,
  );
});

describe('a file that another program has open', () => {
  const whileOpen = (project, args, env) => preloaded(project, 'busy-files.js', args, env);

  test.each(['EPERM', 'EBUSY'])('is replaced once it is free: %s', (BUSY_CODE) => {
    const project = withMovedFiles();
    succeeds(whileOpen(project, ['fix'], { BUSY: 'AGENTS.md$', BUSY_TIMES: '3', BUSY_CODE }));
    expect(project.read('AGENTS.md')).toContain('src/api/generated.ts');
  });

  test('is named if it stays open, and all else is put back', () => {
    const project = withMovedFiles();
    const before = contentsOf(project);
    expect(whileOpen(project, ['fix'], { BUSY: 'CLAUDE.md$' })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('CLAUDE.md could not be written, and is as it was: another program has it open.'),
    });
    expect(contentsOf(project)).toEqual(before);
  });

  test('does not stop install or uninstall when it is the launcher that started them', () => {
    const project = guarded();
    const env = { BUSY: 'agents-guard.launch$' };
    succeeds(whileOpen(project.write({ '.git/agents-guard/paths': null }), ['install'], env));
    succeeds(whileOpen(project, ['uninstall'], env));
    expect(fs.readdirSync(project.path('.git/agents-guard'))).toEqual(['launch']);
    expect(project.exists('.git/hooks/pre-commit')).toBe(false);
  });
});
