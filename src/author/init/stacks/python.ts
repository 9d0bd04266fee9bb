import { isTest } from '../../../text/file-roles.js';
import { asRecord, asStrings, valueAt } from '../../../text/json.js';
import { folderOf, relativeTo } from '../../../text/paths.js';
import { shellWord } from '../../../text/wording.js';
import { callsAt, startsWith } from '../ci.js';
import { code } from '../phrasing.js';
import { type FolderView, type Stack, textAt } from '../stack.js';

/** Each is known by its lockfile, or else by its table under `tool` in pyproject.toml. */
const MANAGERS = [
  { name: 'uv', lockfile: 'uv.lock', install: 'uv sync', add: 'uv add', extraFlag: '--extra' },
  { name: 'poetry', lockfile: 'poetry.lock', install: 'poetry install', add: 'poetry add', extraFlag: '--extras' },
  { name: 'pdm', lockfile: 'pdm.lock', install: 'pdm install', add: 'pdm add' },
  { name: 'pipenv', lockfile: 'Pipfile', install: 'pipenv install --dev', add: 'pipenv install' },
];
const DEV_REQUIREMENTS = [
  'requirements-dev.txt',
  'dev-requirements.txt',
  'requirements_dev.txt',
  'requirements/dev.txt',
  'requirements-test.txt',
  'test-requirements.txt',
  'requirements_test.txt',
  'requirements/test.txt',
];
const TESTS_SAMPLED = 10;
const DEV_EXTRAS = ['dev', 'test', 'tests', 'testing'];

export const python: Stack = {
  manifests: ['pyproject.toml', 'setup.py', 'requirements.txt', 'Pipfile', 'manage.py'],
  sources: /\.py$/,
  survey(view) {
    const { snapshot, folder, has, text, data, upward, above } = view;
    const sources = snapshot.files(folder).filter((file) => file.endsWith('.py') && !file.endsWith('conf.py'));
    const project = data('pyproject.toml');
    const about = project.project ?? valueAt(project, ['tool', 'poetry']);
    if (sources.length === 0) return undefined;

    const manager =
      upward().flatMap((each) => MANAGERS.filter(({ lockfile }) => each.has(lockfile)))[0] ??
      MANAGERS.find(({ name }) => valueAt(project, ['tool', name]) && (name !== 'pdm' || has('.pdm-python')));
    const run = manager ? `${manager.name} run ` : '';
    const declared = ['pyproject.toml', 'setup.cfg', 'Pipfile', 'requirements.txt', ...DEV_REQUIREMENTS]
      .map(text)
      .join('\n');
    const calls = callsAt(snapshot, folder);
    const isInCi = (tool: string): boolean => calls.some((call) => startsWith(call, tool));
    // Under a manager, a tool that only CI names may come from `uvx`, and then `uv run` would not find it.
    const uses = (tool: string, ...files: string[]): boolean =>
      has(...files) || new RegExp(`\\b${tool}\\b`).test(declared) || (!manager && isInCi(tool));
    const hasRuff = uses('ruff', 'ruff.toml', '.ruff.toml');
    const hasPytest =
      uses('pytest', 'pytest.ini') || isInCi('pytest') || sources.some((file) => file.endsWith('conftest.py'));
    const django = has('manage.py') ? `${run}python manage.py` : undefined;
    const withoutPytest = (): string | undefined => (django ? `${django} test` : undeclaredTester(view, sources, run));
    const checker = ['mypy', 'pyright'].find(
      (tool) => valueAt(project, ['tool', tool]) || has(`${tool}.ini`, `${tool}config.json`),
    );
    const stated = (key: string): string | undefined =>
      textAt(about, key) ?? new RegExp(`^ +${key}=(["'])(.*)\\1,`, 'm').exec(text('setup.py'))?.[2];
    const extra = DEV_EXTRAS.find((name) => valueAt(about, ['optional-dependencies', name]));
    const start = (tool: string): string => {
      const group = manager?.name === 'uv' ? optInGroup(project, tool, extra) : undefined;
      return `${run}${group ? `--group ${shellWord(group)} ` : ''}${tool}`;
    };
    const ruff = (task: string): string | undefined => (hasRuff ? `${start('ruff')} ${task} .` : undefined);
    const hookRunner = ['prek', 'pre-commit'].find((tool) =>
      new RegExp(`^\\s*"?${tool}\\b|"${tool}\\b`, 'm').test(declared),
    );

    return {
      language: 'Python',
      name: stated('name'),
      description: stated('description'),
      isMember:
        !has('uv.lock') && above().some((each) => valueAt(each.data('pyproject.toml'), ['tool', 'uv', 'workspace'])),
      hookRunner: hookRunner && start(hookRunner),
      launchers: { poe: `${run}poe`, pdm: 'pdm run', hatch: 'hatch run', tox: 'tox -e', nox: 'nox -s' },
      commands: {
        install: manager
          ? manager.install + (manager.extraFlag && extra ? ` ${manager.extraFlag} ${extra}` : '')
          : pipInstall(view, extra),
        test: sources.some(isTest) && hasPytest ? start('pytest') : withoutPytest(),
        lint: ruff('check') ?? (uses('flake8', '.flake8') ? start('flake8') : undefined),
        typecheck: checker && start(checker) + (checker === 'mypy' ? mypyTarget(view, stated('name')) : ''),
        format: valueAt(project, ['tool', 'black']) ? `${start('black')} .` : ruff('format'),
        migration: django ? `${django} makemigrations` : undefined,
        migrate: django ? `${django} migrate` : has('alembic.ini') ? `${run}alembic upgrade head` : undefined,
        dev: django && `${django} runserver`,
      },
      fewerTests: (test) =>
        hasPytest && !test.endsWith('pytest')
          ? `For one test file, give its path to ${code(start('pytest'))}.`
          : undefined,
      installer: manager && { add: manager.add, insteadOf: 'pip' },
    };
  },
};

/** Where no manifest names a test runner: what CI runs, tox, or the runner for which the tests are written. */
function undeclaredTester(
  { snapshot, folder, text }: FolderView,
  sources: readonly string[],
  run: string,
): string | undefined {
  const inCi = callsAt(snapshot, folder).find((call) => /^unittest(?: [\w ./-]+)?$/.test(call));
  if (inCi) return `${run}python -m ${inCi}`;
  if (/^\[testenv\]/m.test(text('tox.ini'))) return 'tox';
  const tests = sources
    .filter((file) => /(?:^|\/)test_[^/]*$|_test\.py$/.test(file))
    .sort((a, b) => a.split('/').length - b.split('/').length);
  const [first] = tests;
  if (first === undefined) return undefined;
  const isUnittest = (file: string): boolean => {
    const source = snapshot.text(file) ?? '';
    return /\bTestCase\b/.test(source) && !/\bpytest\b|^def test/m.test(source);
  };
  if (!tests.slice(0, TESTS_SAMPLED).every(isUnittest)) return `${run}pytest`;
  // unittest's discovery enters only packages, so a folder of tests that is no package must be named.
  const home = folderOf(relativeTo(folder, first));
  const isFound = home === '' || snapshot.isFile(`${folderOf(first)}/__init__.py`);
  return `${run}python -m unittest${isFound ? '' : ` discover -s ${shellWord(home)}`}`;
}

/** The dependency group that has `tool`, where `uv sync` would leave it out. */
function optInGroup(project: unknown, tool: string, extra = ''): string | undefined {
  const groups = asRecord(valueAt(project, ['dependency-groups']));
  const defaults = valueAt(project, ['tool', 'uv', 'default-groups']) ?? ['dev'];
  const synced = new Set(defaults === 'all' ? Object.keys(groups) : asStrings(defaults));
  for (const name of synced)
    for (const entry of [groups[name]].flat()) synced.add(textAt(entry, 'include-group') ?? name);
  // A plugin, such as pytest-cov, brings the tool with it.
  const lists = (needs: unknown): boolean =>
    [needs].flat().some((need) => typeof need === 'string' && new RegExp(`^${tool}\\b`).test(need));
  const installed = [
    valueAt(project, ['project', 'dependencies']),
    valueAt(project, ['project', 'optional-dependencies', extra]),
    valueAt(project, ['tool', 'uv', 'dev-dependencies']),
    ...[...synced].map((name) => groups[name]),
  ];
  const having = installed.some(lists) ? [] : Object.keys(groups).filter((name) => lists(groups[name]));
  return having.find((name) => /test|lint|typ/.test(name)) ?? having[0];
}

/** mypy's settings are as a rule too strict for the tests, so it gets the package where one can be told. */
function mypyTarget({ has, data }: FolderView, name = ''): string {
  const settings = asRecord(valueAt(data('pyproject.toml'), ['tool', 'mypy']));
  if (settings.files ?? settings.packages) return '';
  const own = name.replaceAll('-', '_');
  return has('src') ? ' src' : /^\w+$/.test(own) && has(`${own}/__init__.py`) ? ` ${own}` : ' .';
}

function pipInstall({ has, data }: FolderView, extra: string | undefined): string | undefined {
  const isPackage = has('setup.py') || data('pyproject.toml').project !== undefined;
  const lists = [isPackage ? undefined : 'requirements.txt', DEV_REQUIREMENTS.find((name) => has(name))];
  const words = [
    ...(isPackage ? [`-e ${shellWord(extra ? `.[${extra}]` : '.')}`] : []),
    ...lists.flatMap((name) => (name && has(name) ? [`-r ${name}`] : [])),
  ];
  return words.length > 0 ? `pip install ${words.join(' ')}` : undefined;
}
