export const poe = [
  {
    title: 'tasks, groups and includes',
    program: 'none',
    files: {
      'pyproject.toml': `[tool.poe]
include = ["tasks/db.toml", { path = "tasks/docs.json" }]
[tool.poe.tasks]
cover = "echo"
serve.shell = "echo"
[tool.poe.groups.quality.tasks]
lint = "echo"
`,
      'tasks/db.toml': '[tool.poe.tasks]\nseed = "echo"\n',
      'tasks/docs.json': { tasks: { docs: 'echo' } },
      'lib/pyproject.toml': '[project]\nname = "lib"\n',
      'api/poe_tasks.yaml': 'tasks:\n  migrate: echo\n',
      'ml/pyproject.toml': '[tool.poe]\ninclude_script = "ml.tasks:all"\n',
    },
    found: [
      'poe cover',
      'poe -q serve nope',
      'poe lint',
      'poe seed',
      'poe docs',
      'poe -C api migrate',
      'lib$ poe cover',
    ],
    missing: ['poe -C . nope', 'poe -C api cover'],
    unknown: ['ml$ poe train'],
    silent: ['poe', 'poe _zsh_completion', 'poe --help nope'],
  },
];

export const hatch = [
  {
    title: 'environments and their scripts',
    files: {
      'pyproject.toml': `[project]
name = "shop"
version = "1"
[tool.hatch.envs.default]
skip-install = true
scripts.unit = "echo"
[tool.hatch.envs.test]
matrix = [{ db = ["pg"] }]
extra-scripts.cover = "echo"
[tool.hatch.envs.docs]
detached = true
scripts.serve = "echo"
`,
      'site/pyproject.toml':
        '[project]\nname = "site"\nversion = "1"\n[tool.hatch.envs.old.scripts]\nrender = "echo"\n',
      'site/hatch.toml': '[envs.new]\ndetached = true\nscripts.render = "echo"\n',
    },
    found: [
      'hatch run unit',
      'hatch run test:unit',
      'hatch run +db=pg test:cover',
      'hatch run docs:serve',
      'hatch -e docs run serve',
      'site$ hatch run new:render',
    ],
    missing: ['hatch run lint:all', 'hatch -e lint run all', 'site$ hatch run old:render'],
    supplied: ['hatch run true', 'hatch run test.pg:cover'],
    unknown: ['hatch run pytest', 'hatch run docs:unit', 'hatch run hatch-test:run'],
    silent: ['hatch test', 'hatch fmt', 'hatch run scripts/seed.py'],
  },
];

export const tox = [
  {
    title: 'tox.ini',
    files: {
      'tox.ini': `[tox]
skipsdist = true
envlist =
    py3-django{4, 5}  # web
    shard{1-3}
    ; retired
[testenv]
commands =
    types: python -c pass
[testenv:docs]
commands = python -c pass
[testenv:{lint,format}-all]
commands = python -c pass
`,
      'src/app.py': '',
    },
    found: [
      'tox -e docs',
      'tox run -e docs,lint-all',
      'tox -e py3-django5',
      'tox -e shard2',
      'src$ tox -edocs',
      'tox -c tox.ini -e docs',
    ],
    missing: ['tox -e nope', 'tox -e docs,nope', 'tox -e py3-django6', 'tox -e retired', 'tox -e web'],
    supplied: ['tox -e py', 'tox -e types', 'tox -e django4'],
    silent: ['tox', 'tox -e ALL', 'tox list'],
  },
  {
    title: 'TOML, and plugins',
    files: {
      'pyproject.toml':
        '[tool.tox]\nenv_list = ["unit"]\nno_package = true\n[tool.tox.env.docs]\ndescription = "docs"\n',
      'old/pyproject.toml': '[tool.tox]\nlegacy_tox_ini = """\n  [tox]\n  skipsdist = true\n  [testenv:lint]\n"""\n',
      'web/tox.toml': '[env_run_base]\ndeps = [{ replace = "if", condition = "factor.pg", then = ["psycopg"] }]\n',
      'roles/tox.ini': '[tox]\nrequires = tox-ansible\n',
    },
    found: ['tox -e unit,docs', 'old$ tox -e lint'],
    missing: ['tox -c . -e nope'],
    unknown: ['roles$ tox -e sanity', 'web$ tox -e pg'],
  },
];

export const nox = [
  {
    title: 'decorated sessions',
    files: {
      'noxfile.py': `import os, sys
import nox

nox.options.default_venv_backend = "none"

def plain(session):
    pass

@nox.session
def docs(session):
    pass

@nox.session(
    name="type-check",
    tags=["quick"],
)
def types(session):
    pass

@nox.session(venv_backend="venv", python=["3"])
@nox.parametrize("db", ["pg"])
def tests(
    session, db
):
    pass

# @nox.session
# def retired(session):
`,
      'loop/noxfile.py': 'import nox\nfor name in ["a"]:\n    nox.session(name=name)(print)\n',
      'split/noxfile.py': 'from sessions import docs\n',
      'named/noxfile.py': 'import nox\n@nox.session(name=f"test-{1}")\ndef one(session):\n    pass\n',
    },
    found: ['nox -s docs', 'nox --session=docs', 'nox -s docs type-check -- nope', 'nox -e tests-3'],
    missing: [
      'nox -f noxfile.py -s nope',
      'nox -f noxfile.py -s docs types',
      'nox -f noxfile.py -s plain',
      'nox -f noxfile.py -s retired',
    ],
    unknown: ['loop$ nox -s a', 'split$ nox -s build', 'named$ nox -s test-1'],
    silent: ['nox', 'nox -l', 'nox -t quick'],
  },
];
