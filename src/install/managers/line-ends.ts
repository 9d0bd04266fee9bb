// With core.autocrlf, git checks a hook script out with CRLF line ends. Outside Windows it then cannot start the script,
// and every commit fails. A .gitattributes beside the scripts prevents that.
import { realPathInside } from '../../repo/disk/disk.js';
import { keepsLf } from '../../repo/disk/tracking.js';
import { lineEnd } from '../../text/lines.js';
import { inFolder } from '../../text/paths.js';
import { GIT_HOOKS, type GitHook } from '../launch-line.js';
import { editFile, NOTHING, type Plan } from '../plan.js';
import { type Site, textOf } from '../site.js';

const PURPOSE = "keeps the scripts' line ends LF in every clone";
const MARK = '# added by agents-guard';
const OURS = new RegExp(String.raw`(\r?\n)?${MARK}\r?\n(/(${GIT_HOOKS.join('|')}) text eol=lf\r?\n)+`, 'g');

function sharedFolder(site: Site): string | undefined {
  return site.hooksAre === 'shared' ? realPathInside(site.repository.root, site.hooksFolder) : undefined;
}

/** For the hooks whose scripts we write in a folder of the team's. */
export function planLineEnds(site: Site, hooks: readonly GitHook[]): Plan {
  const folder = sharedFolder(site);
  if (folder === undefined) return NOTHING;
  const due = hooks.filter((hook) => !keepsLf(site.repository, inFolder(folder, hook)));
  if (due.length === 0) return NOTHING;
  const lines = [MARK, ...due.map((hook) => `/${hook} text eol=lf`), ''];
  return editFile(site, {
    file: inFolder(folder, '.gitattributes'),
    purpose: PURPOSE,
    byHand: lines.slice(1, -1),
    edit(text) {
      if (text === undefined) return lines.join('\n');
      // .git/info/attributes outranks it, and adding the lines again would not help.
      return text.includes(lines.join(lineEnd(text))) ? text : text + ['', ...lines].join(lineEnd(text));
    },
  });
}

export function planLineEndsRemoval(site: Site): Plan {
  const folder = sharedFolder(site);
  const file = inFolder(folder ?? '', '.gitattributes');
  if (folder === undefined || !textOf(site, file)?.includes(MARK)) return NOTHING;
  const edit = (text = ''): string | undefined => text.replace(OURS, '') || (text.startsWith(MARK) ? undefined : '');
  return editFile(site, { file, purpose: PURPOSE, edit });
}
