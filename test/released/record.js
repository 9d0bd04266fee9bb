// Keeps what a release writes, for released.test.ts. Usage: node test/released/record.js <its agents-guard.cjs> <its name>
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const [cli, name] = [path.resolve(process.argv[2]), process.argv[3]];
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'agents-guard-record-'));
const env = { ...process.env, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1', HUSKY: undefined };

const scripts = { test: 'node --test', 'test:e2e': 'node e2e.js', build: 'node build.js' };
const SHOP = {
  'package.json': `${JSON.stringify({ name: 'bookshop', private: true, scripts }, null, 2)}\n`,
  Makefile: 'seed:\n\t@echo seeded\n',
  'src/cart/total.ts': 'export const total = (priceCents: number) => priceCents;\n',
  'src/api/client.ts': 'export const client = {};\n',
  'src/pages/home.ts': 'export const home = 1;\n',
};
const SETUPS = {
  ...JSON.parse(fs.readFileSync(new URL('066abca/installs.json', import.meta.url), 'utf8')),
  prek: { flags: [], before: { 'prek.toml': '[[repos]]\nrepo = "builtin"\nhooks = [{ id = "check-json" }]\n' } },
  '--team': { flags: ['--team'], before: {} },
  '--ci with no action': { flags: ['--ci'], before: {} },
};

/** Runs the release in a new repository, and returns the files and the settings that it changed. */
function record(before, commands, hooksPath) {
  const cwd = fs.mkdtempSync(path.join(scratch, 'shop-'));
  const git = (...args) => execFileSync('git', args, { cwd, env, encoding: 'utf8' });
  for (const [file, text] of Object.entries({ ...SHOP, ...before })) {
    fs.mkdirSync(path.dirname(path.join(cwd, file)), { recursive: true });
    fs.writeFileSync(path.join(cwd, file), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  }
  git('init', '-q', '--template=');
  git('add', '-A');
  git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'start');
  if (hooksPath) git('config', 'core.hooksPath', hooksPath);
  for (const args of commands) execFileSync(process.execPath, [cli, ...args], { cwd, env });
  const hooks = ['pre-commit', 'post-merge', 'post-rewrite'].map((hook) => `.git/hooks/${hook}`);
  const files = [...git('ls-files', '-mo', '--exclude-standard').split('\n').filter(Boolean), ...hooks]
    .filter((file) => fs.existsSync(path.join(cwd, file)))
    .map((file) => [file, file.endsWith('.tgz') ? '' : fs.readFileSync(path.join(cwd, file), 'utf8')]);
  const settings = git('config', '--local', '--list')
    .split('\n')
    .filter((line) => /^(core\.hookspath|alias\.|agents-guard\.)/.test(line))
    .map((line) => line.split(/=(.*)/, 2));
  return { after: Object.fromEntries(files), settings: Object.fromEntries(settings) };
}

const installs = Object.entries(SETUPS).map(([setup, { flags, before }]) => [
  setup,
  { flags, before, ...record(before, [['install', ...flags]], setup === 'hooks folder' && '.githooks') },
]);
const drafting = [
  ['init', '--yes'],
  ['learn', 'prices are kept in cents', '--files', 'src/cart/**'],
];
const steps = Array.from({ length: 130 }, (_, at) => `${at + 1}. Move crate ${at} to bay ${at + 7}.\n`).join('');
const long = {
  'AGENTS.md': `# Bookshop\n\n- Tests: \`npm test\`\n\n## Releasing\n\nRun \`make seed\` first.\n\n${steps}`,
};

const folder = path.join(import.meta.dirname, name);
const save = (file, value) => fs.writeFileSync(path.join(folder, file), `${JSON.stringify(value, null, 2)}\n`);
fs.mkdirSync(folder);
save('installs.json', Object.fromEntries(installs));
save('drafts.json', record({}, drafting).after);
save('trimmed.json', record(long, [['trim', '--yes']]).after);
fs.copyFileSync(path.resolve(cli, '../../hooks/launch'), path.join(folder, 'launch'));
fs.copyFileSync(path.resolve(cli, '../../.agentsrc.example.json'), path.join(folder, 'example-config.json'));
fs.rmSync(scratch, { recursive: true });
