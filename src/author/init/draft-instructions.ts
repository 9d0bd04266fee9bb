// The text of a new AGENTS.md. Each line is there because an agent would go wrong without it.
import { groupedBy } from '../../text/groups.js';
import { isWithin } from '../../text/paths.js';
import { type Block, commandBlocks } from './command-lines.js';
import { fromRoot } from './commands.js';
import { conventionLines } from './conventions.js';
import { environmentLines, secretsRule } from './environment.js';
import { layoutLines } from './layout.js';
import { code, codeList, prose, sentence } from './phrasing.js';
import { commandFor, type Project, toolchainsInUse } from './projects.js';
import { plainName } from './purposes.js';
import type { Answers } from './questions.js';
import type { Scan } from './scan.js';
import type { Toolchain } from './stack.js';

export interface Draft {
  title: string;
  /** Paragraphs of one line. */
  opening: string[];
  sections: { title: string; blocks: Block[] }[];
}

export const MOST_LINES = 100;
const MOST_HAZARDS = 6;
const SHIPS = /^(?:release|publish|deploy)(?::(?:prod|production|all|npm))?$/;

export async function draftInstructions(scan: Scan, answers: Answers, readLine: string): Promise<Draft> {
  const { snapshot, projects, description, languages } = scan;
  const overview = answers.overview ?? (description ? prose(description) : languages && `A ${languages} project`);
  const section = (title: string, items: (string | undefined)[]): Draft['sections'][number] => ({
    title,
    blocks: [{ items: [...new Set(items)].filter((item) => item !== undefined) }],
  });
  return {
    title: prose(scan.name) || 'Instructions',
    opening: [...(overview ? [sentence(overview)] : []), readLine],
    sections: [
      { title: 'Commands', blocks: commandBlocks(projects, answers.test ? [answers.test] : []) },
      section('Layout', layoutLines(snapshot, projects, scan)),
      section('Conventions', [
        answers.pitfall,
        ...stackConventions(projects),
        ...(await conventionLines(snapshot, projects[0])),
      ]),
      section('Environment', environmentLines(snapshot, projects)),
      section('Prohibitions', [
        answers.untouchable?.prohibition,
        ...scan.hazards.slice(0, MOST_HAZARDS).map(({ prohibition }) => prohibition),
        ...installerRules(projects),
        ...secretsRule(snapshot),
        ...shippingRule(projects[0]),
      ]),
    ],
  };
}

function stackConventions(projects: Scan['projects']): string[] {
  return linesFromStacks(projects, ({ conventions = [] }) => conventions);
}

function installerRules(projects: Scan['projects']): string[] {
  return linesFromStacks(projects, ({ installer }, home) => {
    if (!installer) return [];
    const rule = `install with ${installer.insteadOf}: add a dependency with ${code(installer.add)}.`;
    const exceptions = projects
      .filter(({ folder }) => folder !== home && isWithin(folder, home))
      .filter(
        (project) => !project.isMember && commandFor(project, 'install')?.run.startsWith(`${installer.insteadOf} `),
      )
      .map(({ folder }) => `${folder}/`);
    return [exceptions.length > 0 ? `Outside ${codeList(exceptions)}, never ${rule}` : `Never ${rule}`];
  });
}

/** What the stacks of the root and of the large projects say. A line that holds for one subfolder alone names it. */
function linesFromStacks(
  projects: Scan['projects'],
  linesOf: (toolchain: Toolchain, folder: string) => string[],
): string[] {
  const large = projects.filter(({ size, isMember }) => !isMember && size * 5 >= projects[0].size);
  const found = large.flatMap((project) =>
    toolchainsInUse(project)
      .flatMap((toolchain) => linesOf(toolchain, project.folder))
      .map((line) => ({ folder: project.folder, line })),
  );
  return [...groupedBy(found, ({ line }) => line)].map(([line, [{ folder }, another]]) =>
    folder === '' || another || line.includes(`${folder}/`)
      ? line
      : `In ${code(`${folder}/`)}, ${line.charAt(0).toLowerCase()}${line.slice(1)}`,
  );
}

function shippingRule({ folder, tasks }: Project): string[] {
  const shipping = tasks.filter(
    ({ name, body }) =>
      SHIPS.test(plainName(name)) &&
      /publish|deploy|push|upload|release|apply/.test(body) &&
      !/cargo build|--dry-run/.test(body),
  );
  const runs = shipping.map(({ run }) => fromRoot(folder, run));
  return runs.length > 0
    ? [`Never run ${runs.slice(0, 3).map(code).join(' or ')} unless you are asked to release or deploy.`]
    : [];
}

/** A section or a list with nothing to say is left out. */
export function printDraft({ title, opening, sections }: Draft): string {
  const parts = sections.flatMap((section) => {
    const blocks = section.blocks.filter(({ items }) => items.length > 0);
    const lists = blocks.flatMap(({ lead, items }) => [
      ...(lead ? [lead] : []),
      items.map((item) => `- ${item}`).join('\n'),
    ]);
    return lists.length > 0 ? [`## ${section.title}`, ...lists] : [];
  });
  return `${[`# ${title}`, ...opening, ...parts].join('\n\n')}\n`;
}
