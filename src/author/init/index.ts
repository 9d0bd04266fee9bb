// `init`: scan, ask, write what is missing, audit.
import { PRESETS } from '../../../rules/index.js';
import type { Config } from '../../config/config.js';
import { loadConfig } from '../../config/load.js';
import { findInstructions, type InstructionFile } from '../../instructions/discover.js';
import { AGENTS_FILE } from '../../instructions/hosts.js';
import { entriesOfKind } from '../../map/entries.js';
import { DEFAULT_MAP, mapPlaces } from '../../map/load.js';
import { openForEdit } from '../../repo/disk/editable.js';
import { isIgnored } from '../../repo/snapshot/ignored.js';
import type { Repository } from '../../repo/repository.js';
import { Snapshot } from '../../repo/snapshot/snapshot.js';
import { writeFiles } from '../../repo/disk/write.js';
import { countNonBlankLines } from '../../text/lines.js';
import { count, shellWord } from '../../text/wording.js';
import { printMap } from '../map-edits.js';
import { type Audit, audit } from './audit.js';
import { draftInstructions, printDraft } from './draft-instructions.js';
import { draftMap } from './draft-map.js';
import { holdsRootInstructions, inTheWay, type FileOutcome } from './existing.js';
import { forbiddenBy } from './forbidden.js';
import { type Answers, type Ask, interview, openTopics } from './questions.js';
import { isContradicted, quietenChecks } from './quiet-draft.js';
import { hasReadLine, isFull, lacksAlias, offerReadLine, readLine } from './read-line.js';
import { type Scan, scan } from './scan.js';
import { vetDraft } from './vet-draft.js';

export interface InitResult extends Audit {
  outcomes: FileOutcome[];
  /** The `read` line, when the instructions that were there still lack it. */
  suggestion?: { file: string; line: string; isFull?: boolean };
  /** Whether the `read` line that was written or suggested works only after `install`. */
  needsInstall: boolean;
}

type NewFile = Pick<FileOutcome, 'detail'> & { text: string };

const CONFIG = '.agentsrc';
const MINIMAL_CONFIG: NewFile = { text: '{ "extends": "recommended" }\n', detail: 'the recommended rules' };

/** With no `ask`, nothing is asked. Nothing is written until the last question is answered. */
export async function init(repository: Repository, ask?: Ask): Promise<InitResult> {
  const snapshot = Snapshot.ofWorkingTree(repository, [AGENTS_FILE]);
  const config = await loadConfig(snapshot, PRESETS);
  const instructions = findInstructions(snapshot, config);
  const holder = instructions.find(holdsRootInstructions);
  const facts = scan(snapshot);
  const mapPath =
    mapPlaces(config).find((path) => inTheWay(snapshot, path)?.action === 'kept') ?? config.map ?? DEFAULT_MAP;
  const line = readLine(snapshot, mapPath);

  const isDrafting = !holder && !inTheWay(snapshot, AGENTS_FILE);
  const answers = ask && isDrafting ? await interview(openTopics(facts), ask, snapshot) : {};
  const lacksReadLine = holder && !instructions.some(({ folder, text }) => folder === '' && hasReadLine(text));
  const addReadLine = ask && lacksReadLine ? await offerReadLine(holder, { snapshot, config, ask, line }) : undefined;

  const writes = addReadLine ? [addReadLine.write] : [];
  const create = async (path: string, draft: () => NewFile | Promise<NewFile>): Promise<FileOutcome> => {
    const obstacle = inTheWay(snapshot, path);
    if (obstacle) return obstacle;
    const file = openForEdit(repository.root, path);
    const { text, detail } = await draft();
    writes.push(file.writeOf(text));
    return {
      path,
      action: 'created',
      detail: isIgnored(snapshot, path)
        ? `${detail}; git ignores it, so the team gets it only after \`git add -f ${shellWord(path)}\``
        : detail,
    };
  };
  const outcomes: FileOutcome[] = [
    holder
      ? (addReadLine?.outcome ?? { path: holder.path, action: 'kept', detail: 'it holds the instructions' })
      : await create(AGENTS_FILE, () => newInstructions(facts, answers, config, line)),
    await create(mapPath, () => newMap(facts, answers, instructions)),
    config.source
      ? { path: config.source, action: 'kept', detail: 'it holds the config' }
      : await create(CONFIG, () => MINIMAL_CONFIG),
  ];
  writeFiles(writes);

  const written = Snapshot.ofWorkingTree(
    repository,
    outcomes.filter(({ action }) => action !== 'skipped').map(({ path }) => path),
  );
  return {
    outcomes,
    suggestion:
      lacksReadLine && !addReadLine
        ? { file: holder.path, line, ...(isFull(holder, config) && { isFull: true }) }
        : undefined,
    needsInstall: (isDrafting || !!lacksReadLine) && lacksAlias(line, repository),
    ...(await audit(written, config)),
  };
}

async function newInstructions(facts: Scan, answers: Answers, config: Config, line: string): Promise<NewFile> {
  const draft = await draftInstructions(facts, answers, line);
  const typed = [answers.overview, answers.test, answers.pitfall, answers.untouchable?.prohibition];
  const text = printDraft(await vetDraft(draft, { path: AGENTS_FILE, snapshot: facts.snapshot, config, typed }));
  return { text, detail: count(countNonBlankLines(text), 'line') };
}

function newMap(
  { snapshot, projects, hazards, commits }: Scan,
  answers: Answers,
  instructions: readonly InstructionFile[],
): NewFile {
  const told = answers.untouchable?.risk?.files.length ? [answers.untouchable.risk] : [];
  const risks = [
    ...told,
    ...hazards.flatMap(({ risk }) => risk ?? []).filter((risk) => !isContradicted(risk, commits)),
  ];
  const map = draftMap({ snapshot, projects, isForbidden: forbiddenBy(instructions) }, risks);
  quietenChecks(map, commits);
  const hasQuiet = entriesOfKind(map, 'check').some(({ value }) => value.quiet);
  const remark = hasQuiet ? '; checks that many commits would show are quiet' : '';
  return {
    text: printMap(map),
    detail: `${count(map.groups?.length ?? 0, 'group')}, ${count(risks.length, 'risk')}${remark}`,
  };
}
