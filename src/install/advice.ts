// What `install` has to say once it has written: how the repository stands, who is guarded, and the next step.
import { LINE_CAP, PRESETS } from '../../rules/index.js';
import { errorsIn, type Report } from '../check/finding.js';
import { inspect } from '../check/inspect.js';
import { loadConfigOnDisk } from '../config/load.js';
import { ignoredFile } from '../repo/disk/tracking.js';
import { Snapshot } from '../repo/snapshot/snapshot.js';
import { errorMessage } from '../text/errors.js';
import { type Hint, joinHints } from '../text/hint.js';
import { patternFor } from '../text/patterns.js';
import { count, listed, shellWord } from '../text/wording.js';
import type { Plan } from './plan.js';
import { reachOf } from './reach.js';
import { type Site, textOf } from './site.js';

export interface Advice {
  /** Absent when the repository was not checked. If it could not be, `standing` says why. */
  report?: Report;
  standing: Hint[];
  reach: Hint[];
  next?: Hint;
}

/** What the user has been told before, and is spared. */
export interface Spared {
  standing?: boolean;
  reach?: boolean;
}

/** `site` is the repository after the plan was applied. */
export async function adviceAfter(site: Site, plan: Plan, spared: Spared = {}): Promise<Advice> {
  const { lines, hasCommands } = reachOf(site, plan);
  const reach = spared.reach && !hasCommands ? [] : lines;
  const commit = hasCommands ? 'run the commands above, then commit all that has changed.' : commitStep(site, plan);
  if (spared.standing) return { standing: [], reach, next: commit };
  try {
    // The history is not searched: that is most of the work of `check`, and yields only warnings.
    const report = await inspect(Snapshot.ofWorkingTree(site.repository));
    return { report, standing: await standingOf(site, report), reach, next: commit ?? nextStep(report) };
  } catch (error) {
    // The hooks are in place, and that is what the exit code reports.
    const standing = [`The repository could not be checked: ${errorMessage(error)}`];
    return {
      standing,
      reach,
      next: { text: 'correct that, since it also stops a commit, then run ', command: 'check', rest: '.' },
    };
  }
}

function commitStep({ repository }: Site, { steps }: Plan): string | undefined {
  const shared = steps.filter((step) => step.shared).map(({ target }) => target);
  const ignored = shared.filter((file) => ignoredFile(repository, file));
  const adding =
    ignored.length > 0 ? `run \`git add -f ${ignored.map(shellWord).join(' ')}\`, since git ignores that, then ` : '';
  return shared.length > 0 ? `${adding}commit ${listed(shared, shared.length)}.` : undefined;
}

async function standingOf(site: Site, { findings, files }: Report): Promise<Hint[]> {
  const errors = errorsIn(findings).length;
  if (errors === 0 && !findings.some(({ rule }) => rule === LINE_CAP)) return files.length > 0 ? ['No errors.'] : [];
  const { source = '.agentsrc', block } = await loadConfigOnDisk(site.repository.root, PRESETS);
  const when = { touched: 'only a commit that edits its file', new: 'no commit', all: 'every commit' }[block];
  const lines = [
    errors > 0 ? `Found ${count(errors, 'error')}. An error that is already there blocks ${when}.` : 'No errors.',
  ];
  const over = files.filter(({ path }) => findings.some(({ rule, file }) => rule === LINE_CAP && file === path));
  if (over.length === 0) return lines;
  const setting = overrideFor(over, source, textOf(site, source)?.trim() ?? '');
  const place = source === 'package.json' ? 'under "agents-guard" in package.json' : `in ${source}`;
  return [
    ...lines,
    { text: 'A file over the cap may not grow. ', command: 'trim', rest: ' brings it under, and loses no rule.' },
    `To keep today's size instead, put ${setting} ${place}.`,
  ];
}

/** What to add to the config `source`, whose text is `written`, so that these files alone may keep their size. */
function overrideFor(files: Report['files'], source: string, written: string): string {
  const entries = files
    .map(({ path, lines }) => `{ "files": [${JSON.stringify(patternFor(path))}], "maxLines": ${lines} }`)
    .join(', ');
  if (written === '') return `{ "overrides": [${entries}] }`;
  // In package.json, the word may be npm's.
  if (source !== 'package.json' && /\boverrides"?:/.test(written)) return `${entries} under overrides`;
  return /^\w+:/m.test(written) ? `overrides: [${entries}]` : `"overrides": [${entries}]`;
}

function nextStep({ files, findings, coverage }: Report): Hint {
  if (files.length === 0)
    return { text: '', command: 'init', rest: ' drafts AGENTS.md and a map from the repository.' };
  if (errorsIn(findings).length > 0)
    return { text: '', command: 'check', rest: ' shows each problem and how to fix it.' };
  const check = { text: '', command: 'check', rest: ' also shows warnings, such as paths that have gone stale.' };
  return coverage
    ? check
    : joinHints(check, { text: ' ', command: 'init', rest: ' drafts a map, whose notes a commit then shows.' });
}
