import type { InstructionFile } from '../src/instructions/discover.js';
import { HOST_FILES, PERSONAL_FILE } from '../src/instructions/hosts.js';
import { budgetOf, hostsInUse, loadedBy } from '../src/instructions/loading.js';
import { generatedSpans } from '../src/markdown/generated.js';
import { lineStarts, locator, splitLines } from '../src/text/lines.js';
import { folderOf, nameOf, upFrom } from '../src/text/paths.js';
import { matcher } from '../src/text/patterns.js';
import { count, grouped, listed } from '../src/text/wording.js';
import type { Problem, Rule, RuleContext } from '../src/lint/rule.js';

const { claude, codex } = HOST_FILES;

export default (function* (context) {
  const cut = [...cutByCodex(context)];
  yield* cut;
  yield* loadedByClaude(context).filter(({ file }) => !cut.some((each) => each.file === file));
} satisfies Rule);

/** Claude Code cuts nothing, but every session pays for all of it. */
function loadedByClaude({ snapshot, files, config }: RuleContext): Problem[] {
  if (!hostsInUse(snapshot).includes(claude)) return [];
  const isIgnored = matcher(config.ignore);
  const loaded = loadedBy(claude, snapshot, '').filter(
    ({ isOnDemand, path }) => !isOnDemand && !isIgnored(path) && path !== PERSONAL_FILE,
  );
  const largest = loaded.toSorted((a, b) => ownBytes(b.text) - ownBytes(a.text)).map(({ path }) => path);
  const [file] = largest.flatMap((path) => files.filter((each) => [each.path, ...each.names].includes(path)));
  const size = loaded.reduce((sum, { text }) => sum + ownBytes(text), 0);
  const cap = file ? config.settingsFor(file.path).maxBytes : Infinity;
  if (!file || size <= cap) return [];
  return [
    {
      file: file.path,
      message: `Claude Code loads ${grouped(size)} bytes at every start, from ${listed(largest)}; the cap is ${grouped(cap)}.`,
      hint: `Cut ${count(size - cap, 'byte')}. Link to a document in place of importing it, and give a rule the paths that it is for.`,
      identity: 'bytes at start',
      size,
      mild: true,
    },
  ];
}

/** Codex reads one file a folder, from the root down, until its budget is spent. It cuts the file that crosses it. */
function* cutByCodex({ snapshot, instructions, files, config }: RuleContext): Iterable<Problem> {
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
}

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
