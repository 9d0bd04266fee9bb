// The language server: when to judge, and what to tell the editor.
import fs from 'node:fs';
import { basename, dirname, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  type ClientCapabilities,
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  CodeLensRefreshRequest,
  type Connection,
  DidChangeWatchedFilesNotification,
  MessageType,
  Range,
  ShowMessageNotification,
  TextDocuments,
  TextDocumentSyncKind,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { writeNoCaches } from '../cache/file.js';
import { startRemembering } from '../cache/remembered.js';
import type { FullFinding } from '../check/finding.js';
import { instructionTest } from '../instructions/names.js';
import { realLocation, realPathInside } from '../repo/disk/disk.js';
import { openRepository, type Repository } from '../repo/repository.js';
import { errorMessage, GuardError } from '../text/errors.js';
import type { Invocation } from '../text/hint.js';
import { VERSION } from '../text/version.js';
import { printableLines } from '../text/wording.js';
import { Checkout } from './checkout.js';
import { diagnosticOf, quickFixes } from './diagnostics.js';
import { lensTitles } from './lenses.js';
import { OpenFile } from './open-file.js';

/** A checkout or a build changes many files, one after the other. */
const DISK_SETTLES_MS = 100;

export function serve(connection: Connection, invocation: (repository: Repository) => string): void {
  const documents = new TextDocuments(TextDocument);
  const files = new Map<string, OpenFile>();
  const timers = new Map<object, NodeJS.Timeout>();
  /** By the repository's root: the failure that the user was last told of. */
  const told = new Map<string, string>();
  let client: ClientCapabilities = {};
  writeNoCaches();
  startRemembering();

  const invocationFor =
    (file: OpenFile): Invocation =>
    () =>
      invocation(file.checkout.repository);
  const log = (error: unknown): void => connection.console.warn(errorMessage(error));
  const checkouts = (): Set<Checkout> => new Set([...files.values()].map(({ checkout }) => checkout));

  function tell(root: string, error: unknown): undefined {
    const hint = error instanceof GuardError ? (error.hint ?? '') : '';
    const message = printableLines(`agents-guard: ${errorMessage(error)} ${hint}`).trim();
    if (told.get(root) !== message)
      void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message });
    told.set(root, message);
  }

  const unlessFailing = <T>(file: OpenFile, work: Promise<T>): Promise<T | undefined> =>
    work.catch((error: unknown) => tell(file.checkout.repository.root, error));

  /** Only the last of a quick series runs. */
  function soon(key: object, delay: number, work: () => unknown): void {
    clearTimeout(timers.get(key));
    timers.set(
      key,
      setTimeout(() => timers.delete(key) && work(), delay),
    );
  }

  async function publish(file: OpenFile): Promise<void> {
    const { uri, version } = file.document;
    const verdict = await unlessFailing(file, file.verdict());
    if (files.get(uri) !== file || file.document.version !== version) return;
    const diagnostics = verdict?.findings.map((finding) => diagnosticOf(finding, verdict, invocationFor(file))) ?? [];
    await connection.sendDiagnostics({ uri, version, diagnostics });
  }

  async function judgeFully(file: OpenFile): Promise<void> {
    await Promise.all([publish(file), unlessFailing(file, file.searchHistory())]);
    await publish(file);
  }

  function diskChanged(checkout: Checkout): void {
    soon(checkout, DISK_SETTLES_MS, async () => {
      checkout.refresh();
      await Promise.all([...files.values()].filter((file) => file.checkout === checkout).map(judgeFully));
      // Once the config is mended, the same mistake is news again.
      await checkout.config().then(
        () => told.delete(checkout.repository.root),
        () => undefined,
      );
      if (client.workspace?.codeLens?.refreshSupport) connection.sendRequest(CodeLensRefreshRequest.type).catch(log);
    });
  }

  /** Each file names its own repository, so workspace folders, nested clones and loose files need no bookkeeping. */
  function open(document: TextDocument): OpenFile | undefined {
    const location = locationOf(document.uri);
    if (location === undefined) return undefined;
    let folder = dirname(location);
    while (!fs.existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
    let repository: Repository;
    try {
      repository = openRepository(folder);
    } catch (error) {
      // Any file may be opened, and only of instructions does anyone expect a verdict.
      return instructionTest({ files: [], ignore: [] })(basename(location)) ? tell(folder, error) : undefined;
    }
    const path = realPathInside(repository.root, location);
    if (path === undefined) return undefined;
    const known = [...checkouts()].find((each) => each.repository.root === repository.root);
    // An editor that watches no files has told of no change.
    known?.refresh();
    return new OpenFile(document, known ?? new Checkout(repository), path);
  }

  async function codeActions({ textDocument, range }: CodeActionParams): Promise<CodeAction[]> {
    const file = files.get(textDocument.uri);
    const isHere = ({ line, endLine }: FullFinding): boolean =>
      line - 1 <= range.end.line && range.start.line < endLine;
    if (!file || !(await unlessFailing(file, file.verdict()))?.findings.some(isHere)) return [];
    // It is history that knows what a thing was renamed to.
    await file.searched;
    const verdict = await unlessFailing(file, file.verdict());
    if (!verdict) return [];
    const canCreate = client.workspace?.workspaceEdit?.resourceOperations?.includes('create') === true;
    return verdict.findings.filter(isHere).flatMap((finding) => {
      const diagnostics = [diagnosticOf(finding, verdict, invocationFor(file))];
      return quickFixes(finding, verdict, file, canCreate).map((action) => ({ ...action, diagnostics }));
    });
  }

  connection.onInitialize(({ capabilities }) => {
    client = capabilities;
    return {
      serverInfo: { name: 'agents-guard', version: VERSION },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
        codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
        codeLensProvider: {},
        workspace: { workspaceFolders: { supported: true } },
      },
    };
  });
  connection.onInitialized(() => {
    if (client.workspace?.didChangeWatchedFiles?.dynamicRegistration)
      connection.client
        .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: '**/*' }] })
        .catch(log);
  });
  connection.onDidChangeWatchedFiles(({ changes }) => {
    const locations = changes.flatMap(({ uri }) => locationOf(uri) ?? []);
    for (const checkout of checkouts()) {
      const paths = locations.map((location) => relative(checkout.repository.root, location).replaceAll(sep, '/'));
      if (paths.some((path) => !path.startsWith('../') && checkout.heeds(path))) diskChanged(checkout);
    }
  });
  connection.onCodeAction(codeActions);
  connection.onCodeLens(async ({ textDocument }) => {
    const file = files.get(textDocument.uri);
    const titles = (file && (await unlessFailing(file, lensTitles(file, invocationFor(file))))) ?? [];
    return titles.map((title) => ({ range: Range.create(0, 0, 0, 0), command: { title, command: '' } }));
  });

  documents.onDidOpen(({ document }) => {
    const file = open(document);
    if (!file) return;
    files.set(document.uri, file);
    void judgeFully(file);
  });
  documents.onDidChangeContent(({ document }) => {
    const file = files.get(document.uri);
    // Keystrokes that arrived while the last one was judged are judged together.
    if (file) soon(file, 1, () => publish(file));
  });
  documents.onDidSave(({ document }) => {
    const file = files.get(document.uri);
    if (file) diskChanged(file.checkout);
  });
  documents.onDidClose(({ document: { uri } }) => {
    if (files.delete(uri)) void connection.sendDiagnostics({ uri, diagnostics: [] });
  });
  documents.listen(connection);
  connection.listen();
}

/** With links followed. Undefined for what is no file, such as an untitled buffer or one side of a diff. */
function locationOf(uri: string): string | undefined {
  return uri.startsWith('file:') ? realLocation(fileURLToPath(uri)) : undefined;
}
