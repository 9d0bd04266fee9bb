import type { Document } from './markdown.js';
import { saysOfPath } from './path-cues.js';
import { hasFileExtension } from './path-extensions.js';
import type { PathMention } from './path-mentions.js';
import { type Stance, stanceAt } from './stance.js';

/**
 * `firm`: the text says that the path is there. `loose`: it reads as true either way, as an example or a place to
 * write to does. `none`: it says that the path is gone, unwanted, uncertain or in another project.
 */
export type Commitment = 'firm' | 'loose' | 'none';

export function commitmentTo(document: Document, mention: PathMention): Commitment {
  const { moods, clause, sentence } = stanceOn(document, mention);
  if (moods.has('absent') || moods.has('hedged') || moods.has('wrong') || moods.has('foreign')) return 'none';
  if (moods.has('negated') && !saysOfPath(`${clause.before} ${clause.after}`, 'handling')) return 'none';
  // Nobody makes up a link or an import to show a pattern.
  if (mention.form === 'link' || mention.form === 'import') return 'firm';
  const isMade = saysOfPath(clause.before, 'making') || saysOfPath(clause.before, 'target');
  return isMade || moods.has('example') || saysOfPath(`${sentence.before} ${sentence.after}`, 'local')
    ? 'loose'
    : 'firm';
}

/**
 * Whether the words around it make a path of what might be another name: a branch, a route, a naming pattern, or a
 * folder or a document of any project.
 */
export function isMeantAsPath(document: Document, mention: PathMention): boolean {
  const { form, path } = mention;
  const hasFolders = /[^./]\/[^/]/.test(path);
  if (form !== 'code' || (hasFolders && hasFileExtension(path))) return true;
  const { clause, sentence } = stanceOn(document, mention);
  if (saysOfPath(`${sentence.before} ${sentence.after}`, 'otherName')) return false;
  if (hasFolders || path.startsWith('.')) return true;
  if (path.endsWith('/')) return isCalledFolder(document, mention);
  return !path.endsWith('.md') || saysOfPath(clause.before, 'pointing');
}

export function isCalledFolder(document: Document, mention: PathMention): boolean {
  const { clause } = stanceOn(document, mention);
  return [clause.before, clause.after].some((words) => saysOfPath(words, 'folderWord'));
}

function stanceOn(document: Document, mention: PathMention): Stance {
  return stanceAt(document, mention.context ?? mention);
}
