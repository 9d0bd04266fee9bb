// What the words of a document's shell lines are to their programs.
import type { Span } from '../../../text/edits.js';
import { partitionPoint } from '../../../text/lines.js';
import { callsIn } from '../../../markdown/calls.js';
import type { Document } from '../../../markdown/document.js';
import type { Call } from '../../../shell/calls.js';

/** `output` is a path that need not exist: one that the line makes or removes, one on another machine, or another claim's. */
type Role = { form: 'script' | 'argument' | 'word'; cds: string[] } | 'output';

const words = (list: string): Set<string> => new Set(list.split(/\s+/));
/** These run their first operand. */
export const INTERPRETERS = words(
  'sh bash zsh fish source . node tsx ts-node bun deno python python3 ruby php perl pwsh powershell',
);
/** Their operands are paths that must exist. */
const READERS = words('cd cat less head tail chmod pytest vitest jest mocha bats rspec phpunit mypy ruff eslint go');
const WRITERS = words('touch mkdir rm rmdir mv tee echo printf ln New-Item Remove-Item');
const OUTPUT_FLAG = /^(?:-o|--?(?:out|dest|target|report|junit|log|cover|cpuprofile|memprofile)[\w-]*)(?:=|$)/;
/** Their value selects tests by name, or names what need not exist. */
const FILTER_FLAG =
  /^(?:-[kmtgepx]|--?(?:run|skip|bench|list|fuzz|grep|filter|ignore|exclude|deselect|test-?name|cache|base|cov)[\w-]*)$/i;
/** The claim about a task's folder answers for their value. */
const FOLDER_FLAG = /^(?:-C|--prefix|--cwd|--dir|--directory)$/;
const INPUT_FLAG = /^(?:-f|-r|--file|--config|--requirement)$/;

/** Returns a function from a part of the document to its role, if it is in a shell line. */
export function shellRoles(document: Document): (span: Span) => Role | undefined {
  const roles = callsIn(document)
    .flatMap((call) => [call.program, ...call.args].map((word, index) => ({ word, role: roleOf(call, index - 1) })))
    .sort((a, b) => a.word.start - b.word.start);
  return ({ start }) => {
    const nearest = roles[partitionPoint(roles, ({ word }) => word.start <= start) - 1];
    return nearest && start < nearest.word.end ? nearest.role : undefined;
  };
}

/** `index` is that of an argument, or -1 for the program. */
function roleOf(call: Call, index: number): Role {
  const { program, args } = call;
  const cds = [...call.earlierCds, ...call.cds].map(({ text }) => text);
  const [word = program, previous = program] = [args[index], args[index - 1]];
  if (call.isRemote || call.mayFail) return 'output';
  if (index < 0) return { form: /^\.[/\\]|\/.*\.(?:sh|bat|cmd|ps1)$/.test(word.text) ? 'script' : 'word', cds };

  const tool = program.text === 'git' ? (args[0]?.text ?? '') : program.text;
  const isCopy = tool === 'cp' && index === args.length - 1;
  if (WRITERS.has(tool) || isCopy || OUTPUT_FLAG.test(previous.text) || OUTPUT_FLAG.test(word.text)) return 'output';
  if (FOLDER_FLAG.test(previous.text)) return 'output';
  if (/^(?:checkout|switch|branch|push|merge|rebase|worktree|clone)$/.test(tool)) return 'output';
  const isFirst = index === 0 || (index === 1 && previous.text === 'run');
  if (INTERPRETERS.has(program.text) && isFirst) return { form: 'script', cds };
  const mayBeValue = previous.text.startsWith('-') && (!word.text.includes('/') || FILTER_FLAG.test(previous.text));
  const isOperand = !word.text.startsWith('-') && !mayBeValue;
  const isRead = ((READERS.has(program.text) || tool === 'cp') && isOperand) || INPUT_FLAG.test(previous.text);
  return { form: isRead ? 'argument' : 'word', cds };
}
