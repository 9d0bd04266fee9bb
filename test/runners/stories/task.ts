const taskfile = (rest) => `version: '3'\n${rest}`;

export default [
  {
    title: 'aliases, includes and wildcards',
    files: {
      'Taskfile.yml': taskfile(`includes:
  db: ./tools/db.yml
  docs:
    taskfile: ./docs
    aliases: [d]
  shared:
    taskfile: ./tools/shared.yml
    flatten: true
    excludes: [secret]
  mine:
    taskfile: ./mine.yml
    optional: true
tasks:
  generate: &plain
    aliases: [gen]
    cmds: [echo]
  lint:go: echo
  'start:*:on-*': echo
  hidden:
    internal: true
    cmds: [echo]
`),
      'tools/db.yml': taskfile(
        'includes:\n  old: ./old.yml\ntasks:\n  default: echo\n  reset:\n    aliases: [r]\n    cmds: [echo]\n',
      ),
      'tools/old.yml': taskfile('tasks:\n  import: echo\n'),
      'tools/shared.yml': taskfile('tasks:\n  format: echo\n  secret: echo\n'),
      'docs/Taskfile.dist.yaml': taskfile('tasks:\n  serve: echo\n'),
      'src/main.go': '',
    },
    found: [
      'task generate',
      'task gen lint:go',
      'task db',
      'task db:reset',
      'task db:r',
      'task db:old:import',
      'task docs:serve',
      'task d:serve',
      'task format',
      'task gen MODE=fast -- extra',
      'task -o prefixed gen',
      'task -d docs serve',
      'task -t tools/db.yml reset',
      'task --taskfile=docs serve',
      'src$ task gen',
    ],
    missing: [
      'task nope',
      'task gen nope',
      'task db:nope',
      'task reset',
      'task secret',
      'task shared:format',
      'task start:web',
      'task -d docs gen',
      'task -t tools/db.yml gen',
    ],
    supplied: ['task start:web:on-linux'],
    lenient: ['task hidden'],
    unknown: ['task mine:notes'],
    silent: ['task', 'task --list', 'task -g nope'],
  },
  {
    title: 'includes that depend on variables or on the network',
    program: 'none',
    files: {
      'Taskfile.yml': taskfile(`includes:
  db: '{{.ROOT_DIR}}/db.yml'
  os: ./Taskfile_{{OS}}.yml
  team: https://example.com/Taskfile.yml
`),
      'db.yml': taskfile('tasks:\n  reset: echo\n'),
    },
    found: ['task db:reset'],
    missing: ['task reset'],
    unknown: ['task os:setup', 'task team:lint'],
  },
  {
    title: 'no Taskfile',
    program: 'none',
    files: { 'README.md': '' },
    unknown: ['task build', 'task add milk', 'task 3 done'],
  },
  {
    title: 'taskipy',
    program: 'none',
    files: { 'pyproject.toml': '[tool.taskipy.tasks]\ncover = "pytest --cov"\n' },
    found: ['task cover'],
    missing: ['task nope'],
    unknown: ['task cover tests/unit'],
  },
];
