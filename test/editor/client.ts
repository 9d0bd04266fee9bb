// As much of an editor as the tests need, talking to the built `lsp`.
import { spawn } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { createMessageConnection } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { CLI } from '../support/project.js';

export const uriOf = (file) => pathToFileURL(file).href;

export async function startEditor(cwd, capabilities = {}, answer = () => null) {
  const server = spawn(process.execPath, [CLI, 'lsp', '--stdio'], { cwd });
  onTestFinished(() => void server.kill());
  const connection = createMessageConnection(server.stdout, server.stdin);
  const [published, messages, requests] = [new Map(), [], []];
  connection.onNotification('textDocument/publishDiagnostics', (params) => published.set(params.uri, params));
  connection.onNotification('window/showMessage', ({ message }) => messages.push(message));
  connection.onRequest((method) => (requests.push(method), answer()));
  connection.listen();
  await connection.sendRequest('initialize', { processId: null, rootUri: uriOf(cwd), capabilities });
  await connection.sendNotification('initialized', {});

  function open(file, text) {
    const uri = uriOf(file);
    let version = 1;
    const tell = (name, more) =>
      connection.sendNotification(`textDocument/${name}`, { textDocument: { uri, version }, ...more });
    const ask = (name, more) => connection.sendRequest(`textDocument/${name}`, { textDocument: { uri }, ...more });
    const textOf = ({ range }) => TextDocument.create(uri, '', 0, text).getText(range);
    const buffer = {
      text: () => text,
      diagnostics: () => (published.get(uri)?.version === version ? published.get(uri).diagnostics : undefined),
      /** Waits until the marks are these, each as "rule: the text that it covers". */
      shows: (...marks) =>
        expect
          .poll(() => buffer.diagnostics()?.map((each) => `${each.code}: ${textOf(each)}`), { timeout: 60_000 })
          .toEqual(marks),
      type(next) {
        [text, version] = [next, version + 1];
        void tell('didChange', { contentChanges: [{ text }] });
      },
      save: () => tell('didSave'),
      close: () => tell('didClose'),
      actions: ([first] = buffer.diagnostics()) =>
        ask('codeAction', { range: first.range, context: { diagnostics: [first] } }),
      async apply(title) {
        const { edit } = (await buffer.actions()).find((action) => action.title.includes(title));
        buffer.type(TextDocument.applyEdits(TextDocument.create(uri, '', 0, text), edit.changes[uri]));
      },
      lenses: async () => (await ask('codeLens')).map(({ command }) => command.title),
    };
    void tell('didOpen', { textDocument: { uri, version, languageId: 'markdown', text } });
    return buffer;
  }
  const changedOnDisk = (file) =>
    connection.sendNotification('workspace/didChangeWatchedFiles', { changes: [{ uri: uriOf(file), type: 2 }] });
  return { open, changedOnDisk, messages, requests, published };
}
