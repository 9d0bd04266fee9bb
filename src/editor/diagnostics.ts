// Findings in the protocol's terms: diagnostics, and their quick fixes.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  type CodeAction,
  CodeActionKind,
  type Diagnostic,
  DiagnosticSeverity,
  type Range,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import type { FullFinding } from '../check/finding.js';
import type { Repair } from '../check/results.js';
import { hintText, type Invocation } from '../text/hint.js';
import { printable, printableLines, shortened } from '../text/wording.js';
import type { OpenFile } from './open-file.js';
import { silencingEdit } from './silence.js';
import type { Verdict } from './verdict.js';

type Place = Pick<FullFinding, 'line' | 'column' | 'endLine' | 'endColumn'>;

export function diagnosticOf(finding: FullFinding, { text }: Verdict, invocation: Invocation): Diagnostic {
  const { rule, severity, message, hint } = finding;
  return {
    range: rangeOf(finding, text),
    severity: severity === 'error' ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    source: 'agents-guard',
    code: rule,
    // scripts/bundle.js writes each rule's part of the manual there.
    codeDescription: { href: new URL(`rules/${rule}.md`, import.meta.url).href },
    message: printableLines(hint ? `${message}\n${hintText(hint, invocation)}` : message),
  };
}

/** `canCreate`: the editor takes edits that add a file. */
export function quickFixes(finding: FullFinding, verdict: Verdict, file: OpenFile, canCreate: boolean): CodeAction[] {
  const { document } = file;
  const { publicRepair: repair, rule } = finding;
  const actions: CodeAction[] = [];
  const edit = repair && editOf(repair, verdict, file);
  if (edit && (canCreate || !edit.documentChanges))
    actions.push({ title: titleOf(repair), isPreferred: repair.class === 'certain', edit });
  const silence = silencingEdit(finding, verdict);
  if (silence) {
    const start = document.positionAt(silence.offset);
    const changes = { [document.uri]: [{ range: { start, end: start }, newText: silence.text }] };
    actions.push({ title: `Silence ${rule} ${silence.scope}`, edit: { changes } });
  }
  return actions.map((action) => ({ ...action, kind: CodeActionKind.QuickFix }));
}

function titleOf({ class: kind, reason, edits: [edit] }: Repair): string {
  const words = shortened(edit?.text.trim() ?? '', 60);
  const action = edit?.creates ? `Create ${edit.file}` : words ? `Change to "${words}"` : 'Delete this';
  return printable(`${action} (${kind}: ${reason})`);
}

function editOf({ edits }: Repair, { text }: Verdict, { document, checkout }: OpenFile): WorkspaceEdit {
  const textEdits = edits.map((edit) => ({ range: rangeOf(edit, edit.creates ? '' : text), newText: edit.text }));
  const created = edits.find(({ creates }) => creates);
  if (!created) return { changes: { [document.uri]: textEdits } };
  const uri = pathToFileURL(join(checkout.repository.root, created.file)).href;
  return {
    documentChanges: [
      { kind: 'create', uri },
      { textDocument: { uri, version: null }, edits: textEdits },
    ],
  };
}

/** Findings count columns after a byte order mark, which a few editors leave in the text. */
function rangeOf({ line, column, endLine, endColumn }: Place, text: string): Range {
  const mark = Number(text.startsWith('\uFEFF'));
  return {
    start: { line: line - 1, character: column - 1 + (line === 1 ? mark : 0) },
    end: { line: endLine - 1, character: endColumn - 1 + (endLine === 1 ? mark : 0) },
  };
}
