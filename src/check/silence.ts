import { measuresWholeFile } from '../../rules/index.js';
import { silenced } from '../lint/silencing.js';
import type { InstructionFile } from '../instructions/discover.js';
import { parseMarkdown } from '../markdown/document.js';
import type { FullFinding } from './finding.js';

/** Drops the findings that the comments in `commented` silence. */
export function withoutSilenced(
  findings: FullFinding[],
  commented: readonly Pick<InstructionFile, 'path' | 'text'>[],
): FullFinding[] {
  const dropped = new Set(
    commented.flatMap(({ path, text }) => {
      const own = findings.filter(({ file }) => file === path);
      const places = own.map(({ rule, line, column, span }) => ({
        rule,
        place: span && !measuresWholeFile(rule) ? { line, column } : undefined,
      }));
      const verdicts = own.length > 0 ? silenced(parseMarkdown(text), places) : [];
      return own.filter((_, index) => verdicts[index]);
    }),
  );
  return findings.filter((finding) => !dropped.has(finding));
}
