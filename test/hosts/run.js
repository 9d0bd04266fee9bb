// `npm run test:hosts [-- claude codex …]` shows what real agent programs send to their model, with our hook and without.
// It installs them in a scratch folder, then runs each in a network namespace that has only loopback. Linux only.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { PROGRAMS } from './programs.js';

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PROGRAMS);
const unknown = names.find((name) => !(name in PROGRAMS));
if (unknown) throw new Error(`There is no program "${unknown}". They are ${Object.keys(PROGRAMS).join(', ')}.`);

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'agents-guard-hosts-')));
try {
  const packages = names.map((name) => PROGRAMS[name].package);
  // The install scripts of some optional dependencies download from outside the registry.
  const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--no-update-notifier'];
  execFileSync('npm', ['install', '--prefix', scratch, ...flags, ...packages], { stdio: 'inherit' });
  for (const script of names.flatMap((name) => PROGRAMS[name].installScript ?? []))
    execFileSync(process.execPath, [path.join(scratch, 'node_modules', script)], { stdio: 'inherit' });
  const PATH = [path.join(scratch, 'node_modules/.bin'), process.env.PATH].join(path.delimiter);
  const isolated = ['--map-root-user', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', process.execPath];
  for (const name of names) {
    for (const trial of ['story.js', 'loading.js', 'delivery.js']) {
      const script = [path.join(import.meta.dirname, trial), name, scratch];
      const { status, error } = spawnSync('unshare', [...isolated, ...script], { env: { PATH }, stdio: 'inherit' });
      if (error) throw error;
      if (status !== 0) process.exitCode = 1;
    }
  }
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
