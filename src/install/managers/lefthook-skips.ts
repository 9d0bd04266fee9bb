// The settings by which lefthook skips our command without failing.
import fs from 'node:fs';
import path from 'node:path';
import { asList, asRecord, asStrings } from '../../text/json.js';
import { matcher } from '../../text/patterns.js';
import { editing } from '../doctor/diagnosis.js';
import { isCall } from '../hook-script.js';
import type { GitHook } from '../launch-line.js';
import { hasFile, type Site, textOf } from '../site.js';
import { readConfig } from './config-file.js';
import { isOnPath, type Obstacle } from './manager.js';

/** Settings, and the file that holds them. Of several layers, the last that has a key counts. */
export interface Layer {
  file: string;
  settings: Record<string, unknown>;
}

/** A command's own keys that make it depend on which files are staged. */
const FILTERS = ['glob', 'exclude', 'file_types', 'root'];
/** Files that a project is likely to keep. */
const LASTING = ['AGENTS.md', 'README.md', 'package.json', '.gitignore'];
/** lefthook's script also tries the package managers that read these. */
const MANIFESTS = `.pnp.cjs go.mod Gemfile Package.swift Mintfile pyproject.toml composer.json mise.toml .mise.toml
  .tool-versions devbox.json`.split(/\s+/);

/** Each config, followed by the files that it extends, which override it. */
export function layersOf(site: Site, files: readonly string[]): Layer[] {
  const layerOf = (file: string): Layer => ({ file, settings: readConfig(site, file) });
  return files.map(layerOf).flatMap((layer) => [layer, ...asStrings(layer.settings.extends).map(layerOf)]);
}

function inForce(layers: readonly Layer[], key: string): { file: string; value: unknown } | undefined {
  const layer = layers.findLast(({ settings }) => settings[key] !== undefined && settings[key] !== null);
  return layer && { file: layer.file, value: layer.settings[key] };
}

const ofHook = (layers: readonly Layer[], hook: GitHook): Layer[] =>
  layers.map(({ file, settings }) => ({ file, settings: asRecord(settings[hook]) }));

/** The settings of the command or job that calls us, after those of any groups around it. */
function ofCommand(layers: readonly Layer[], hook: GitHook): Layer[] {
  const calling = (parent: Record<string, unknown>): Record<string, unknown>[] =>
    [...Object.values(asRecord(parent.commands)), ...asList(parent.jobs)]
      .map(asRecord)
      .filter((job) => job === asRecord(parent.commands)['agents-guard'] || isCall(JSON.stringify(job), hook))
      .flatMap((job) => [job, ...calling(asRecord(job.group))]);
  return ofHook(layers, hook).flatMap(({ file, settings }) =>
    calling(settings).map((job) => ({ file, settings: job })),
  );
}

const valuesOf = (layers: readonly Layer[], key: string): string[] => asStrings(inForce(layers, key)?.value);

function hookFilter(layers: readonly Layer[], hook: GitHook): string | undefined {
  return ['files', 'exclude'].find((key) => valuesOf(ofHook(layers, hook), key).some(Boolean));
}

/** lefthook drops a listed file that is excluded, or that does not exist. */
function isKept(site: Site, layers: readonly Layer[], hook: GitHook, file: string): boolean {
  // Its `*` also matches a slash.
  const isExcluded = matcher(valuesOf(ofHook(layers, hook), 'exclude'));
  return hasFile(site, file) && !isExcluded(file) && !isExcluded(path.posix.basename(file));
}

/** For a hook that filters files: one that gets past the filter. */
export function unfilteredFile(site: Site, layers: readonly Layer[], hook: GitHook): string | undefined {
  if (!hookFilter(layers, hook)) return undefined;
  return [layers[0]?.file ?? '', ...LASTING].find((file) => isKept(site, layers, hook, file));
}

export function escapesFilter(site: Site, layers: readonly Layer[], hook: GitHook): boolean {
  const command = ofCommand(layers, hook);
  const [, file] = /^echo (\S+)$/.exec(valuesOf(command, 'files').join()) ?? [];
  return file !== undefined && valuesOf(command, 'run').join().includes('{files}') && isKept(site, layers, hook, file);
}

export function filtered(site: Site, layers: readonly Layer[], hook: GitHook): Obstacle | undefined {
  const [command, escapes] = [ofCommand(layers, hook), escapesFilter(site, layers, hook)];
  const own = [...FILTERS, ...(escapes ? [] : ['files'])].find((key) => valuesOf(command, key).some(Boolean));
  const key = own ?? (escapes ? undefined : hookFilter(layers, hook));
  const { file } = (key && inForce(own ? command : ofHook(layers, hook), key)) || {};
  if (!file) return undefined;
  const message = `"${key}" on ${own ? 'our command' : `the ${hook} hook`} in ${file} skips it when no file is left`;
  return { message, mend: editing(file) };
}

/** `skip`, `only` and `exclude_tags`. To skip merges and rebases still leaves ordinary commits guarded. */
export function skipped(layers: readonly Layer[], hook: GitHook): Obstacle[] {
  const [around, command] = [ofHook(layers, hook), ofCommand(layers, hook)];
  const found: Obstacle[] = [];
  const add = (file: string, message: string, status?: 'note'): unknown =>
    found.push({ message, mend: editing(file), ...(status && { status }) });
  for (const level of [around, command]) {
    const [skip, only] = [inForce(level, 'skip'), inForce(level, 'only')];
    const conditions = [skip?.value].flat().filter(Boolean);
    if (skip?.value === true) add(skip.file, `"skip: true" in ${skip.file} turns it off`);
    else if (skip && conditions.some((each) => typeof each !== 'string'))
      add(skip.file, `"skip" in ${skip.file} turns it off on some branches, or when a command says so`);
    else if (skip && conditions.length > 0)
      add(skip.file, `"skip" in ${skip.file} turns it off for: ${conditions.join(', ')}`, 'note');
    if (only && only.value !== true) add(only.file, `"only" in ${only.file} turns it off for other commits`);
  }
  const tags = ['agents-guard', ...valuesOf(command, 'tags')];
  const { file = '' } = inForce(around, 'exclude_tags') ?? {};
  if (valuesOf(around, 'exclude_tags').some((tag) => tags.includes(tag)))
    add(file, `"exclude_tags" in ${file} turns it off`);
  return found;
}

export function hiddenOutput(layers: readonly Layer[]): Obstacle | undefined {
  const { file = '', value = true } = inForce(layers, 'output') ?? {};
  if (value === true || asStrings(value).some((part) => /^execution(_out)?$/.test(part))) return undefined;
  const message = `"output" in ${file} hides what a hook prints when it passes, the notes included: add execution_out to it`;
  return { status: 'note', message, mend: editing(file) };
}

export function otherConfig({ repository: { root } }: Site, file: string): Obstacle | undefined {
  const named = process.env.LEFTHOOK_CONFIG;
  if (!named || path.resolve(root, named) === path.join(root, file)) return undefined;
  return { message: `LEFTHOOK_CONFIG has lefthook read ${named}, not ${file}`, mend: 'unset LEFTHOOK_CONFIG' };
}

/** lefthook's script lets the commit through when it finds no lefthook. */
export function lostProgram(site: Site, layers: readonly Layer[], script: string): Obstacle | undefined {
  if (!script.includes("Can't find lefthook") || process.env.LEFTHOOK_BIN || inForce(layers, 'lefthook'))
    return undefined;
  const named = Array.from(script.matchAll(/^ *elif ["']?(.+?)["']? -h >/gm), ([, file = '']) => file);
  const isFound =
    isOnPath('lefthook') ||
    named.some((file) => path.isAbsolute(file) && fs.existsSync(file)) ||
    ['lefthook', '@evilmartians/lefthook', '@evilmartians/lefthook-installer'].some((name) =>
      hasFile(site, `node_modules/${name}`),
    ) ||
    MANIFESTS.some((file) => textOf(site, file)?.includes('lefthook'));
  const message = 'the lefthook program is gone, and its script then lets every commit through';
  return isFound ? undefined : { message, mend: 'npx lefthook install' };
}
