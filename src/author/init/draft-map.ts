import type { Check, Group, MapData } from '../../map/schema.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { isSource } from '../../text/file-kinds.js';
import { isDocs, isTest } from '../../text/file-roles.js';
import { relativeTo } from '../../text/paths.js';
import { compilePattern, PatternIndex } from '../../text/patterns.js';
import { groupId, type NewRisk } from '../map-edits.js';
import { type Area, findAreas } from './areas.js';
import { fromRoot } from './commands.js';
import type { IsForbidden } from './forbidden.js';
import { commandFor, type Project, projectsAbove } from './projects.js';

interface Facts {
  snapshot: Snapshot;
  projects: readonly Project[];
  isForbidden: IsForbidden;
}

/** A map that covers every file. An area with no note needs no group, and is listed under `ignore`. */
export function draftMap(facts: Facts, risks: readonly NewRisk[]): MapData {
  const { snapshot, projects } = facts;
  const hasRootSources = snapshot.files().some((file) => !file.includes('/') && /\.(?:go|py|rs|c)$/.test(file));
  const root: Group = {
    id: 'root',
    title: 'top-level files',
    files: ['*'],
    checks: hasRootSources ? checksFor({ folder: '', isWhole: false, files: ['*'] }, facts) : undefined,
  };
  const taken = new Set(['root']);
  const areas = findAreas(snapshot, projects).map((area): Group => {
    const id = groupId(area.folder, taken);
    taken.add(id);
    const hasCode = filesOf(snapshot, area).some((file) => (isSource(file) && !file.endsWith('.sql')) || isTest(file));
    const isChecked =
      hasCode &&
      (!/^(?:docs?|examples?|scripts|hack|public|static|assets|vendor)(?:\/|$)/.test(area.folder) ||
        projects.some(({ folder }) => folder === area.folder));
    return {
      id,
      title: area.folder,
      files: area.files,
      checks: isChecked ? checksFor(area, facts) : undefined,
    };
  });

  const groups = [...areas, root];
  const index = new PatternIndex<Group>();
  for (const group of groups) index.add(group.files, group);
  for (const risk of risks) {
    const home = index.match(firstMatch(snapshot, risk.files) ?? '')[0] ?? root;
    (home.risks ??= []).push({ ...risk });
  }
  const hasNotes = ({ checks, risks: own }: Group): boolean => !!(checks ?? own);
  const ignore = groups.flatMap((group) => (hasNotes(group) ? [] : group.files));
  return { groups: groups.filter(hasNotes), ignore: [...ignore, '.*/**'] };
}

function filesOf(snapshot: Snapshot, { folder, isWhole }: Area): readonly string[] {
  return snapshot.files(folder).filter((file) => isWhole || !relativeTo(folder, file).includes('/'));
}

function firstMatch(snapshot: Snapshot, patterns: readonly string[]): string | undefined {
  const [pattern] = compilePattern(patterns[0] ?? '');
  return (
    pattern &&
    (snapshot.kind(pattern.base) === 'folder' ? snapshot.files(pattern.base).find(pattern.test) : pattern.base)
  );
}

/** The narrowest tests that cover the area, and its type check. Where there is neither, the build. */
function checksFor(area: Area, { snapshot, projects, isForbidden }: Facts): Check[] | undefined {
  const files = filesOf(snapshot, area);
  const above = projectsAbove(projects, area.folder);
  // A workspace tests its members, but no project above tests one that stands alone.
  const reach = above.slice(0, above.findIndex(({ isMember }) => !isMember) + 1);
  // The product's tests say nothing about the site of its docs.
  const owners = isDocs(area.folder) ? reach.filter(({ folder }) => folder !== '') : reach;
  const check = (purpose: 'test' | 'typecheck' | 'build'): Check[] => {
    const owner = owners.find((project) => commandFor(project, purpose));
    if (!owner) return [];
    const all = owner.commands.filter((command) => command.purpose === purpose);
    // Of a folder with several stacks, each part is checked by its own.
    const fitting = all.filter(({ toolchain }) => !toolchain || files.some((file) => toolchain.sources.test(file)));
    return (fitting.length > 0 ? fitting : all.slice(0, 1)).flatMap(({ run, toolchain = owner.toolchains[0] }) => {
      const narrow =
        purpose === 'test' && area.isWhole && area.folder !== owner.folder
          ? toolchain?.testsOf?.(relativeTo(owner.folder, area.folder))
          : undefined;
      const allowed = [narrow, run].find((each) => each !== undefined && !isForbidden(each, area.folder));
      return allowed === undefined ? [] : [{ run: fromRoot(owner.folder, allowed) }];
    });
  };
  const checks = [...check('test'), ...check('typecheck')];
  const chosen = checks.length > 0 ? checks : check('build');
  return chosen.length > 0 ? chosen : undefined;
}
