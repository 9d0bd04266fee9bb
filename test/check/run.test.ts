import { expect, test } from 'vitest';
import { fileRule, lintPlugin } from '../../src/lint/file-rule.js';
import { PRESETS } from '../../rules/index.js';
import { subjectOf } from '../../src/check/inspect.js';
import { runRules } from '../../src/check/run.js';
import { resolveConfig } from '../../src/config/config.js';
import { Project } from '../support/project.js';

test('a rule that crashes is exit 2, even one that only warns', async () => {
  const subject = subjectOf(Project.staged({ 'AGENTS.md': '# A\n' }).snapshot(), resolveConfig({}, undefined, PRESETS));
  const crashing = fileRule(lintPlugin('max-line-length', () => JSON.parse('{')));
  const rule = { id: 'max-line-length', load: async () => ({ default: crashing }) };
  await expect(runRules(subject, [{ rule, files: subject.instructions }])).rejects.toMatchObject({
    exitCode: 2,
    message: expect.stringContaining('The rule max-line-length failed'),
  });
});
