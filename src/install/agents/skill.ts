// The skill that ships with the package, copied to where the hosts look for skills.
import fs from 'node:fs';
import path from 'node:path';
import type { Host } from '../../agents/host.js';
import { HOSTS } from '../../agents/hosts/index.js';
import { readInside, realPathInside } from '../../repo/disk/disk.js';
import { GuardError } from '../../text/errors.js';
import { splitLines } from '../../text/lines.js';
import { isFormerSkill } from '../migrations.js';
import { combined, editFile, type Plan } from '../plan.js';
import type { Site } from '../site.js';

const SKILL = 'agents-guard/SKILL.md';

export function planSkill(site: Site, hosts: readonly Host[]): Plan {
  return forEachCopy(site, hosts, (file, text) => {
    if (text === undefined || isShipped(site, text)) return text ?? shipped(site);
    if (isFormerSkill(text)) return shipped(site);
    throw new GuardError(`${file} is not this version's skill, so it is left alone. To renew it, delete it first.`);
  });
}

export function planSkillRemoval(site: Site): Plan {
  const hosts = HOSTS.filter(({ skills }) => readInside(site.repository.root, `${skills}/${SKILL}`));
  return forEachCopy(site, hosts, (file, text) => {
    if (text === undefined || isShipped(site, text) || isFormerSkill(text)) return undefined;
    throw new GuardError(`${file} is not this version's skill, so it is left for you to delete.`);
  });
}

/** Hosts share folders, and one skills folder is often a link to another. */
function forEachCopy(
  site: Site,
  hosts: readonly Host[],
  edit: (file: string, text: string | undefined) => string | undefined,
): Plan {
  const files = hosts.map(({ skills }) => `${skills}/${SKILL}`);
  const distinct = new Set(files.map((file) => realPathInside(site.repository.root, file) ?? file));
  const purpose = 'the skill that records lessons';
  return combined([...distinct].map((file) => editFile(site, { file, purpose, edit: (text) => edit(file, text) })));
}

function shipped({ packageRoot }: Site): string {
  return fs.readFileSync(path.join(packageRoot, 'skills', SKILL), 'utf8');
}

function isShipped(site: Site, text: string): boolean {
  return splitLines(text).join('\n') === splitLines(shipped(site)).join('\n');
}
