// The signs that a skill, a command or a subagent was written for any project, and copied into this one.
import type { InstructionFile } from '../instructions/discover.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { folderOf, nameOf } from '../text/paths.js';

/** `install` copies it, and its commands and paths are all samples. */
export const OWN_SKILL = '/agents-guard/SKILL.md';
/** The files in which installers of skills list what they fetched. */
export const SKILL_LOCKS = ['skills-lock.json', '.agents/.skill-lock.json', 'agents.toml', 'agents.lock', 'boost.json'];

const FRONT_MATTER = /^---\r?\n[^]*?\n---/;
const ORIGIN_KEY = /^\s*(?:licen[sc]e|author|source|upstream|homepage|repository|github-repo|generatedBy):/im;
const LICENCE = /\/(?:LICEN[SC]E|COPYING|NOTICE)[^/]*$/i;

/** With its two lines of dashes; empty where there is none. */
export function frontMatterOf(text: string): string {
  return FRONT_MATTER.exec(text)?.[0] ?? '';
}

export function isCopied(snapshot: Snapshot, { path, text }: InstructionFile): boolean {
  if (ORIGIN_KEY.test(frontMatterOf(text))) return true;
  if (nameOf(path) !== 'SKILL.md') return false;
  const folder = folderOf(path);
  return isLocked(snapshot, nameOf(folder)) || snapshot.some(folder, (each) => LICENCE.test(each));
}

/** Whether an installer's list names the skill. */
export function isLocked(snapshot: Snapshot, name: string): boolean {
  return lockOf(snapshot, name) !== undefined;
}

export function lockOf(snapshot: Snapshot, name: string): string | undefined {
  return SKILL_LOCKS.find((lock) => [`"${name}"`, `.${name}]`].some((key) => snapshot.text(lock)?.includes(key)));
}
