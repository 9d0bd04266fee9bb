// Directory trees in code blocks, drawn with lines or by indenting.
import type { Span } from '../../../text/edits.js';
import { hasFileExtension } from '../../../text/file-kinds.js';
import { pathIn, pathWords, type Written } from '../../../texts/path-words.js';

const BRANCH = /[├└┣┗]|[|`+\\]--/;
const ROW = /^((?:[ \t>│├└┣┗┃┬─━|`+\\]|-(?=[- ])|📁|📂|📄){0,200})(\S+)(.*)$/gmu;
/** What may follow a name: nothing, or a remark that is set apart. */
const REMARK = /^\s*$|^\s{2}|^\s+(?:#|\/\/|<-|←|→|[-–—:(（])/;
const DEEPEST = 32;

type Entry = Written & { under: string[]; isInRemark?: boolean };

/** Empty when the block is no tree. */
export function treeEntries(text: string, { start, end }: Span): Entry[] {
  const rows = [...text.slice(start, end).matchAll(ROW)].filter(({ 2: name = '' }) => /\w/.test(name));
  const plain = rows.filter(({ 3: rest = '' }) => REMARK.test(rest));
  const isIndented = plain.some(({ 2: name = '' }) => name.endsWith('/')) && plain.length >= rows.length * 0.8;
  if (!isIndented && !rows.some(({ 1: lead = '' }) => BRANCH.test(lead))) return [];

  const entries: Entry[] = [];
  let above: { depth: number; name: string; isEntry: boolean }[] = [];
  for (const { 1: lead = '', 2: name = '', 3: rest = '', index } of rows) {
    above = above.filter(({ depth }) => depth < lead.length);
    const at = start + index + lead.length;
    const written = pathIn(text, { start: at, end: at + name.length });
    // The rows of a flow chart start with plain words.
    const isEntry = written && (REMARK.test(rest) || /[./]/.test(name)) && above.length < DEEPEST;
    // A label such as "Client layer" is no folder, and what stands under it starts afresh.
    const folders = above.slice(above.findLastIndex((each) => !each.isEntry) + 1);
    if (isEntry) entries.push({ ...written, under: folders.map((each) => each.name) });
    // `configs/  # sft.yaml and grpo.yaml`
    if (isEntry && name.endsWith('/')) {
      const under = [...folders.map((each) => each.name), name.slice(0, -1)];
      const inRemark = pathWords(text, { start: at + name.length, end: at + name.length + rest.length });
      for (const word of inRemark.filter(({ path }) => hasFileExtension(path) && !path.includes('/')))
        entries.push({ ...word, under, isInRemark: true });
    }
    if (above.length < DEEPEST)
      above.push({
        depth: lead.length,
        name: name.replace(/\/$/, ''),
        isEntry: REMARK.test(rest) || /[./]/.test(name),
      });
  }
  return entries;
}
