// The answer to an agent's hook. Until the instructions change, an ordinary file costs no git and no Markdown parser.
import fs from 'node:fs';
import path from 'node:path';
import { PRESETS } from '../../rules/index.js';
import { KINDS } from '../claims/index.js';
import { hostPlacementOf } from '../texts/of-hosts.js';
import { type Config, resolveConfig } from '../config/config.js';
import { CONFIG_FILES, loadConfigOnDisk } from '../config/load.js';
import { candidatesOnDisk, shareableFiles } from '../instructions/files.js';
import { HOST_FILES } from '../instructions/hosts.js';
import { instructionTest, isRuleFile } from '../instructions/names.js';
import { loadLeftOutMap, loadMapOnDisk, mapPlaces } from '../map/load.js';
import { notesFor, type Section } from '../map/notes.js';
import { linesFor, type Reminder, withoutNoted } from '../reminders/index.js';
import { LINE_TITLES, reminderLine, rulesAndDescriptions, sectionLines } from '../report/notes.js';
import { PLAIN } from '../report/style.js';
import { readInside, realPathInside } from '../repo/disk/disk.js';
import { findRepository, type Repository } from '../repo/repository.js';
import { GuardError } from '../text/errors.js';
import { BY_NAME, type Invocation } from '../text/hint.js';
import { asRecord } from '../text/json.js';
import { folderOf, upFrom } from '../text/paths.js';
import { printable, printableLines, shellWord, toJson } from '../text/wording.js';
import { briefing, type Item, type Topic } from './briefing.js';
import { checkoutFor } from './checkout.js';
import { type Host, isCompaction, type Payload } from './host.js';
import { hookArguments, HOSTS } from './hosts/index.js';
import { forgetConversation, memoryOf } from './memory.js';
import { isSeenByHost, pathsInside, touchedBy } from './touched.js';

const SILENCE = '{}';

/** Always valid JSON, and never throws: a hook that fails would get in the agent's way. */
export async function respond(
  host: string,
  payload: string,
  cwd: string,
  invocation: Invocation = BY_NAME,
): Promise<string> {
  try {
    const called = HOSTS.find(({ name }) => name === host);
    // `trim` drops the byte order mark that PowerShell puts before piped text.
    const answer = called && (await answerFor(called, asRecord(JSON.parse(payload.trim())), cwd, invocation));
    return answer ? toJson(answer, 0) : SILENCE;
  } catch (error) {
    return process.env.AGENTS_GUARD_DEBUG && error instanceof Error
      ? toJson({ systemMessage: error.stack }, 0)
      : SILENCE;
  }
}

async function answerFor(
  called: Host,
  payload: Payload,
  start: string,
  invocation: Invocation,
): Promise<object | undefined> {
  const host = (called.name === 'claude' && HOSTS.find((other) => other.sent?.(payload))) || called;
  const call = host.callIn(payload);
  const cwd = typeof call.cwd === 'string' && fs.existsSync(call.cwd) ? path.resolve(call.cwd) : start;
  if (isCompaction(payload)) {
    const home = findRepository(start);
    return void (home && forgetConversation(home, call.conversation));
  }
  const touched = touchedBy(call, cwd);
  const { files, edited } = touched;
  if (files.length === 0) return undefined;
  const repository = checkoutFor(files, [start, cwd]);
  if (!repository || (host !== called && hasOwnHook(repository, host))) return undefined;

  const paths = pathsInside(repository.root, files);
  const { config, fault } = await configOf(repository);
  const conversation = [...call.conversation, host.lastCompaction?.(payload)];
  const topics: Topic[] = [];
  if (edited && paths.some(mayBreakInstructions(config))) {
    const items = fault ? [fault] : await (await import('./findings.js')).findingItems(repository, config, invocation);
    const memory = memoryOf(repository, conversation, 'findings');
    // A finding that was mended is news again if it comes back.
    memory.forgetAllBut(items.map(({ key }) => key));
    const intro = 'agents-guard checked the working tree after this edit. An error will block the commit.';
    topics.push({ intro, items, memory, command: 'check' });
  }
  const map = loadMapOnDisk(repository.root, config) ?? loadLeftOutMap(repository, config);
  const sections = map?.data ? notesFor(map, paths) : [];
  const { rules, descriptions } = rulesAndDescriptions(
    withoutNoted(await linesFor(repository, config, paths), sections),
  );
  const tell = (intro: string, items: Item[]): void =>
    void topics.push({
      intro: `agents-guard: ${intro}`,
      items,
      memory: memoryOf(repository, conversation, 'notes'),
      command: `read ${printable(paths.slice(0, 3).map(shellWord).join(' '))}`,
    });
  tell("what the team's map says about these files.", noteItems(sections));
  tell('rules for these files.', rules.map(lineItem));
  if (edited) tell(`these lines describe what you edited. ${LINE_TITLES.request}`, descriptions.map(lineItem));
  const nested = paths.find(mayHaveLocalInstructions(repository, config));
  if (nested !== undefined) {
    const hostFiles = host.filesFor?.(payload) ?? HOST_FILES[host.name];
    const hostContext = {
      host: hostFiles,
      files: shareableFiles(repository.root),
      // A host that loads nested files finds our hook only when it starts at the root.
      start: (hostFiles.nested === 'none' && realPathInside(repository.root, cwd)) || '',
      isInstructions: instructionTest(config),
    };
    const isSeen = isSeenByHost(touched, cwd, hostFiles.shellReaders);
    const memory = memoryOf(repository, conversation, 'instructions');
    topics.push({
      intro: `agents-guard: the repository's instructions for these files, which ${host.title} has not loaded.`,
      items: (await import('./instructions.js')).instructionItems(hostContext, paths, isSeen, memory),
      memory,
      command: `context ${printable(shellWord(nested))}`,
    });
  }
  const context = briefing(topics, host.limit, invocation);
  return context === '' ? undefined : host.answer(context, payload);
}

function hasOwnHook({ root }: Repository, host: Host): boolean {
  return readInside(root, host.config.file)?.includes(hookArguments(host).join(' ')) ?? false;
}

/** A broken config gives the defaults and a message, so that the agent still gets the map's notes. */
async function configOf({ root }: Repository): Promise<{ config: Config; fault?: Item }> {
  try {
    return { config: await loadConfigOnDisk(root, PRESETS) };
  } catch (error) {
    if (!(error instanceof GuardError)) throw error;
    const text = printableLines([error.message, error.hint].filter(Boolean).join('\n'));
    return { config: resolveConfig({}, undefined, PRESETS), fault: { key: text, text } };
  }
}

function mayBreakInstructions(config: Config): (path: string) => boolean {
  const isInstructions = instructionTest(config);
  const ours = [...CONFIG_FILES, ...mapPlaces(config)];
  return (file) =>
    isInstructions(file) ||
    hostPlacementOf(file) !== undefined ||
    ours.includes(file) ||
    Object.values(KINDS).some(({ dependsOn }) => dependsOn(file));
}

/** Lists a few folders, so that most calls need not load the parsers. */
function mayHaveLocalInstructions({ root }: Repository, config: Config): (path: string) => boolean {
  const isInstructions = instructionTest(config);
  const isLocal = (folder: string) => (file: string) => isInstructions(file) && (folder !== '' || isRuleFile(file));
  return (file) => upFrom(folderOf(file)).some((folder) => candidatesOnDisk(root, folder).some(isLocal(folder)));
}

/** A line that only moves is not told again. */
function lineItem(line: Reminder): Item {
  return { key: `${line.file} ${line.text}`, text: reminderLine(line, PLAIN) };
}

function noteItems(sections: readonly Section[]): Item[] {
  return sections.flatMap((section) => {
    const [heading, ...lines] = sectionLines(section, PLAIN);
    // Two groups may say the same words about different files, and each needs saying.
    return lines.map((text) => ({ key: `${section.group?.id ?? ''} ${text}`, heading, text }));
  });
}
