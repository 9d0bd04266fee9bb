// Checks a draft against the rules before it is written: a README's tagline can be filler, and a manifest can name what is gone.
import { RULES, SECTION_ITEM_CAP } from '../../../rules/index.js';
import { runRules } from '../../check/run.js';
import type { Config } from '../../config/config.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { countOwnLines } from '../../markdown/generated.js';
import { locator, splitLines } from '../../text/lines.js';
import type { Block } from './command-lines.js';
import { type Draft, MOST_LINES, printDraft } from './draft-instructions.js';

/** The rules that report single lines. */
const LINE_RULES = RULES.filter(({ topic }) => topic === 'truth' || topic === 'wording' || topic === 'repetition');

interface VetOptions {
  path: string;
  snapshot: Snapshot;
  config: Config;
  /** The user's own lines, which are never dropped. The audit may still report them. */
  typed: readonly (string | undefined)[];
}

export async function vetDraft(draft: Draft, { path, snapshot, config, typed }: VetOptions): Promise<Draft> {
  const text = printDraft(draft);
  const files = [{ path, names: [path], copies: [], folder: '', text }];
  const jobs = LINE_RULES.map((rule) => ({ rule, files }));
  const findings = await runRules({ snapshot, config, instructions: files }, jobs);
  const [lines, locate] = [splitLines(text), locator(text)];
  const faulty = new Set(
    findings.flatMap(({ span, unknown }) =>
      span && !unknown ? lines[locate(span.start).line - 1]?.replace(/^- /, '') : [],
    ),
  );
  const isSound = (line: string): boolean => !faulty.has(line) || typed.includes(line);
  const sound: Draft = {
    ...draft,
    opening: draft.opening.filter(isSound),
    sections: draft.sections.map(({ title, blocks }) => ({
      title,
      blocks: blocks.map(({ lead, items }) => ({ lead, items: items.filter(isSound) })),
    })),
  };

  const blocks = sound.sections.flatMap((section) => section.blocks);
  const isTooLong = (printed: string): boolean =>
    splitLines(printed.trimEnd()).length > MOST_LINES || countOwnLines(printed) > config.settingsFor(path).maxLines;
  const { maxSectionItems, rules } = config.settingsFor(path);
  if (rules[SECTION_ITEM_CAP] !== 'off')
    for (const section of sound.sections) shorten(section.blocks, (count) => count > maxSectionItems);
  shorten(blocks, () => isTooLong(printDraft(sound)));
  return sound;
}

/** Drops the last item of the longest list for as long as there are too many. Lists have what matters most first. */
function shorten(blocks: readonly Block[], areTooMany: (items: number) => boolean): void {
  for (let items = blocks.flatMap((block) => block.items).length; items > 0 && areTooMany(items); items--)
    blocks.reduce((longest, block) => (block.items.length >= longest.items.length ? block : longest)).items.pop();
}
