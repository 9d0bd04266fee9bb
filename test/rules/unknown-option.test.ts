import { expect, test } from 'vitest';
import { Project } from '../support/project.js';

const rule = 'unknown-option';
const python = (...tables) => ({ 'pyproject.toml': `[project]\nname = "shop"\n${tables.join('\n')}\n` });
const extra = (name) => `[project.optional-dependencies]\n${name} = ["x"]`;
const group = (name) => `[dependency-groups]\n${name} = ["x"]`;
const crate = (body, folder = '') => ({ [`${folder}Cargo.toml`]: `[package]\nname = "shop"\n${body}\n` });
const pom = (id) => ({ 'pom.xml': `<project><profiles><profile>\n<id>${id}</id>\n</profile></profiles></project>\n` });
const workspace = (name) => ({
  'package.json': {},
  'pnpm-workspace.yaml': 'packages:\n  - api\n',
  'api/package.json': { name, scripts: { dev: 'x' } },
});
const withCommand = (command, files) => Project.committed({ ...files, 'AGENTS.md': `Run \`${command}\`.\n` });

test.each([
  ['uv run --extra docs mkdocs build', python(extra('docs')), python(group('docs')), 'docs'],
  ['pip install -e ".[docs]"', python(extra('docs')), python(extra('site')), 'docs'],
  ['uv sync --group=lint', python(group('lint')), python(), 'lint'],
  ['poetry install --with main,lint', python('[tool.poetry.group.lint]'), python(), 'lint'],
  [
    'cargo +nightly test --features "xml yaml"',
    crate('[features]\nxml = []\nyaml = []'),
    crate('[features]\nxml = []'),
    'yaml',
  ],
  [
    'cargo build -F rayon',
    crate('[dependencies]\nrayon = { optional = true }'),
    crate('[dependencies]\nrayon = "1"'),
    'rayon',
  ],
  ['./mvnw verify -Pslow', pom('slow'), pom('nightly'), 'slow'],
  ['pnpm --filter api dev', workspace('@shop/api'), workspace('server'), 'api'],
])('`%s` is warned of at the commit that breaks it, and afterwards', async (command, before, after, subject) => {
  const project = withCommand(command, before);
  expect(await project.findings({ rule })).toEqual([]);
  expect(await project.stage(after).findings({ rule, staged: true })).toMatchObject([{ subject, severity: 'warn' }]);
  project.commit({});
  expect(await project.findings({ rule })).toMatchObject([{ subject, severity: 'warn' }]);
});

test('an extra that was never there is reported, with the flag that would find it', async () => {
  expect(await withCommand('uv sync --extra docs', python(group('docs'))).findings({ rule })).toMatchObject([
    { message: 'No pyproject.toml has the extra "docs".', hint: 'Use the flag for the dependency group of that name.' },
  ]);
});

test.each([
  ['uv sync --extra Mock_Server', python(extra('mock-server'))],
  ['uv sync --extra <name>', python()],
  ['uv sync --extra docs', python('dynamic = ["optional-dependencies"]')],
  ['uv sync --group dev', python('[tool.uv]\ndev-dependencies = []')],
  ['uv add --group new ruff', python()],
  ['uv run pytest --group slow', python()],
  ['pip install "httpx[http2]"', python()],
  ['cargo test --features serde/derive', crate('')],
  ['cargo test -p core --features xml', { ...crate(''), ...crate('[features]\nxml = []', 'core/') }],
  ['cargo install ripgrep --features pcre2', crate('')],
  ['cargo run -- --features all', crate('')],
  ['cargo test --features xml', {}],
  ['mvn verify -Prelease', pom('slow')],
  ['pnpm --filter ./api dev', workspace('server')],
])('`%s` is not reported', async (command, files) => {
  expect(await withCommand(command, files).findings({ rule })).toEqual([]);
});
