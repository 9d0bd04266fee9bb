import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Project } from '../../support/project.js';
import { drafted } from './draft.js';

const workflow = (...steps) =>
  `on: [pull_request]\njobs:\n  test:\n    steps:\n${steps.map((step) => `      - ${step}\n`).join('')}`;

test('a pnpm workspace gets a whole draft that passes check', async () => {
  const { text, project, group, result } = await drafted({
    'package.json': {
      name: 'bookshop',
      description: 'Sells second-hand books by post',
      scripts: {
        build: 'tsc -b',
        test: 'vitest run',
        lint: 'eslint .',
        release: 'changeset publish',
        clean: 'rm -r dist',
      },
    },
    'pnpm-lock.yaml': '',
    'pnpm-workspace.yaml': 'packages: [packages/*]\n',
    '.nvmrc': 'v22\n',
    '.gitignore': '.env\n',
    '.env.example': 'POST_KEY=\nPASSWORD=hunter2\n',
    '.github/workflows/ci.yml': workflow('run: pnpm i --frozen-lockfile', 'run: pnpm lint && CI=1 pnpm run test'),
    'packages/owl/package.json': {
      name: 'owl',
      description: 'Prints parcel labels for couriers',
      scripts: { test: 'node --test' },
    },
    'packages/owl/index.js': '',
    'packages/cart/package.json': { name: 'cart', description: 'The bookshop cart package' },
    'packages/cart/index.js': '',
    'db/migrations/001_books.sql': '',
  });
  expect(text).toBe(`# bookshop

Sells second-hand books by post.

Before you change a file, run \`git agents-guard read <path> || cat .agents/map.json\` for its rules, risks and checks.

## Commands

CI runs these:

- Install: \`pnpm install\`
- Test: \`pnpm test\`
- Lint: \`pnpm run lint\`

Also:

- Build: \`pnpm run build\`
- For one test file, add its path to \`pnpm test\`.

## Layout

- \`packages/owl/\`: Prints parcel labels for couriers

## Environment

- Needs Node 22 (\`.nvmrc\`).
- Environment variables are listed in \`.env.example\`; add new ones there. No value is given for \`POST_KEY\`.

## Prohibitions

- Never change a merged migration in \`db/migrations/\`: add a new one.
- Never install with npm: add a dependency with \`pnpm add\`.
- Never run \`pnpm run release\` unless you are asked to release or deploy.
`);
  expect(group('packages-owl').checks).toEqual([{ run: 'cd packages/owl && pnpm test' }]);
  expect(group('packages-cart').checks).toEqual([{ run: 'pnpm test' }]);
  expect(result.verdicts.map(({ passed }) => passed)).toEqual([true, true, true, true]);
  expect(await project.findings()).toEqual([]);
});

test.each([
  [
    'Go in a subfolder, under a Makefile',
    { Makefile: 'build:\n\tcd svc && go build\n', 'svc/go.mod': 'module x\n\ngo 1.22\n', 'svc/a_test.go': '' },
    ['`make build`', '`cd svc && go test ./...`', 'Go 1.22 (`svc/go.mod`)'],
  ],
  [
    'Python with uv',
    {
      'pyproject.toml': '[project]\nname = "a"\n[dependency-groups]\ndev = ["pytest", "ruff"]\n',
      'uv.lock': '',
      'tests/test_a.py': '',
    },
    ['`uv sync`', '`uv run pytest`', '`uv run ruff check .`', 'Never install with pip'],
  ],
  [
    'Django with pip',
    { 'manage.py': '', 'requirements.txt': 'django\n' },
    ['`pip install -r requirements.txt`', '`python manage.py test`'],
  ],
  [
    "a Cargo workspace, with CI's flags",
    {
      'Cargo.toml': '[package]\nname = "a"\n[workspace]\nmembers = ["b"]\n',
      '.github/workflows/ci.yml': workflow(
        'run: cargo clippy --verbose -- -D warnings',
        'run: cargo test --target ${{ matrix.os }}',
      ),
    },
    ['`cargo clippy -- -D warnings`', '`cargo test --workspace`'],
  ],
  [
    'PHP',
    { 'composer.json': { scripts: { lint: 'phpcs' } }, 'phpunit.xml': '' },
    ['`composer lint`', '`vendor/bin/phpunit`'],
  ],
  [
    'Automake',
    { 'configure.ac': '', 'Makefile.am': '', GNUmakefile: 'check:\n\tt\n' },
    ['`autoreconf -i && ./configure && make`', 'Test: `make check`', '`make distcheck`'],
  ],
  [
    'a type check under another name',
    {
      'package.json': { scripts: { check: 'tsc --noEmit' }, devDependencies: { typescript: '*' } },
      'tsconfig.json': {},
    },
    ['Type check: `npm run check`'],
  ],
  [
    'a test script that watches, behind another',
    { 'package.json': { scripts: { test: 'npm run watch', watch: 'jest --watch', 'test:unit': 'jest' } } },
    ['- Test: `npm run test:unit`\n'],
  ],
  [
    'a test runner that watches unless told',
    { 'package.json': { scripts: { test: 'npm run app', app: 'vitest' } } },
    ['- Test: `npm test -- --run`\n'],
  ],
  [
    'a format script that only reports',
    { 'package.json': { scripts: { format: 'prettier --check .', fix: 'prettier --write .' } } },
    ['- Format: `npm run fix`\n'],
  ],
  [
    'recipes that need an argument',
    {
      justfile: "test file:\n  t {{file}}\ntests only='a:b':\n  t\nmigration name *flags:\n  m {{name}}\n",
      'migrations/001.sql': '',
    },
    ['- Test: `just tests`\n', '`just migration <name>`'],
  ],
  [
    'tools in a group that uv does not sync',
    {
      'pyproject.toml': `[project]\nname = "a-b"\n[tool.mypy]\n[dependency-groups]
dev = ["prek", { include-group = "test" }]\ntest = ["pytest"]\ntyping = ["mypy"]\n`,
      'uv.lock': '',
      '.pre-commit-config.yaml': '',
      'a_b/__init__.py': '',
      'tests/test_a.py': '',
    },
    ['`uv run pytest`', '`uv run --group typing mypy a_b`', '`uv run prek run`'],
  ],
  [
    "CI that spells out a task's line, in an action of its own",
    {
      Makefile: 'test:\n\tgo test -race ./...\n',
      'go.mod': '',
      'a_test.go': '',
      '.github/workflows/ci.yml': workflow('uses: ./.github/actions/test'),
      '.github/actions/test/action.yml': 'runs:\n  steps:\n    - run: go test -race ./...\n',
    },
    ['CI runs these:\n\n- Test: `make test`\n\nAlso:'],
  ],
  [
    'a file that a task writes',
    { Makefile: 'schema:\n\tgen > schema.json\n', 'schema.json': {} },
    ['Never edit the generated `schema.json`: regenerate with `make schema`.'],
  ],
  [
    'a folder that another package manager installs',
    { 'package.json': { name: 'a' }, 'yarn.lock': '', 'ui/package.json': { name: 'b' }, 'ui/package-lock.json': {} },
    ['Outside `ui/`, never install with npm'],
  ],
  [
    'further tasks that CI runs',
    {
      'package.json': { scripts: { 'test:style': 'prettier -l .', 'test:browser': 'karma start' } },
      '.github/workflows/ci.yml': workflow('run: npm run test:style', 'run: npm run test:browser'),
    },
    ['- More checks: `npm run test:style`\n- More tests: `npm run test:browser`\n'],
  ],
  [
    'tests for pytest, which no manifest names',
    { 'requirements.txt': '', 'tests/test_a.py': 'def test_a(): pass' },
    ['- Test: `pytest`'],
  ],
  [
    'tests for unittest',
    { 'setup.py': '', 'tests/test_a.py': 'class A(unittest.TestCase): pass' },
    ['`python -m unittest discover -s tests`'],
  ],
  [
    'Python tools that only CI names',
    { 'setup.py': '', '.github/workflows/ci.yml': workflow('run: flake8', 'run: python3 -m unittest discover checks') },
    ['CI runs these:\n\n- Test: `python -m unittest discover checks`\n- Lint: `flake8`\n'],
  ],
  ['tox', { 'setup.py': '', 'tox.ini': '[testenv]\ncommands = pytest\n' }, ['- Test: `tox`\n']],
  [
    'two lockfiles, of which CI uses one',
    {
      'package.json': { name: 'a' },
      'package-lock.json': {},
      'yarn.lock': '',
      '.github/workflows/ci.yml': workflow('run: npm ci'),
    },
    ['`npm install`'],
  ],
  [
    'no lockfile, and a manager that CI first fetches',
    { 'package.json': { name: 'a' }, '.github/workflows/ci.yml': workflow('run: npm i -g pnpm', 'run: pnpm i') },
    ['`pnpm install`'],
  ],
  [
    'a test script that CI runs',
    { 'scripts/test.sh': '', '.github/workflows/ci.yml': workflow('run: ./scripts/test.sh') },
    ['- Test: `./scripts/test.sh`\n'],
  ],
  [
    'four stacks side by side, one with nothing to test',
    {
      'api/go.mod': '',
      'cli/Cargo.toml': '',
      'ml/uv.lock': '',
      'ml/pyproject.toml': '',
      'ml/a.py': '',
      'web/package.json': { scripts: { test: 'jest' } },
    },
    [
      'A Python, Go, Rust and JavaScript project.',
      'cd api && go',
      'cd cli && cargo',
      'cd ml && uv sync',
      'cd web && npm',
    ],
  ],
  [
    'a workspace whose root has no scripts',
    {
      'package.json': { workspaces: ['*'] },
      'a/package.json': { scripts: { test: 'jest' } },
      'b/package.json': { scripts: { test: 'jest' } },
    },
    ['- Install: `npm install`\n\nFor `a/`, and likewise for `b/`:\n\n- Test: `cd a && npm test`\n'],
  ],
  [
    'Poetry with the tests in an extra',
    { 'pyproject.toml': '[project.optional-dependencies]\ntest = ["pytest"]\n', 'poetry.lock': '', 'test_a.py': '' },
    ['`poetry install --extras test`'],
  ],
  ['Gradle', { 'build.gradle.kts': '', gradlew: '' }, ['`./gradlew test`']],
  ['Ruby', { Gemfile: '', '.rspec': '', 'lib/a.rb': '' }, ['`bundle exec rspec`']],
  ['CMake', { 'CMakeLists.txt': 'enable_testing()\n', 'src/CMakeLists.txt': '' }, ['`ctest --test-dir build`']],
  ['Deno', { 'deno.json': { tasks: { build: 'deno run b.ts' } } }, ['`deno task build`', '`deno test`']],
  [
    'a justfile over the stack',
    { justfile: 'test:\n  go test -tags db ./...\n', 'go.mod': '', 'a_test.go': '' },
    ['- Test: `just test`\n'],
  ],
  ['a folder with a space', { 'my app/go.mod': '', 'my app/a_test.go': '' }, ["`cd 'my app' && go test ./...`"]],
  [
    'bun, with no lockfile',
    { 'package.json': { packageManager: 'bun@1.2.0', scripts: { test: 'vitest' } } },
    ['`bun run test --run`'],
  ],
])('%s', async (_, files, expected) => {
  const { text, project } = await drafted(files);
  for (const each of expected) expect(text).toContain(each);
  expect(await project.findings()).toEqual([]);
});

test('leaves out a task that does nothing, never ends or installs the product, and the projects of examples', async () => {
  const { text } = await drafted({
    'package.json': { name: 'a', scripts: { test: 'echo "Error: no test specified" && exit 1', build: 'tsc --watch' } },
    Makefile: 'install:\n\tcp a /usr/bin\n',
    'examples/demo/go.mod': '',
  });
  expect(text.match(/^(?:##|-) .*/gm)).toEqual(['## Commands', '- Install: `npm install`']);
});

test('a member that repeats the package manager is a member, and a copied description is left out', async () => {
  const packageManager = 'pnpm@10.0.0';
  const member = { name: 'a', description: 'Prints parcel labels for couriers', scripts: { test: 'node --test' } };
  const { text } = await drafted({
    'package.json': { packageManager, scripts: { test: 'pnpm -r test' } },
    'pnpm-workspace.yaml': 'packages: [packages/*]\n',
    'packages/labels/package.json': { ...member, packageManager },
    'packages/labels/index.js': '',
    'packages/owl/package.json': member,
    'packages/owl/index.js': '',
  });
  expect(text).not.toMatch(/## Layout|For `packages/);
});

test('a folder whose name says what its description does gets no line', async () => {
  const readme = 'Prints parcel labels for couriers.\n';
  expect((await drafted({ 'labels/README.md': readme })).text).not.toContain('## Layout');
  expect((await drafted({ 'owl/README.md': readme })).text).toContain('## Layout');
});

test('manifests and workflows that do not parse are passed over', async () => {
  const broken = {
    'package.json': '{',
    'Cargo.toml': '[',
    'pyproject.toml': '=',
    '.github/workflows/ci.yml': 'on: [',
    'a.py': '',
  };
  expect((await drafted(broken)).result.outcomes.map(({ action }) => action)).toEqual([
    'created',
    'created',
    'created',
  ]);
});

test("the README's words stay text, and are dropped when they are filler", async () => {
  const overview = async (readme) =>
    (await drafted({ 'README.md': `# A\n\n[![ci](b.svg)](c)\n\n${readme}\n` })).text.split('\n')[2];
  expect(await overview('Sorts `<mail>` for @post/office. It is fast.')).toBe('Sorts \\<mail> for `@post/office`.');
  expect(await overview('Write clean, maintainable code.')).toMatch(/^Before you change/);
  const legacy = Buffer.from('Sells café beans to the shops of Málaga.', 'latin1');
  expect((await drafted({ 'README.md': legacy })).text).not.toContain('beans');
});

test('a draft keeps to the cap of a config that is there', async () => {
  const scripts = Object.fromEntries(
    ['build', 'test', 'lint', 'format', 'dev'].map((name) => [name, `node ${name}.js`]),
  );
  const { project } = await drafted({ 'package.json': { name: 'a', scripts, 'agents-guard': { maxLines: 7 } } });
  expect(await project.findings()).toEqual([]);
  expect(project.exists('.agentsrc')).toBe(false);
});

test('whatever the scanned files hold, the draft passes check', async () => {
  const names = [
    'README.md',
    'go.mod',
    'setup.py',
    'a.go',
    '.gitattributes',
    '.env.example',
    '.nvmrc',
    '.gitlab-ci.yml',
    'compose.yml',
  ];
  const pieces = [
    '\n',
    ' ',
    '`',
    '# ',
    '<!--',
    '[a](b)',
    '@a/b.md',
    '\\',
    '{',
    '*',
    '!',
    'module ',
    'A=',
    'a: ',
    ' linguist-generated',
    '// @generated by ',
    'Sorts the mail',
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' }).map((parts) => parts.join(''));
  const project = Project.staged({});
  const property = fc.asyncProperty(fc.record(Object.fromEntries(names.map((name) => [name, text]))), async (files) => {
    project.write({ ...files, 'AGENTS.md': null, '.agents/map.json': null });
    expect((await drafted(project)).result.report.findings).toEqual([]);
  });
  await fc.assert(property, { seed: 5, numRuns: 25, endOnFailure: true });
}, 60_000);
