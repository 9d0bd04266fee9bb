export const finding = (changes = {}) => ({
  rule: 'unknown-command',
  severity: 'error',
  file: 'AGENTS.md',
  line: 6,
  column: 30,
  length: 3,
  identity: 'e2e',
  message: 'package.json has no script "e2e".',
  hint: 'Run `agents-guard fix`.',
  ...changes,
});
