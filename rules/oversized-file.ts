import type { Problem, RuleContext } from '../src/lint/rule.js';

export default function* oversizedFile({ instructions }: RuleContext): Iterable<Problem> {
  for (const { path, obstacle } of instructions) {
    if (obstacle?.kind !== 'oversized') continue;
    yield {
      file: path,
      identity: 'oversized',
      message: `${path} ${obstacle.detail}, so it is not checked.`,
      hint: 'Move what agents need only at times into files that it links to, or list it under "ignore" in .agentsrc.',
    };
  }
}
