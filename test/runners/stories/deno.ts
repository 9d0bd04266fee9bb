export default [
  {
    title: 'tasks, scripts and workspaces',
    files: {
      'deno.jsonc':
        '{\n  // the root\n  "workspace": ["api"],\n  "tasks": { "dev": "echo", "all": { "dependencies": ["dev"] } },\n}\n',
      'package.json': { scripts: { legacy: 'echo' } },
      'api/deno.json': { name: '@shop/api', exports: './mod.ts', tasks: { migrate: 'echo' } },
      'api/mod.ts': '',
      'tools/deno.json': { tasks: { bench: 'echo' } },
    },
    found: [
      'deno task dev',
      'deno task all',
      'deno task legacy',
      'deno task -q dev nope',
      'deno task --cwd api migrate',
      'deno task -r migrate',
      'deno task --filter @shop/api migrate',
      'deno task -c api/deno.json migrate',
      'api$ deno task dev',
    ],
    missing: ['deno task nope', 'deno task --cwd api nope'],
    strict: ['deno task -r nope'],
    lenient: ['tools$ deno task dev'],
    silent: ['deno test', 'deno task', 'deno run main.ts', 'deno task --eval nope'],
  },
];
