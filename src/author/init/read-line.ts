// The line that sends agents to the map. It is committed, so it holds no path of this machine. Its command is the
// team's own copy, or else the alias that `install` sets. A fresh clone has neither, so there it prints the map.
import { valueAt } from '../../text/json.js';
import { LINE_CAP } from '../../../rules/index.js';
import type { Config } from '../../config/config.js';
import type { InstructionFile } from '../../instructions/discover.js';
import { parseMarkdown, spanOf } from '../../markdown/document.js';
import { sectionsOf } from '../../language/statements/statements.js';
import { type Editable, openForEdit } from '../../repo/disk/editable.js';
import { gitSetting, type Repository } from '../../repo/repository.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import type { FileWrite } from '../../repo/disk/write.js';
import { countOwnLines } from '../../markdown/generated.js';
import { lineEnd } from '../../text/lines.js';
import { listed, scriptWord } from '../../text/wording.js';
import type { FileOutcome } from './existing.js';
import type { Ask } from './questions.js';
import { execFor } from './stacks/node.js';
import { viewOf } from './stack.js';

/** Unless told not to, npx and bunx would download and run whatever has that name. */
const NO_DOWNLOAD: Record<string, string> = { npx: 'npx --no', bunx: 'bunx --no-install' };

export function readLine(snapshot: Snapshot, mapPath: string): string {
  const root = viewOf(snapshot, '');
  const isDependency = ['devDependencies', 'dependencies'].some((key) =>
    valueAt(root.data('package.json'), [key, 'agents-guard']),
  );
  const starter = isDependency ? execFor(root) : 'git';
  const command = `${NO_DOWNLOAD[starter] ?? starter} agents-guard read <path> || cat ${scriptWord(mapPath)}`;
  return `Before you change a file, run \`${command}\` for its rules, risks and checks.`;
}

/** Whether `text` names the git alias in a clone that does not have it yet. */
export function lacksAlias(text: string, repository: Repository): boolean {
  return text.includes('git agents-guard read') && !gitSetting(repository, 'alias.agents-guard');
}

export function hasReadLine(text: string): boolean {
  return /\bagents-guard(?:@\S+)? read\b/.test(text);
}

/** Whether the cap would block one more line. */
export function isFull({ path, text }: Pick<InstructionFile, 'path' | 'text'>, config: Config): boolean {
  const { maxLines, rules } = config.settingsFor(path);
  return rules[LINE_CAP] !== 'off' && countOwnLines(text) >= maxLines;
}

/** Resolves to the edit, not yet made, if the user wants it. A file that is full or cannot be edited gets no offer. */
export async function offerReadLine(
  { path, text, copies, obstacle }: InstructionFile,
  { snapshot, config, ask, line }: { snapshot: Snapshot; config: Config; ask: Ask; line: string },
): Promise<{ outcome: FileOutcome; write: FileWrite } | undefined> {
  if (obstacle || isFull({ path, text }, config)) return undefined;
  const open = (): Editable => openForEdit(snapshot.repository.root, path);
  if (open().refusal) return undefined;
  if (!/^y(?:es)?$/i.test((await ask(`Add this line to ${path}? [y/N]\n  ${line}`)).trim())) return undefined;
  // Opened again, since it may have been edited while the question stood.
  const file = open();
  const others = copies.length > 0 ? `; copy it to ${listed(copies)}` : '';
  return {
    outcome: { path, action: 'edited', detail: `the read line is added${others}` },
    write: file.writeOf(withParagraph(file.text, line)),
  };
}

/** Before the first section, since at the end the line would seem to belong to the last one. */
function withParagraph(text: string, line: string): string {
  const gap = lineEnd(text).repeat(2);
  const heading = sectionsOf(parseMarkdown(text))
    .filter(({ depth }) => depth > 0)
    .find(({ depth }, index) => index > 0 || depth > 1)?.heading;
  const at = heading ? spanOf(heading).start : text.trimEnd().length;
  if (heading) return text.slice(0, at) + line + gap + text.slice(at);
  return text.slice(0, at) + (at > 0 ? gap : '') + line + (text.slice(at) || lineEnd(text));
}
