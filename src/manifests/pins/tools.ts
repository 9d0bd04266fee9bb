// Files that choose a release of a language or tool: those of version managers, CI and containers.
import { asRecord } from '../../text/json.js';
import { nameOf } from '../../text/paths.js';
import { parseToml } from '../../text/toml.js';
import { VERSION_FILES } from './files.js';
import { type Pin, pinsMatching, toolPin } from './pin.js';

const USUAL_NAMES = new Map([
  ['nodejs', 'node'],
  ['golang', 'go'],
  ['dotnet-core', 'dotnet'],
  ['openjdk', 'java'],
  ['eclipse-temurin', 'java'],
]);

/** A tool may be named with its source, as in `aqua:golangci/golangci-lint`. */
function toolName(written: string): string {
  const name = written.toLowerCase().replace(/^.*[:/]/, '');
  return USUAL_NAMES.get(name) ?? name;
}

/** Without `v`, or a vendor as in `temurin-21`. */
const bare = (version: unknown): unknown =>
  typeof version === 'string' ? version.replace(/^(?:v|(?!nightly|beta)[a-z]+-)(?=\d)/, '') : version;

export function versionFile(text: string, path: string): Pin[] {
  return toolPin('selected', VERSION_FILES[nameOf(path)] ?? '', bare(/^[ \t]*([^\s#]+)/m.exec(text)?.[1]));
}

export function toolVersions(text: string): Pin[] {
  return Array.from(text.matchAll(/^([^\s#]+)[ \t]+([^\s#]+)/gm)).flatMap(([, name = '', version]) =>
    toolPin('selected', toolName(name), bare(version)),
  );
}

export function mise(text: string): Pin[] {
  return Object.entries(asRecord(asRecord(parseToml(text).value).tools)).flatMap(([name, specs]) =>
    [specs].flat().flatMap((spec) => toolPin('selected', toolName(name), bare(asRecord(spec).version ?? spec))),
  );
}

/** Without `.toml` in its name, the file is either TOML or a bare channel. */
export function rustToolchain(text: string): Pin[] {
  const { channel } = asRecord(asRecord(parseToml(text).value).toolchain);
  return toolPin('selected', 'rust', channel ?? /^\s*([\w.-]+)\s*$/.exec(text)?.[1]);
}

/** `node-version: 22`, `GO_VERSION: "1.26"`, and the `version` input of an action that is named after its tool. */
export function workflow(text: string): Pin[] {
  const named = text.matchAll(/^[ \t-]*(\w[\w-]*)[-_]version:(.*(?:\n +- ["']?\d.*)*)/gim);
  const inputs = text
    .split(/^ *- /m)
    .map((step) => [step, /\buses: *[\w-]+\/([\w-]+)@/.exec(step)?.[1], /^ +version:(.*)/m.exec(step)?.[1]]);
  return [...named, ...inputs].flatMap(([, key, value]) => {
    const name = toolName(key ?? '')
      .replace(/^setup-|-action$/g, '')
      .replaceAll('_', '-');
    const versions = (key && value?.replace(/#.*|\$\{\{.*/g, '').match(/(?<![\w.-])v?\d+(?:\.\d+)*/g)) || [];
    return versions.flatMap((version) => toolPin('deployed', name, bare(version)));
  });
}

export function container(text: string): Pin[] {
  const image = /^[ \t]*(?:FROM(?: +--\S+)?|image:) +["']?(?<name>[\w./-]+):v?(?<version>\d+(?:\.\d+)*)/gm;
  return pinsMatching(text, image, 'deployed').map((pin) => ({ ...pin, name: toolName(pin.name) }));
}
