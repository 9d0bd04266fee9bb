// What must be in place before the commands work: tool versions, variables, services, submodules.
import { isIgnored } from '../../repo/snapshot/ignored.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { formatOf } from '../../manifests/pins/files.js';
import { type Pin, pinFiles, pinsIn } from '../../manifests/pins/index.js';
import { isDocs } from '../../text/file-roles.js';
import { asRecord, valueAt } from '../../text/json.js';
import { splitLines } from '../../text/lines.js';
import { folderOf, upFrom } from '../../text/paths.js';
import { listed, shellWord } from '../../text/wording.js';
import { parseYaml } from '../../text/yaml.js';
import { code, codeList } from './phrasing.js';
import { type Project, toolchainsInUse } from './projects.js';
import { type FolderView, viewOf, textAt } from './stack.js';

const RUNTIMES: Record<string, string> = { TypeScript: 'Node', JavaScript: 'Node' };
const TOOL_LISTS = ['mise.toml', '.mise.toml', '.tool-versions'];
const EXAMPLES = ['.env.example', '.env.sample', '.env.template', '.env.local.example', 'env.example'];
const COMPOSE_FILES = ['compose.yaml', 'compose.yml', 'docker-compose.yaml', 'docker-compose.yml'];
const STORES =
  /postgres|pgvector|postgis|timescale|mysql|mariadb|mongo|redis|valkey|rabbitmq|kafka|minio|elasticsearch|clickhouse/;
const [MOST_EXAMPLES, MOST_NAMED] = [3, 5];

export function environmentLines(snapshot: Snapshot, projects: readonly Project[]): string[] {
  const root = viewOf(snapshot, '');
  const toolList = TOOL_LISTS.find((name) => root.has(name));
  return [
    ...versions(snapshot, projects),
    ...(toolList
      ? [
          `Tool versions are pinned in ${code(toolList)}${toolList.includes('mise') ? '; `mise install` gets them' : ''}.`,
        ]
      : []),
    ...(root.text('.gitmodules').includes('[submodule')
      ? ['Fetch the submodules first: `git submodule update --init --recursive`.']
      : []),
    ...variables(snapshot, projects),
    ...services(root),
  ];
}

/** Each version is given with its file, so that a reader can check it there. */
function versions(snapshot: Snapshot, projects: readonly Project[]): string[] {
  const found = new Map<string, string>();
  const whole = snapshot.files().length;
  for (const project of projects.filter(({ isMember, size }) => !isMember && size * 20 >= whole)) {
    for (const { language } of toolchainsInUse(project)) {
      const runtime = RUNTIMES[language] ?? language;
      const pin = pinOf(snapshot, project.folder, runtime.toLowerCase());
      if (pin && /^[\w .,^~<>=!|*/-]{1,40}$/.test(pin.text) && !found.has(runtime))
        found.set(runtime, `${runtime} ${pin.text} (${code(pin.file)})`);
    }
  }
  return found.size > 0 ? [`Needs ${listed([...found.values()], 4)}.`] : [];
}

/** The nearest file that holds just this version, or else what the project's manifest supports. */
function pinOf(snapshot: Snapshot, folder: string, name: string): { text: string; file: string } | undefined {
  const filesIn = (each: string): string[] => pinFiles(snapshot).filter((file) => folderOf(file) === each);
  const pinsOf = (files: string[], role: Pin['role']): { text: string; file: string }[] =>
    files.flatMap((file) =>
      pinsIn(snapshot, file)
        .filter((pin) => pin.name === name && pin.role === role)
        .map(({ version }) => ({ text: `${version}${formatOf(file) === 'cargo' ? ' or later' : ''}`, file })),
    );
  const versionFiles = upFrom(folder)
    .flatMap(filesIn)
    .filter((file) => formatOf(file) === 'versionFile' || formatOf(file) === 'rustToolchain');
  return pinsOf(versionFiles, 'selected')[0] ?? pinsOf(filesIn(folder), 'supported')[0];
}

/** Names only: an example file has been known to hold a real key. */
function variables(snapshot: Snapshot, projects: readonly Project[]): string[] {
  const examples = projects
    .filter(({ folder }) => !isDocs(folder))
    .flatMap(({ folder }) => exampleIn(viewOf(snapshot, folder)) ?? [])
    .slice(0, MOST_EXAMPLES);
  if (examples.length === 0) return [];
  const lines = examples.flatMap((file) => splitLines(snapshot.text(file) ?? ''));
  const empty = new Set(
    lines.flatMap((line) => /^(?:export )?([A-Z]\w*) ?= ?(?:""|'')?$/.exec(line.trim())?.[1] ?? []),
  );
  const blanks =
    empty.size > 0 && empty.size <= MOST_NAMED ? ` No value is given for ${codeList([...empty], MOST_NAMED)}.` : '';
  return [`Environment variables are listed in ${codeList(examples)}; add new ones there.${blanks}`];
}

function exampleIn({ has, path }: FolderView): string | undefined {
  return EXAMPLES.filter((name) => has(name)).map(path)[0];
}

/** Where git ignores the file, there is no mistake to prevent. */
export function secretsRule(snapshot: Snapshot): string[] {
  const isExposed = snapshot.isFile('.env.example') && !isIgnored(snapshot, '.env');
  return isExposed ? ['Never commit real keys in `.env`: git does not ignore it.'] : [];
}

function services({ has, text }: FolderView): string[] {
  const file = COMPOSE_FILES.find((name) => has(name));
  const stores = Object.entries(asRecord(valueAt(parseYaml(file ? text(file) : '').value, ['services'])))
    .filter(([, service]) => STORES.test(textAt(service, 'image') ?? '') && !valueAt(service, ['profiles']))
    .map(([name]) => shellWord(name));
  if (!file || stores.length === 0) return [];
  return stores.length > MOST_NAMED
    ? [`Local services are in ${code(file)}; start those that you need.`]
    : [`Local services: ${code(`docker compose up -d ${stores.join(' ')}`)}.`];
}
