// Codex reads one file a folder, from the root down, until its budget is spent. It cuts the file that crosses it.
import type { InstructionFile } from '../src/instructions/discover.js';
import { HOST_FILES } from '../src/instructions/hosts.js';
import { budgetOf } from '../src/instructions/loading.js';
import { generatedSpans } from '../src/markdown/generated.js';
import { lineStarts, locator, splitLines } from '../src/text/lines.js';
import { folderOf, nameOf, upFrom } from '../src/text/paths.js';
import { count, grouped, listed } from '../src/text/wording.js';
import type { Rule } from '../src/lint/rule.js';

const { codex } = HOST_FILES;

export default (function* ({ snapshot, instructions, files, config }) {
  const read = filesCodexReads(instructions);
  const wanted = new Set(files);
  for (const [folder, file] of read) {
    if (!wanted.has(file)) continue;
    const { path, text } = file;
    const { maxBytes } = config.settingsFor(path);
    // The default stands for Codex's own budget, which the repository may have raised.
    const cap = maxBytes === codex.budget?.bytes ? Math.max(maxBytes, budgetOf(codex, snapshot)) : maxBytes;
    const above = upFrom(folder)
      .slice(1)
      .reverse()
      .flatMap((each) => read.get(each) ?? []);
    const spent = above.reduce((sum, each) => sum + Buffer.byteLength(each.text), 0);
    const size = spent + Buffer.byteLength(text);
    // When the cut falls higher up, it is reported there.
    if (size <= cap || spent > cap) continue;
    wanted.delete(file);
    const ownSize = [...above, file].reduce((sum, each) => sum + ownBytes(each.text), 0);
    const start = new TextEncoder().encodeInto(text, new Uint8Array(cap - spent)).read;
    const { line } = locator(text)(start);
    const end = (lineStarts(text)[line - 1] ?? 0) + (splitLines(text)[line - 1] ?? '').length;
    const subject = above.length > 0 ? `With ${listed(above.map((each) => each.path))} above it, the file` : 'The file';
    yield {
      file: path,
      span: { start, end: Math.max(start, end) },
      message: `${subject} comes to ${grouped(size)} bytes. Codex stops reading after ${grouped(cap)}, at line ${line}.`,
      hint: `Cut ${count(size - cap, 'byte')}; until then, the rest of it and the files in folders below are left out.`,
      identity: 'bytes',
      size: ownSize,
      // The host cuts the file all the same, but the team cannot shorten a generated block.
      mild: ownSize <= cap,
    };
  }
} satisfies Rule);

function ownBytes(text: string): number {
  const generated = generatedSpans(text).map(({ start, end }) => text.slice(start, end));
  return Buffer.byteLength(text) - Buffer.byteLength(generated.join(''));
}

function filesCodexReads(instructions: readonly InstructionFile[]): Map<string, InstructionFile> {
  const read = new Map<string, InstructionFile>();
  for (const wanted of codex.main.map((name) => name.toLowerCase()).reverse()) {
    for (const file of instructions)
      for (const name of file.names) if (nameOf(name).toLowerCase() === wanted) read.set(folderOf(name), file);
  }
  return read;
}
