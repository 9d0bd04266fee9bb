// Bundles the CLI and the library into dist/. Every file ends in .mjs or .cjs, because `install` copies them under
// .git/, where a .js file would take its module type from the user's package.json.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { build } from 'esbuild';
import { bundleHooks, plainBuiltIns, writeScripts } from './bundle-hooks.js';
import { noticesFor } from './notices.js';

const { version } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
const hash = createHash('sha256').update(version);
for (const folder of ['src', 'rules'])
  for (const file of fs.readdirSync(folder, { recursive: true }).sort())
    if (file.endsWith('.ts')) hash.update(fs.readFileSync(`${folder}/${file}`));
const define = {
  PACKAGE_VERSION: JSON.stringify(version),
  SOURCE_HASH: JSON.stringify(hash.digest('hex').slice(0, 16)),
};
const shared = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  // oxc is native, husky reads files beside its own code, and cosmiconfig wants typescript only for a loader that we never use.
  external: ['typescript', 'oxc-parser', 'husky'],
  define,
  legalComments: 'none',
  metafile: true,
  logLevel: 'warning',
};
const entries = {
  cli: 'src/cli/main.ts',
  index: 'src/index.ts',
  remark: 'src/remark.ts',
  'history-worker': 'src/editor/history-worker.ts',
};

fs.rmSync('dist', { recursive: true, force: true });

const modules = await build({
  ...shared,
  entryPoints: entries,
  format: 'esm',
  splitting: true,
  outdir: 'dist',
  outExtension: { '.js': '.mjs' },
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
});

// `check` needs most of the modules above, and as one script they load in half the time. It holds no other command.
const check = await build({
  ...shared,
  stdin: { contents: `import './${entries.cli}'; export * from './src/cache/remembered.ts';`, resolveDir: '.' },
  format: 'cjs',
  write: false,
  minify: !process.env.AGENTS_GUARD_DEBUG,
  plugins: [
    {
      name: 'only-check',
      setup: ({ onResolve }) =>
        onResolve({ filter: /^\./ }, ({ importer, path }) =>
          /cli[/\\]commands\.ts$/.test(importer) && path !== './check.js' ? { path, external: true } : undefined,
        ),
    },
  ],
});

await build({
  ...shared,
  entryPoints: ['src/cli/bin.ts'],
  format: 'cjs',
  outfile: 'dist/agents-guard.cjs',
  banner: { js: '#!/usr/bin/env node' },
  define: { ...define, HOOKS_BUILD: JSON.stringify(writeScripts({ ...(await bundleHooks(shared)), check })) },
  plugins: [
    plainBuiltIns,
    {
      name: 'cli',
      setup: ({ onResolve }) => onResolve({ filter: /^\.\/main\.js$/ }, () => ({ path: './cli.mjs', external: true })),
    },
  ],
});

fs.writeFileSync('dist/third-party-notices.txt', noticesFor(Object.keys(modules.metafile.inputs)));

// A finding in an editor links to its rule. Editors do not jump to a heading, so each rule gets a page of its own.
fs.mkdirSync('dist/rules');
for (const [page, id] of fs
  .readFileSync('docs/rules.md', 'utf8')
  .matchAll(/^### `([\w-]+)`\r?\n[^]*?(?=^#{2,3} [A-Z`])/gm))
  fs.writeFileSync(`dist/rules/${id}.md`, page.slice(2).replace(/\[([^\]]+)\]\((?:[\w-]+\.md|#)[^)]*\)/g, '$1'));
