// Compares the direct importers that `read` finds with those that the language's own tools find.
// Usage: node bench/imports.js typescript|python|go REPOSITORY [SAMPLE SIZE|all]
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { minimatch } from 'minimatch';
import YAML from 'yaml';

const [language, folder, size = '50'] = process.argv.slice(2);
const oracles = { typescript: typescriptEdges, python: pythonEdges, go: goEdges };
if (!oracles[language] || !folder) {
  console.error('Usage: node bench/imports.js typescript|python|go REPOSITORY [SAMPLE SIZE|all]');
  process.exit(2);
}
const root = fs.realpathSync(folder);
// Go needs none of the module's dependencies to list its packages.
const env = { ...process.env, GOPROXY: 'off' };
const run = (command, ...args) => execFileSync(command, args, { cwd: root, env, encoding: 'utf8', maxBuffer: 1 << 30 });
const tracked = run('git', 'ls-files', '-z').split('\0').filter(Boolean);

/** The name and the folder of each package that the root's manifest or pnpm-workspace.yaml lists. */
function workspaceMembers() {
  const parsed = (file) => (tracked.includes(file) ? YAML.parse(fs.readFileSync(path.join(root, file), 'utf8')) : {});
  const { workspaces = [] } = parsed('package.json');
  const patterns = parsed('pnpm-workspace.yaml').packages ?? workspaces.packages ?? workspaces;
  const listed = (file, negated) =>
    patterns.some(
      (each) => each.startsWith('!') === negated && minimatch(file, path.join(each.replace('!', ''), 'package.json')),
    );
  return tracked
    .filter((file) => listed(file, false) && !listed(file, true))
    .map((file) => [parsed(file).name, path.join(root, path.dirname(file))]);
}

/** The compiler finds workspace packages through node_modules, so its host is shown the links that an install makes. */
async function typescriptEdges() {
  const { default: ts } = await import('typescript');
  const packages = new Map(workspaceMembers());
  const real = (file) => {
    const [, name, rest] = /^\/node_modules\/((?:@[^/]+\/)?[^/]+)(.*)/.exec(file.slice(root.length)) ?? [];
    return packages.has(name) ? packages.get(name) + rest : file;
  };
  const host = {
    ...ts.sys,
    fileExists: (file) => ts.sys.fileExists(real(file)),
    readFile: (file) => ts.sys.readFile(real(file)),
    directoryExists: undefined,
    realpath: real,
    onUnRecoverableConfigFileDiagnostic() {},
  };
  const configs = new Map();
  const optionsFor = (file) => {
    const config = ['tsconfig.json', 'tsconfig.base.json']
      .map((name) => ts.findConfigFile(path.dirname(file), ts.sys.fileExists, name))
      .find(Boolean);
    if (!configs.has(config)) {
      const parsed = config && ts.getParsedCommandLineOfConfigFile(config, {}, { ...host, readDirectory: () => [] });
      configs.set(config, { moduleResolution: ts.ModuleResolutionKind.Bundler, allowJs: true, ...parsed?.options });
    }
    return configs.get(config);
  };
  const sources = tracked.filter((file) => /\.([cm]?[jt]s|[jt]sx)$/.test(file));
  const unresolved = [];
  const edges = sources.flatMap((importer) => {
    const file = path.join(root, importer);
    const options = optionsFor(file);
    const literals = [];
    const visit = (node) => {
      const isLoad = ts.isCallExpression(node) && /^(import|require)$/.test(node.expression.getText());
      const literal = isLoad
        ? node.arguments[0]
        : (node.moduleSpecifier ??
          node.moduleReference?.expression ??
          (ts.isImportTypeNode(node) && node.argument.literal));
      if (literal && ts.isStringLiteralLike(literal)) literals.push(literal);
      ts.forEachChild(node, visit);
    };
    const impliedNodeFormat = ts.getImpliedNodeFormatForFile(file, undefined, host, options);
    const settings = { languageVersion: ts.ScriptTarget.Latest, impliedNodeFormat };
    const source = ts.createSourceFile(file, ts.sys.readFile(file) ?? '', settings, true);
    visit(source);
    return literals.flatMap((literal) => {
      const mode = ts.getModeForUsageLocation(source, literal, options);
      const found = ts.resolveModuleName(literal.text, file, options, host, undefined, undefined, mode).resolvedModule;
      if (!found) unresolved.push([importer, literal.text]);
      return found ? [[importer, path.relative(root, found.resolvedFileName)]] : [];
    });
  });
  return { sources, edges, unresolved };
}

function pythonEdges() {
  const sources = tracked.filter((file) => file.endsWith('.py'));
  return {
    sources,
    edges: JSON.parse(run('python3', '-I', '-W', 'ignore', path.join(import.meta.dirname, 'imports.py'))),
  };
}

/** `go list` names the files of each package, and go/parser the imports of each file. */
function goEdges() {
  const sources = tracked.filter((file) => file.endsWith('.go') && !/(^|\/)(testdata|vendor)\//.test(file));
  const folders = new Map(
    run('go', 'list', '-e', '-find', '-f', '{{.ImportPath}} {{.Dir}}', './...')
      .trim()
      .split('\n')
      .map((line) => line.split(' '))
      .map(([name, dir]) => [name, path.relative(root, dir) || '.']),
  );
  const packaged = sources.filter((file) => !file.endsWith('_test.go'));
  const edges = run('go', 'run', path.join(import.meta.dirname, 'imports.go'), '--', ...sources)
    .trim()
    .split('\n')
    .map((line) => line.split('\t'))
    .flatMap(([importer, name]) =>
      packaged.filter((file) => path.dirname(file) === folders.get(name)).map((file) => [importer, file]),
    );
  return { sources, edges };
}

/** `read` does not say which of its tests import a file directly, so this asks the module below it. */
async function ourEdges() {
  const outfile = path.join(import.meta.dirname, '../dist/bench-imports.mjs');
  const exported = ['imports/links', 'imports/index', 'repo/snapshot', 'repo/repository'];
  await build({
    stdin: {
      contents: exported.map((name) => `export * from '../src/${name}.ts';`).join('\n'),
      resolveDir: import.meta.dirname,
    },
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    define: { PACKAGE_VERSION: '"bench"', SOURCE_HASH: `"${Date.now()}"` },
  });
  const { LANGUAGES, linkSources, openRepository, Snapshot } = await import(outfile).finally(() => fs.rmSync(outfile));
  const ours = LANGUAGES.find(({ id }) => id === (language === 'typescript' ? 'javascript' : language));
  const snapshot = Snapshot.ofWorkingTree(openRepository(root));
  const links = await linkSources(snapshot, ours, []);
  return {
    resolve: await ours.resolver(snapshot, (file) => snapshot.isFile(file)),
    importersOf: (file) =>
      [...links].filter(([, modules]) => modules?.includes(ours.moduleOf?.(file) ?? file)).map(([by]) => by),
  };
}

const { sources, edges, unresolved = [] } = await oracles[language]();
const { resolve, importersOf } = await ourEdges();
// With nothing built, the compiler gives up on an import of a package's dist/, which `read` follows to its source.
const beyond = new Set(unresolved.flatMap(([by, written]) => resolve(written, by).map((file) => `${by} -> ${file}`)));
const comparable = new Set(sources);
const hash = (file) => createHash('sha1').update(file).digest('hex');
const rows = sources
  .map((file) => ({
    file,
    expected: new Set(edges.filter(([by, target]) => target === file && by !== file).map(([by]) => by)),
    found: new Set(importersOf(file).filter((by) => comparable.has(by) && by !== file)),
  }))
  .filter(({ expected, found }) => expected.size + found.size > 0)
  .sort((a, b) => (hash(a.file) < hash(b.file) ? -1 : 1))
  .slice(0, size === 'all' ? undefined : Number(size));

const tally = { agreed: 0, missed: 0, extra: 0, beyond: 0 };
for (const { file, expected, found } of rows) {
  for (const importer of new Set([...expected, ...found])) {
    const edge = `${importer} -> ${file}`;
    const surplus = beyond.has(edge) ? 'beyond' : 'extra';
    const verdict = !found.has(importer) ? 'missed' : expected.has(importer) ? 'agreed' : surplus;
    tally[verdict] += 1;
    if (verdict !== 'agreed') console.log(`${verdict}  ${edge}`);
  }
}
const judged = tally.agreed + tally.missed + tally.extra;
const percent = (total) => `${((100 * tally.agreed) / total).toFixed(1)}%`;
console.log(`${rows.length} files: ${tally.agreed} edges agreed, ${tally.missed} missed, ${tally.extra} extra`);
console.log(`Agreement: ${percent(judged)}`);
if (tally.beyond > 0)
  console.log(
    `With the ${tally.beyond} edges of imports that the compiler cannot resolve: ${percent(judged + tally.beyond)}`,
  );
process.exitCode = tally.agreed / judged >= 0.98 ? 0 : 1;
