// Bundles the CLI and the library into dist/. Every file ends in .mjs or .cjs, because `install` copies them under
// .git/, where a .js file would take its module type from the user's package.json.
import fs from 'node:fs';
import { build } from 'esbuild';

const { version } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
const shared = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  external: ['typescript', 'oxc-parser', 'husky'],
  define: { PACKAGE_VERSION: JSON.stringify(version) },
  logLevel: 'warning',
};
const entries = {
  cli: 'src/cli/main.ts',
  index: 'src/index.ts',
  remark: 'rules/remark.ts',
  action: 'src/cli/action.ts',
};

fs.rmSync('dist', { recursive: true, force: true });
await build({
  ...shared,
  entryPoints: Object.fromEntries(Object.entries(entries).filter(([, file]) => fs.existsSync(file))),
  format: 'esm',
  splitting: true,
  outdir: 'dist',
  outExtension: { '.js': '.mjs' },
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
});
fs.writeFileSync('dist/agents-guard.cjs', "#!/usr/bin/env node\nimport('./cli.mjs');\n", { mode: 0o755 });
