// Tries the .vsix in code-server, on loopback, with Chromium: `npm run test:vscode`. Both must be on the PATH.
// conda-forge's code-server also needs its own node first on the PATH. Screenshots go to a temporary folder, which is named.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'agents-guard-vscode-'));
const shop = path.join(scratch, 'shop');
const run = (program, ...args) => execFileSync(program, args, { cwd: shop, encoding: 'utf8' }).trim();
function write(file, content) {
  fs.mkdirSync(path.dirname(path.resolve(shop, file)), { recursive: true });
  fs.writeFileSync(path.resolve(shop, file), typeof content === 'string' ? content : JSON.stringify(content, null, 2));
}

write(
  'AGENTS.md',
  '# Shop\n\n- Browser tests: `npm run test:e2e`\n- Never edit `cart.js` without running `npm test`.\n',
);
write('package.json', { scripts: { test: 'node --test', 'test:e2e': 'node e2e.js' } });
write('cart.js', 'export const total = 0;\n');
write('.agents/map.json', { groups: [{ id: 'cart', files: ['*'], risks: [{ text: 'prices in $(pwd) are cents' }] }] });
run('git', 'init', '-q');
run('git', 'add', '-A');
run('git', '-c', 'user.name=Trial', '-c', 'user.email=trial@example.com', 'commit', '-qm', 'start');
run(process.execPath, path.resolve(import.meta.dirname, '../../dist/agents-guard.cjs'), 'install');

write('../user-data-dir/User/settings.json', {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'security.workspace.trust.startupPrompt': 'always',
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'chat.disableAIFeatures': true,
  'npm.fetchOnlinePackageInfo': false,
  'json.schemaDownload.enable': false,
  'typescript.disableAutomaticTypeAcquisition': true,
  'editor.autoClosingQuotes': 'never',
});
const places = ['config', 'user-data-dir', 'extensions-dir'].flatMap((name) => [`--${name}`, path.join(scratch, name)]);
// With no gallery, nothing asks a marketplace.
process.env.EXTENSIONS_GALLERY = '{}';
run('code-server', ...places, '--install-extension', path.join(import.meta.dirname, 'agents-guard.vsix'));
const flags = ['--auth=none', '--bind-addr=127.0.0.1:0', '--disable-telemetry', '--disable-update-check'];
const server = spawn('code-server', [...places, ...flags], { stdio: ['ignore', 'pipe', 'inherit'], detached: true });
const browser = await chromium.launch({ executablePath: run('which', 'chromium'), args: ['--disable-quic'] });
const page = await browser.newPage({ viewport: { width: 1200, height: 600 } });
const shoot = (name) => page.screenshot({ path: path.join(scratch, `${name}.png`) });
try {
  const address = await addressOf(server);
  await page.route(
    (url) => url.protocol.startsWith('http') && url.hostname !== '127.0.0.1',
    (route) => route.abort(),
  );
  page.setDefaultTimeout(120_000);
  await page.goto(`${address}?folder=${shop}`);
  await page.getByRole('button', { name: /Yes, I trust/ }).click();
  const open = (name) => page.getByRole('treeitem', { name }).first().dblclick();
  const lens = (text) => page.locator('.codelens-decoration', { hasText: text }).waitFor();
  const mark = page.locator('.squiggly-error');

  await open('AGENTS.md');
  await lens('3 of 120 lines');
  write('package.json', { scripts: { test: 'node --test', e2e: 'node e2e.js' } });
  await mark.waitFor();
  await page.locator('.view-lines').click();
  await page.keyboard.press('F8');
  await page.locator('.marker-widget', { hasText: 'unknown-command' }).waitFor();
  await page.keyboard.press('Control+.');
  await page.locator('.action-widget', { hasText: 'Change to "e2e"' }).waitFor();
  await shoot('quick-fix');
  await page.keyboard.press('Enter');
  await mark.waitFor({ state: 'detached' });
  assert.match(await page.locator('.view-lines').innerText(), /npm\srun\se2e/);

  await page.keyboard.press('Control+End');
  await page.keyboard.type('- Run `npm run coffee`.');
  await mark.waitFor();
  await lens('4 of 120 lines');
  await page.keyboard.press('F8');
  await page.locator('.marker-widget', { hasText: 'coffee' }).getByText('unknown-command').click();
  await page.getByRole('tab', { name: 'unknown-command.md' }).waitFor();

  await open('cart.js');
  await lens('risk: prices in $(pwd) are cents');
  console.log('The extension works.');
} finally {
  await shoot('last');
  console.log(`Screenshots: ${scratch}`);
  await browser.close();
  process.kill(-server.pid);
  await once(server, 'exit');
}

async function addressOf({ stdout }) {
  for await (const line of createInterface(stdout)) {
    const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(line) ?? [];
    if (address) return (stdout.resume(), address);
  }
  throw new Error('code-server did not start.');
}
