// What an agent needs a command for, in the order shown, and the names that teams give such a task, best first.
// `-`, `_` and `.` in a name count as `:`.
export const PURPOSES = {
  install: { label: 'Install', names: ['install:dev', 'dev:install', 'install', 'setup', 'bootstrap', 'deps'] },
  build: { label: 'Build', names: ['build', 'compile', 'build:all'] },
  test: {
    label: 'Test',
    names: [
      'test',
      'tests',
      'test:run',
      'test:unit',
      'unit:test',
      'unit:tests',
      'unittest',
      'unit',
      'test:ci',
      'ci:test',
      'test:all',
      'phpunit',
      'pytest',
    ],
  },
  unit: { label: 'Unit tests only', names: ['test:unit', 'unit:test', 'unit:tests'] },
  quick: { label: 'Quick tests', names: ['test:fast', 'fast:test', 'test:quick', 'test:short'] },
  e2e: { label: 'End-to-end tests', names: ['test:e2e', 'e2e', 'e2e:test', 'e2e:tests'] },
  integration: { label: 'Integration tests', names: ['test:integration', 'integration:test', 'integration:tests'] },
  snapshots: { label: 'Update test snapshots', names: ['test:update', 'test:update:snapshots', 'update:snapshots'] },
  lint: { label: 'Lint', names: ['lint', 'lint:check', 'lint:all', 'eslint', 'test:code', 'clippy', 'golangci:lint'] },
  typecheck: {
    label: 'Type check',
    names: [
      'typecheck',
      'type:check',
      'check:types',
      'types:check',
      'test:typecheck',
      'test:types',
      'lint:types',
      'tsc',
      'mypy',
      'pyright',
      'phpstan',
    ],
  },
  format: {
    label: 'Format',
    names: ['format', 'fmt', 'format:fix', 'format:write', 'fmt:fix', 'fix', 'lint:fix', 'cs:fix'],
  },
  check: { label: 'Check', names: ['check', 'verify', 'validate', 'check:all', 'ci', 'precommit'] },
  generate: { label: 'Regenerate', names: ['generate', 'codegen', 'gen'] },
  migration: {
    label: 'New migration',
    names: [
      'migration',
      'migration:generate',
      'migration:create',
      'migrate:create',
      'migrate:new',
      'makemigrations',
      'db:generate',
    ],
  },
  migrate: { label: 'Migrate the database', names: ['db:migrate', 'migrate', 'migrate:up', 'migration:run'] },
  dev: { label: 'Run locally', names: ['dev', 'start:dev', 'serve', 'start'] },
} as const;

export type Purpose = keyof typeof PURPOSES;

export const PURPOSE_ORDER = Object.keys(PURPOSES) as Purpose[];

export function plainName(task: string): string {
  return task.toLowerCase().replace(/[-_.]/g, ':');
}
