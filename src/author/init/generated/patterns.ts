// Names many generated files in few words.
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { isForeign } from '../../../text/file-roles.js';
import { groupedBy } from '../../../text/groups.js';
import { commonFolder, folderOf, inFolder, nameOf, upFrom } from '../../../text/paths.js';
import { patternFor } from '../../../text/patterns.js';

/**
 * Returns a function from a generated file to the widest pattern that holds no file written by hand: a folder, a kind
 * of file in a folder, a family of names, or the file itself.
 */
export function patternFinder(snapshot: Snapshot, generated: ReadonlySet<string>): (path: string) => string {
  const homes = new Map<string, string | undefined>();
  /** The folder that the members have in common, if there are enough and all are generated. */
  const homeOf = (key: string, members: () => readonly string[], least: number): string | undefined => {
    if (!homes.has(key)) {
      const paths = members();
      const holds = paths.length >= least && paths.every((path) => generated.has(path));
      homes.set(key, holds ? commonFolder(paths) : undefined);
    }
    return homes.get(key);
  };
  const families = groupedBy(
    snapshot.files().filter((path) => !isForeign(path)),
    familyOf,
  );

  return (path) => {
    const widest = (ending: string, least: number): string | undefined =>
      upFrom(folderOf(path))
        .slice(0, -1)
        .map((folder) =>
          homeOf(`${folder}/*${ending}`, () => snapshot.files(folder).filter((file) => file.endsWith(ending)), least),
        )
        .findLast((home) => home !== undefined);
    const ending = /\.\w+$/.exec(path)?.[0] ?? '';
    const [whole, ofKind] = [widest('', /generated/.test(folderOf(path)) ? 1 : 2), widest(ending, 3)];
    // A folder of generated pages may hold one file that can have no header, such as JSON.
    if (ofKind !== undefined && (whole === undefined || ofKind.length < whole.length))
      return `${patternFor(ofKind)}/**/*${ending}`;
    if (whole !== undefined) return `${patternFor(whole)}/**`;

    const family = familyOf(path);
    const members = families.get(family) ?? [];
    const home = homeOf(family, () => members, family.includes('*') ? 2 : 4);
    if (home === undefined) return patternFor(path);
    return inFolder(patternFor(home), members.every((member) => folderOf(member) === home) ? family : `**/${family}`);
  };
}

/** `*.pb.go` for `api.pb.go`; for a name with no such mark, the name. */
function familyOf(path: string): string {
  const name = nameOf(path);
  const prefix = /^(?:zz_generated|mock_|generated[_.])/.exec(name)?.[0];
  const suffix = /[._][a-z\d]{1,12}\.\w{1,8}$/i.exec(name)?.[0];
  return prefix ? `${prefix}*` : suffix ? `*${suffix}` : patternFor(name);
}
