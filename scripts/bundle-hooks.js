// The hooks' code, as two scripts that each have a V8 code cache. Loading a cache takes time in proportion to its
// size, so hooks.cjs holds only what most commits need. gate.cjs holds the rest, and borrows the first one's modules.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';

const ENTRY = 'src/cli/hooks.ts';
/** Imported lazily, but small and often needed. Every other lazy import leads to gate.cjs. */
const LIGHT = ['src/runners/task-edits.ts', 'src/agents/respond.ts'];

/** Their exports are functions that few commits call, so their libraries are set up only then. */
const DEFERRED = ['src/text/yaml.ts', 'src/text/toml.ts'];

const sourceOf = ({ resolveDir, path: specifier }) =>
  path.relative('.', path.join(resolveDir, specifier.replace(/\.js$/, '.ts'))).replaceAll('\\', '/');
const table = (files, value) => `{${files.map((file) => `'${file}': ${value(file)}`).join(',\n')}}`;

/** Puts `contents(file)` in the place of each import for which `standsIn` gives a file. */
const standIns = (name, standsIn, contents, filter = /^\./) => ({
  name,
  setup({ onResolve, onLoad }) {
    onResolve({ filter }, (request) => {
      const file = request.namespace === name ? undefined : standsIn(request);
      return file ? { path: file, namespace: name } : undefined;
    });
    onLoad({ filter: /^/, namespace: name }, ({ path: file }) => ({ contents: contents(file), resolveDir: '.' }));
  },
});

/** esbuild would wrap a getter around every export of a built-in, once for each file that imports it by default. */
export const plainBuiltIns = standIns(
  'built-in',
  ({ path: name, importer }) => !importer.includes('node_modules') && name,
  (name) => {
    const names = Object.keys(process.getBuiltinModule(name));
    return `const all = require('${name}'); export default all; ${names.map((each) => `export const ${each} = /* @__PURE__ */ (() => all.${each})();`).join('')}`;
  },
  /^node:(?:fs|path)$/,
);

export async function bundleHooks(shared) {
  const options = { ...shared, format: 'cjs', minify: !process.env.AGENTS_GUARD_DEBUG, write: false };
  const script = (contents, ...plugins) =>
    build({ ...options, stdin: { contents, resolveDir: '.' }, plugins: [...plugins, plainBuiltIns] });

  const heavy = new Set();
  const toGate = standIns(
    'gate',
    (request) => request.kind === 'dynamic-import' && !LIGHT.includes(sourceOf(request)) && sourceOf(request),
    // A thenable, so that `import()` resolves to the other script's module itself.
    (file) => (heavy.add(file), `export const then = (done, fail) => parts.gate()['${file}']().then(done, fail);`),
  );
  const { inputs } = (await script(`export * from './${ENTRY}';`, toGate)).metafile;
  const loaded = new Set([ENTRY]);
  for (const file of loaded)
    for (const { path: next, kind } of inputs[file].imports)
      if (kind === 'import-statement' && /^(?:src|rules)\//.test(next)) loaded.add(next);
  const exportsOf = await exportedNames([...loaded, ...DEFERRED]);

  const borrowed = new Set();
  const toHooks = standIns(
    'hooks',
    (request) => loaded.has(sourceOf(request)) && sourceOf(request),
    (file) => (borrowed.add(file), `export const { ${exportsOf.get(file)} } = parts.hooks['${file}'];`),
  );
  const deferring = standIns(
    'deferred',
    (request) => DEFERRED.includes(sourceOf(request)) && sourceOf(request),
    (file) =>
      exportsOf
        .get(file)
        .map((name) => `export const ${name} = (...args) => require('./${file}').${name}(...args);`)
        .join(''),
  );
  const gate = await script(
    `module.exports = ${table([...heavy].sort(), (file) => `() => import('./${file}')`)};`,
    toHooks,
    deferring,
  );

  const lent = [...borrowed].sort();
  const hooks = await script(
    `${lent.map((file, index) => `import * as m${index} from './${file}';`).join('\n')}
    export * from './${ENTRY}';
    export const lend = () => (${table(lent, (file) => `{ ${exportsOf.get(file).map((name) => `${name}: m${lent.indexOf(file)}.${name}`)} }`)});`,
    toGate,
  );

  return { hooks, gate };
}

/** Writes scripts that are loaded through the code cache to dist/, and returns a hash of them. */
export function writeScripts(builds) {
  const hash = createHash('sha256');
  for (const [name, { outputFiles }] of Object.entries(builds)) {
    // Pure ASCII, so that the loader may decode it as latin1, which is the cheapest.
    const text = outputFiles[0].text.replace(
      /[^\0-\x7F]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
    fs.writeFileSync(`dist/${name}.cjs`, text);
    hash.update(text);
  }
  return hash.digest('hex').slice(0, 16);
}

async function exportedNames(entryPoints) {
  const { metafile } = await build({ entryPoints, format: 'esm', outdir: 'dist', write: false, metafile: true });
  return new Map(Object.values(metafile.outputs).map(({ entryPoint, exports }) => [entryPoint, exports]));
}
