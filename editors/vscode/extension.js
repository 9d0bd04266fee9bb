// Finds the copy of agents-guard that each open repository has, and starts its language server.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { Uri, workspace } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';

const BIN = 'dist/agents-guard.cjs';
/** By the repository's root. */
const clients = new Map();

export async function activate({ subscriptions }) {
  subscriptions.push(workspace.onDidChangeWorkspaceFolders(followFolders));
  await followFolders();
}

export function deactivate() {
  return Promise.all([...clients.values()].map((client) => client.stop()));
}

async function followFolders() {
  const found = await Promise.all((workspace.workspaceFolders ?? []).map(({ uri }) => findCopy(uri.fsPath)));
  // A server also answers for the repositories inside its own.
  const copies = found.filter(
    (copy) => copy && !found.some((outer) => outer && copy.root.startsWith(outer.root + path.sep)),
  );
  for (const [root, client] of clients) {
    if (copies.some((copy) => copy.root === root)) continue;
    clients.delete(root);
    void client.stop();
  }
  for (const copy of copies) if (!clients.has(copy.root)) clients.set(copy.root, start(copy));
}

/** The project's own dependency, or else the copy that `install` keeps in the git directory. */
async function findCopy(folder) {
  const answer = await promisify(execFile)('git', ['rev-parse', '--git-common-dir', '--show-cdup'], {
    cwd: folder,
  }).catch(() => undefined);
  if (!answer) return undefined;
  const [gitDir, root] = answer.stdout.split('\n').map((line) => path.resolve(folder, line));
  const record = path.join(gitDir, 'agents-guard/paths');
  const [copy = '', node = ''] = fs.existsSync(record) ? fs.readFileSync(record, 'utf8').split('\n') : [];
  const module = [
    path.join(folder, 'node_modules/agents-guard', BIN),
    path.join(root, 'node_modules/agents-guard', BIN),
    path.join(gitDir, 'agents-guard', copy, BIN),
  ].find((file) => fs.existsSync(file));
  // With no runtime named, the editor's own Node is used.
  return module && { root, module, runtime: fs.existsSync(node) ? node : undefined };
}

function start({ root, module, runtime }) {
  const client = new LanguageClient(
    'agents-guard',
    { module, runtime, args: ['lsp'], transport: TransportKind.stdio, options: { cwd: root } },
    {
      documentSelector: [{ scheme: 'file', pattern: { baseUri: Uri.file(root).toString(), pattern: '**/*' } }],
      middleware: {
        // In a lens, VS Code would take a note's `$(pwd)` for an icon.
        async provideCodeLenses(document, token, next) {
          const lenses = await next(document, token);
          for (const { command } of lenses ?? []) command.title = command.title.replace(/\$\([\w~-]+\)/g, '\\$&');
          return lenses;
        },
      },
    },
  );
  void client.start();
  return client;
}
