import { callsIn, spanOfCall } from '../src/markdown/calls.js';
import type { InstructionFile } from '../src/instructions/discover.js';
import { type Document, parseMarkdown } from '../src/markdown/document.js';
import type { Call } from '../src/shell/calls.js';
import { stanceAt } from '../src/language/stance/stance.js';
import { passageAt } from '../src/markdown/passages.js';
import type { Snapshot } from '../src/repo/snapshot/snapshot.js';
import {
  isManagerName,
  type ManagerName,
  type PackageManager,
  packageManagersAt,
} from '../src/runners/node/package-manager.js';
import { packageFiles, packageIn } from '../src/runners/node/packages.js';
import { destinationOf } from '../src/runners/places.js';
import { taskCallsOf } from '../src/runners/resolve.js';
import { folderOf } from '../src/text/paths.js';
import { placeIn } from '../src/claims/kinds/command/find.js';
import type { Problem, RuleContext } from '../src/lint/rule.js';

const INSTALLS = /^(?:install|i|ci|add|remove|rm|uninstall|update|upgrade|up)$/;
const GLOBAL = /^(?:-g|--global|--location=global)$/;

export default function* wrongPackageManager({ snapshot, files }: RuleContext): Iterable<Problem> {
  for (const file of files.filter(
    ({ text, embedded, role }) => !embedded && !role && /\b(?:p?npm|yarn|bun)\b/.test(text),
  )) {
    const document = parseMarkdown(file.text);
    for (const call of callsIn(document)) {
      const { text: used, start, end } = call.program;
      const right = isManagerName(used) ? rightManager(snapshot, file, document, call) : undefined;
      if (!right || !isAdvised(document, call, right.name)) continue;
      yield {
        file: file.path,
        span: { start, end },
        subject: used,
        message: `This uses ${used}, but ${right.isDeclared ? `${right.file} declares ${right.name}` : `${right.file} is ${right.name}'s`}.`,
        hint: `Use ${right.name} here.`,
      };
    }
  }
}

/** The package manager that the call should use, when it uses another and that does harm. */
function rightManager(
  snapshot: Snapshot,
  file: InstructionFile,
  document: Document,
  call: Call,
): PackageManager | undefined {
  const used = call.program.text;
  const place = placeIn(file, document, call);
  const [command, ...rest] = call.args.map(({ text }) => text);
  const isInBlock = passageAt(document, call.program.start)?.node.type === 'code';
  const installs = command === undefined ? used === 'yarn' && isInBlock : INSTALLS.test(command);
  if (
    call.isRemote ||
    call.mayFail ||
    rest.some((text) => GLOBAL.test(text) || /^(?:--prefix|--cwd|--dir|-C)/.test(text))
  )
    return undefined;
  const managersFrom = (starts: readonly string[]): PackageManager[] => {
    const { folders, lostAt } = destinationOf(snapshot, starts, call);
    return lostAt ? [] : folders.flatMap((folder) => packageManagersAt(snapshot, folder));
  };
  const near = managersFrom(place.starts);
  const [right] = near;
  if (!right || near.some(({ name }) => name === used)) return undefined;
  // Any of them runs a script, but pnpm and yarn refuse to where another is declared.
  const isRefused = right.isDeclared && /^(?:pnpm|yarn)$/.test(used) && taskCallsOf(snapshot, call, place).length > 0;
  if (!installs && !isRefused) return undefined;

  const { homes, names } = snapshot.memo(ownPackages, () => ownPackages(snapshot));
  if (managersFrom(place.pointedAmong?.(homes) ?? []).some(({ name }) => name === used)) return undefined;
  // How the project's users install it is their choice.
  return rest.some((text) => names.has(text.replace(/(?<=.)@.*/, ''))) ? undefined : right;
}

function ownPackages(snapshot: Snapshot): { homes: string[]; names: Set<string | undefined> } {
  snapshot.preload(packageFiles(snapshot));
  const homes = packageFiles(snapshot).map(folderOf);
  return { homes, names: new Set(homes.map((home) => packageIn(snapshot, home)?.name)) };
}

/** Not when the text warns against it, or offers it beside the right one. */
function isAdvised(document: Document, call: Call, right: ManagerName): boolean {
  const { start = 0, end = 0 } = passageAt(document, call.program.start) ?? {};
  const nearby = document.text.slice(Math.max(start, call.program.start - 200), Math.min(end, call.program.end + 200));
  return !new RegExp(`\\b${right}\\b`).test(nearby) && stanceAt(document, spanOfCall(call)).moods.size === 0;
}
