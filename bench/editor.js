// Types into a repository's AGENTS.md through the language server.
import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { createMessageConnection } from 'vscode-languageserver/node';
import { cell, floor, median, printTable } from './measure.js';
import { CLI, env } from './repository.js';

const EDITS = 1000;

export async function timeTyping(dir) {
  const server = spawn(process.execPath, [CLI, 'lsp'], { cwd: dir, env });
  const connection = createMessageConnection(server.stdout, server.stdin);
  const uri = pathToFileURL(path.join(dir, 'AGENTS.md')).href;
  const saved = fs.readFileSync(path.join(dir, 'AGENTS.md'), 'utf8');
  let onDiagnostics = () => {};
  connection.onNotification('textDocument/publishDiagnostics', (params) => onDiagnostics(params));
  connection.listen();
  await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} });
  await connection.sendNotification('textDocument/didOpen', {
    textDocument: { uri, languageId: 'markdown', version: 0, text: saved },
  });

  /** Each version names a task of its own in the middle of the file, and counts as answered when that is marked. */
  async function edit(version) {
    const middle = saved.indexOf('\n', saved.length >> 1) + 1;
    const text = `${saved.slice(0, middle)}\nRun \`npm run gone${version}\`.\n\n${saved.slice(middle)}`;
    const start = performance.now();
    const answer = new Promise(
      (resolve) => (onDiagnostics = (params) => params.version === version && resolve(params)),
    );
    await connection.sendNotification('textDocument/didChange', {
      textDocument: { uri, version },
      contentChanges: [{ text }],
    });
    const { diagnostics } = await answer;
    if (!diagnostics.some(({ message }) => message.includes(`gone${version}`)))
      throw new Error('The edit was not marked.');
    return performance.now() - start;
  }

  const [times, floors, rows] = [[], [], []];
  for (let version = 1; version <= EDITS; version++) {
    times.push(await edit(version));
    if (version <= 100) floors.push(floor(dir));
    if (version % 250 !== 0) continue;
    const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)], { encoding: 'utf8' });
    rows.push([`Memory after ${version} edits`, `${Math.round(kilobytes / 1024)} MB`]);
  }
  server.kill();
  const relative = (ms) => cell({ ms, ratio: ms / median(floors) });
  printTable(
    ['Typing in AGENTS.md', ''],
    [
      ['A change is answered: median of the first 100', relative(median(times.slice(0, 100)))],
      ['The same, of all', relative(median(times))],
      ['The same, 99th percentile', relative(times.toSorted((a, b) => a - b)[Math.floor(EDITS * 0.99)])],
      ...rows,
    ],
  );
}
