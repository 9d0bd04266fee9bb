// Files that choose a release of a language or tool for a version manager.
import { asRecord } from '../../text/json.js';
import { nameOf } from '../../text/paths.js';
import { parseToml } from '../../text/toml.js';
import { VERSION_FILES } from './files.js';
import { type Pin, toolPin } from './pin.js';

/** A tool may be named with its source, as in `aqua:golangci/golangci-lint`. */
const tool = (written: string): Pin => ({ name: written.toLowerCase().replace(/^.*[:/]/, ''), role: 'selected' });

/** Without `v`, or a vendor as in `temurin-21`. */
export function versionFile(text: string, path: string): Pin[] {
  const version = /^[ \t]*([^\s#]+)/m.exec(text)?.[1]?.replace(/^(?:v|(?!nightly|beta)[a-z]+-)(?=\d)/, '');
  return toolPin('selected', VERSION_FILES[nameOf(path)] ?? '', version);
}

export const toolVersions = (text: string): Pin[] => (text.match(/^[^\s#]+(?=[ \t]+[^\s#])/gm) ?? []).map(tool);

export const mise = (text: string): Pin[] => Object.keys(asRecord(asRecord(parseToml(text).value).tools)).map(tool);

/** Without `.toml` in its name, the file is either TOML or a bare channel. */
export function rustToolchain(text: string): Pin[] {
  const { channel } = asRecord(asRecord(parseToml(text).value).toolchain);
  return toolPin('selected', 'rust', channel ?? /^\s*([\w.-]+)\s*$/.exec(text)?.[1]);
}
