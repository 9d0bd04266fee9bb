import type { Check, Group, MapData } from '../../map/schema.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { isSource } from '../../text/file-kinds.js';
import { isDocs, isTest } from '../../text/file-roles.js';
import { relativeTo } from '../../text/paths.js';
import { groupId, newGroup, type NewRisk } from '../map-edits.js';
import { type Area, findAreas } from './areas.js';
import { fromRoot } from './commands.js';
import type { IsForbidden } from './forbidden.js';
import { commandFor, type Project, projectsAbove } from './projects.js';

interface Facts {
  snapshot: Snapshot;
  projects: readonly Project[];
  isForbidden: IsForbidden;
}

const UNCHECKED = /^(?:docs?|examples?|scripts|hack|public|static|assets|vendor)(?:\/|$)/;

/** A group for each area with a check, and for each risk. The other areas are listed under `ignore`. */
export function draftMap(facts: Facts, risks: readonly NewRisk[]): MapData {
  const groups: Group[] = [];
  const ignore: string[] = [];
  for (const area of [...findAreas(facts.snapshot, facts.projects), { folder: '', isWhole: false, files: ['*'] }]) {
    const { folder, files } = area;
    const checks = hasCode(area, facts) ? checksFor(area, facts) : [];
    if (checks.length === 0) ignore.push(...files);
    else groups.push({ id: groupId(folder || 'root', groups), title: folder || 'top-level files', files, checks });
  }
  for (const { files, ...risk } of risks) groups.push(newGroup(files, { risks: [risk] }, groups));
  return { groups, ignore: [...ignore, '.*/**'] };
}

function hasCode(area: Area, { snapshot, projects }: Facts): boolean {
  const files = filesOf(snapshot, area);
  // Scripts at the root are mostly the configs of tools.
  if (area.folder === '') return files.some((file) => /\.(?:go|py|rs|c)$/.test(file));
  if (UNCHECKED.test(area.folder) && !projects.some(({ folder }) => folder === area.folder)) return false;
  return files.some((file) => (isSource(file) && !file.endsWith('.sql')) || isTest(file));
}

function filesOf(snapshot: Snapshot, { folder, isWhole }: Area): readonly string[] {
  return snapshot.files(folder).filter((file) => isWhole || !relativeTo(folder, file).includes('/'));
}

/** The narrowest tests that cover the area, and its type check. Where there is neither, the build. */
function checksFor(area: Area, { snapshot, projects, isForbidden }: Facts): Check[] {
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
  return checks.length > 0 ? checks : check('build');
}
