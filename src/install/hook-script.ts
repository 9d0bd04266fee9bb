// Our one marked line in a hook script. Texts are the file's bytes as latin1, so that any encoding comes back intact.

const MARK = ' # added by agents-guard';
/** Tells `uninstall` a file of ours from one that held nothing but a shebang. */
const MARK_OF_NEW_FILE = `${MARK}, with this file`;
const SHEBANG = '#!/bin/sh\n';
const SHELLS = /^(sh|ash|dash|bash|ksh|mksh|zsh|busybox)(\.exe)?$/;

/** Git gives a script with no shebang to sh. */
export function isShellScript(text: string): boolean {
  if (!text.startsWith('#!')) return !text.includes('\0') && !text.startsWith('\xEF\xBB\xBF');
  const programs = (text.slice(2).split('\n', 1)[0] ?? '')
    .trim()
    .split(/\s+/)
    .map((word) => word.slice(word.lastIndexOf('/') + 1));
  return SHELLS.test(programs.find((word) => word !== 'env' && !/^-|=/.test(word)) ?? '');
}

function markOf(line: string): string | undefined {
  return [MARK, MARK_OF_NEW_FILE].find((mark) => line.trimEnd().endsWith(mark));
}

/** Our line as it stands in the script, unless it is commented out. */
export function markedLine(text: string): string | undefined {
  return text.split('\n').find((line) => markOf(line) && !line.trimStart().startsWith('#'));
}

/** The line goes first: at the end it would be unreachable after `exec` or `exit`, and would hide an earlier failure. */
export function withLine(text: string | undefined, command: string, { header = SHEBANG } = {}): string {
  if (text === undefined) return `${header}${command}${MARK_OF_NEW_FILE}\n`;
  const lines = text.split('\n');
  const present = lines.findIndex(markOf);
  if (present >= 0) {
    const old = lines[present] ?? '';
    const line = `${command}${markOf(old)}`;
    return old.trim() === line ? text : lines.with(present, line).join('\n');
  }
  // Before version 9, husky's helper ran the script a second time, so whatever stood above it ran twice.
  const helper = lines.findIndex((line) => /^(\.|source) .*\/_\/husky\.sh/.test(line));
  const at = helper >= 0 ? helper + 1 : Number(text.startsWith('#!'));
  return lines.toSpliced(at, 0, `${command}${MARK}`).join('\n');
}

/** Undefined when the file was ours and nobody has added to it. */
export function withoutLine(text: string): string | undefined {
  const lines = text.split('\n');
  const rest = lines.filter((line) => !markOf(line)).join('\n');
  const wasOurs = lines.some((line) => markOf(line) === MARK_OF_NEW_FILE);
  return wasOurs && ['', SHEBANG.trim()].includes(rest.trim()) ? undefined : rest;
}
