// Keeps the caller's git settings, and those of a hook that runs the tests, away from the scratch repositories.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll } from 'vitest';

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'agents-guard-test-')));
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

for (const name of Object.keys(process.env)) {
  if (/^(GIT_|GITHUB_|HUSKY|CI$|NO_COLOR|FORCE_COLOR|NODE_OPTIONS)/.test(name)) delete process.env[name];
}
process.env.TEST_SCRATCH = scratch;
process.env.GIT_CONFIG_NOSYSTEM = '1';
process.env.GIT_CONFIG_GLOBAL = path.join(scratch, 'gitconfig');
fs.writeFileSync(
  process.env.GIT_CONFIG_GLOBAL,
  '[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = main\n[gc]\nauto = 0\n[maintenance]\nauto = false\n',
);
