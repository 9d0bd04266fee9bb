// The texts besides the instruction files that an agent is given or sent to.
import type { Config } from '../config/config.js';
import { findInstructions, type InstructionFile, readInstructions } from '../instructions/discover.js';
import { movedFrom } from '../instructions/moved.js';
import { instructionTest, scopeOf } from '../instructions/names.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { isForeign, isRecordOfWork } from '../text/file-roles.js';
import { folderOf, isWithin } from '../text/paths.js';
import { matcher } from '../text/patterns.js';
import { OWN_SKILL } from './copied.js';
import { importedDocuments, namedDocuments, readsAsRecord } from './documents.js';
import { hostFilesIn, hostPlacementOf, textsOfHostFile } from './of-hosts.js';
import type { Role, Text } from './text.js';

/** A file that is found in several ways has the role of the first: a known host's, imported, by its shape, linked. */
export function furtherTexts(snapshot: Snapshot, config: Config): Text[] {
  const all = findInstructions(snapshot, config);
  return snapshot.memo(all, () => {
    const instructions = all.filter(({ obstacle }) => !obstacle);
    const read = reader(snapshot, config);
    const hosts = hostFilesIn(snapshot);
    const linksOf = (files: readonly Text[]): Link[] =>
      files.flatMap((from) => namedDocuments(snapshot, from).map((path) => ({ from, path })));
    const documents = (links: readonly Link[], role: Role): Text[] => {
      snapshot.preload(links.map(({ path }) => path));
      return links.flatMap(({ from, path }) => documentOf(read(path, from.folder), role));
    };

    const links = linksOf(instructions);
    snapshot.preload([...hosts.names, ...hosts.alsoRead, ...links.map(({ path }) => path)]);
    const ofHosts = (isByShape?: true): Text[] =>
      hosts.names.flatMap((name) => {
        const placement = hostPlacementOf(name, snapshot);
        const file = placement && placement.isByShape === isByShape && read(name, placement.scope);
        return file ? (asMoved(file) ?? textsOfHostFile(snapshot, file, placement)) : [];
      });
    const imports = instructions.flatMap((from) => importedDocuments(snapshot, from).map((path) => ({ from, path })));
    const texts = [...ofHosts(), ...documents(imports, 'given'), ...ofHosts(true), ...documents(links, 'loose')];
    const skills = texts.filter(({ role, path }) => role === 'given' && path.endsWith('/SKILL.md'));
    texts.push(
      ...documents(
        linksOf(skills).filter(({ from, path }) => isWithin(path, folderOf(from.path))),
        'loose',
      ),
    );
    // What `trim` moved out still leads to the documents that it led to before.
    for (let found = texts; found.length > 0; texts.push(...found))
      found = documents(linksOf(found.filter(({ role }) => role === undefined)), 'loose');
    return texts;
  });
}

interface Link {
  from: InstructionFile;
  path: string;
}

function documentOf(file: InstructionFile | undefined, role: Role): Text[] {
  if (!file) return [];
  return (
    asMoved(file) ??
    (isRecordOfWork(file.path) || (role === 'loose' && readsAsRecord(file.text)) ? [] : [{ ...file, role }])
  );
}

function asMoved(file: InstructionFile): Text[] | undefined {
  const source = movedFrom(file.text);
  return source === undefined ? undefined : [{ ...file, folder: scopeOf(source) }];
}

/**
 * Returns a function that reads each file once, and none that is left out, too large or an instruction file. A second
 * name or an identical copy of a file is added to the lists of the first, which the texts made from it share.
 */
function reader(snapshot: Snapshot, config: Config): (name: string, folder: string) => InstructionFile | undefined {
  const [isIgnored, isInstructions] = [matcher(config.ignore), instructionTest(config)];
  const isLeftOut = (path: string): boolean =>
    isIgnored(path) || isForeign(path) || isInstructions(path) || path.endsWith(OWN_SKILL);
  const seen = new Set(findInstructions(snapshot, config).map(({ path }) => path));
  const skills = new Map<string, InstructionFile>();
  return (name, folder) => {
    const path = isLeftOut(name) ? undefined : snapshot.realPath(name);
    if (path === undefined || seen.has(path) || isLeftOut(path)) return undefined;
    seen.add(path);
    const file = { ...readInstructions(snapshot, path, folder), names: [name] };
    if (file.obstacle) return undefined;
    if (!path.endsWith('/SKILL.md')) return file;
    const twin = skills.get(`${folder}\0${file.text}`);
    twin?.names.push(name);
    twin?.copies.push(path);
    if (!twin) skills.set(`${folder}\0${file.text}`, file);
    return twin ? undefined : file;
  };
}
