import type { InstructionFile } from '../src/instructions/discover.js';
import { goneIn } from '../src/claims/path/gone.js';
import { isLink } from '../src/claims/path/mentions.js';
import { removalsIn } from '../src/claims/path/removals.js';
import { namesake, unfoundIn } from '../src/claims/path/verdict.js';
import type { Problem, RuleContext } from '../src/lint/rule.js';

export default function* missingPath(context: RuleContext): Iterable<Problem> {
  for (const file of context.files) yield* problemsIn(file, context);
}

function* problemsIn(file: InstructionFile, { snapshot, change, config }: RuleContext): Iterable<Problem> {
  const isOthers =
    change && config.settingsFor(file.path).rules['removed-path'] !== 'off' && goneIn(change).paths.size > 0;
  const removed = new Set(isOthers ? removalsIn(change, file).map(({ mention }) => mention) : []);

  for (const { mention, doubt } of unfoundIn(snapshot, file)) {
    if (removed.has(mention)) continue;
    const span = { start: mention.start, end: mention.end };
    const subject = file.text.slice(span.start, span.end);
    if (doubt !== undefined) {
      yield { file: file.path, span, subject, unknown: true, message: `Not found, but ${doubt}.` };
      continue;
    }
    const other = namesake(snapshot, file, mention);
    yield {
      file: file.path,
      span,
      subject,
      message: isLink(mention)
        ? `The ${mention.form} leads to ${subject}, which does not exist.`
        : `${subject} is not in the repository.`,
      hint: other === undefined ? 'Correct the path, or remove the line.' : `Did you mean ${other}?`,
    };
  }
}
