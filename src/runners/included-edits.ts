// Loaded by commits that edit a file which a manifest could include. It imports no runner and no parser.
import type { Change } from '../repo/change/change.js';
import { Snapshot } from '../repo/snapshot/snapshot.js';
import { mayBeIncluded } from '../manifests/file-names.js';

/** In YAML and TOML: a key, a table, and a line that names other files or gives a task other names. */
const DATA_DEFINITIONS = /^.*(?:alias|include|taskfile|flatten).*|^[ \t]*(?:\[.*\]|["']?[\w:.*-]+["']? *[:=])/gm;
/** For make and just: a rule, a recipe, a variable or an include. None of them starts with a tab. */
const RULE_DEFINITIONS = /^(?![\t#])(?:[^:=\r\n]*[:=].*| *(?:[-s]?include|import|mod|define|\$).*)/gm;

export const isDataFile = (path: string): boolean => /\.(?:ya?ml|toml)$/i.test(path);

/** The files of no known name from which the change takes a line that could define a task. */
export function filesLosingDefinitions({ paths, snapshot, parents: [parent] }: Change): readonly string[] {
  return snapshot.memo(filesLosingDefinitions, () => {
    const files = [...paths.keys()].filter((path) => paths.get(path) !== 'added' && mayBeIncluded(path));
    Snapshot.preloadAll([parent, snapshot], files);
    return files.filter((file) => {
      const pattern = isDataFile(file) ? DATA_DEFINITIONS : RULE_DEFINITIONS;
      const [before = [], after = []] = [parent, snapshot].map((each) => each.text(file)?.match(pattern) ?? []);
      return !isSubsequence(before, after);
    });
  });
}

function isSubsequence(part: readonly string[], whole: readonly string[]): boolean {
  return whole.reduce((matched, line) => (line === part[matched] ? matched + 1 : matched), 0) === part.length;
}
