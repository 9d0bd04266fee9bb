import type { InstructionFile } from '../src/instructions/discover.js';
import { type Document, parseMarkdown } from '../src/instructions/markdown.js';
import { goneIn } from '../src/instructions/path-gone.js';
import { type PathMention, pathMentionsIn } from '../src/instructions/path-mentions.js';
import { removalsIn } from '../src/instructions/path-removals.js';
import { commitmentTo, isMeantAsPath } from '../src/instructions/path-stance.js';
import { judgePath, looksLikePath, namesake } from '../src/instructions/path-verdict.js';
import type { Problem, RuleContext } from './rule.js';

export default function* missingPath(context: RuleContext): Iterable<Problem> {
  for (const file of context.files) yield* problemsIn(file, context);
}

function* problemsIn(file: InstructionFile, { snapshot, change, config }: RuleContext): Iterable<Problem> {
  const document = parseMarkdown(file.text);
  const isOthers =
    change && config.settingsFor(file.path).rules['removed-path'] !== 'off' && goneIn(change).paths.size > 0;
  const removed = new Set(isOthers ? removalsIn(change, file).map(({ mention }) => mention) : []);
  const links = pathMentionsIn(document).flatMap(({ context }) => context ?? []);

  for (const mention of pathMentionsIn(document)) {
    if (!looksLikePath(mention) || removed.has(mention)) continue;
    const verdict = judgePath(snapshot, file, mention);
    if (verdict.status === 'found') continue;
    // A link's label is not judged apart from its target.
    if (!mention.context && links.some(({ start, end }) => start <= mention.start && mention.end <= end)) continue;
    const span = { start: mention.start, end: mention.end };
    const subject = file.text.slice(span.start, span.end);
    const doubt = verdict.status === 'unknown' ? verdict.reason : doubtInWording(document, mention);
    if (doubt !== undefined) {
      yield { file: file.path, span, subject, unknown: true, message: `Not found, but ${doubt}.` };
      continue;
    }
    const other = namesake(snapshot, file, mention);
    const leads = mention.form === 'link' || mention.form === 'import';
    yield {
      file: file.path,
      span,
      subject,
      message: leads
        ? `The ${mention.form} leads to ${subject}, which does not exist.`
        : `${subject} is not in the repository.`,
      hint: other === undefined ? 'Correct the path, or remove the line.' : `Did you mean ${other}?`,
    };
  }
}

function doubtInWording(document: Document, mention: PathMention): string | undefined {
  if (commitmentTo(document, mention) !== 'firm') return 'the text does not say that it exists';
  return isMeantAsPath(document, mention) ? undefined : 'it may be a name of another kind';
}
