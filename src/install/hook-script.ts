// Our one marked line in a hook script. Texts are the file's bytes as latin1, so that any encoding comes back intact.
import { FORMER_SHEBANG } from './migrations.js';

const MARK = 'added by agents-guard';
/** On Windows the pre-commit framework cannot start a hook that it has displaced if that names /bin/sh. */
const SHEBANG = '#!/usr/bin/env sh\n';
const SHELLS = /^(sh|ash|dash|bash|ksh|mksh|zsh|busybox)(\.exe)?$/;
/** What simple-git-hooks writes above the command from its config. */
const PREAMBLE = /^if .*SIMPLE_GIT_HOOKS.*\n(?: .*\n)+fi$/gm;

/** Git gives a script with no shebang to sh. */
export function isShellScript(text: string): boolean {
  if (!text.startsWith('#!')) return !text.includes('\0') && !text.startsWith('\xEF\xBB\xBF');
  const programs = (text.slice(2).split('\n', 1)[0] ?? '')
    .trim()
    .split(/\s+/)
    .map((word) => word.slice(word.lastIndexOf('/') + 1));
  return SHELLS.test(programs.find((word) => word !== 'env' && !/^-|=/.test(word)) ?? '');
}

/** The comment that ends the line, if it is ours. "With this file" tells our file from one that held only a shebang. */
function commentOf(line: string, mark: string): string | undefined {
  return [` # ${mark}`, ` # ${mark}, with this file`].find((comment) => line.trimEnd().endsWith(comment));
}

/** Whether a command starts agents-guard for the hook, as we write it or as a person would, in any language. */
export function isCall(command: string, hook: string): boolean {
  const at = command.indexOf('agents-guard');
  return (
    at >= 0 &&
    !command.trimStart().startsWith('#') &&
    command
      .slice(at)
      .replace(/["', ]+/g, ' ')
      .includes(` hook ${hook}`)
  );
}

/** Only an `exit` or `exec` at the left margin is seen to end a script; an indented one is usually under a condition. */
function isReached(lines: readonly string[], index: number): boolean {
  return index >= 0 && !lines.slice(0, index).some((line) => /^(exit\b|exec +[^\d<> ])/.test(line));
}

export function callsGuard(text: string, hook: string): boolean {
  const lines = text.split('\n');
  const call = lines.findIndex((line) => isCall(line, hook));
  return isReached(lines, call);
}

/**
 * Adds the line, or brings it up to date. It goes first: at the end it would be unreachable after `exec` or `exit`, and
 * would hide an earlier failure.
 */
export function withLine(text: string | undefined, command: string, { header = SHEBANG, mark = MARK } = {}): string {
  if (text === undefined) return `${header}${command} # ${mark}, with this file\n`;
  const all = text.split('\n');
  const comment = all.map((line) => commentOf(line, mark)).find(Boolean) ?? ` # ${mark}`;
  const lines = all.filter((line) => !commentOf(line, mark));
  // Before version 9, husky's helper ran the script a second time, so whatever stood above it ran twice.
  const helper = lines.findIndex((line) => /^(\.|source) /.test(line) && line.includes('/_/husky.sh'));
  const at = isReached(lines, helper) ? helper + 1 : Number(text.startsWith('#!'));
  return lines.toSpliced(at, 0, command + comment).join('\n');
}

/** Adds the line for a hook. One that works stays where it is, and so does a call that the user wrote. */
export function withCall(text: string | undefined, hook: string, command: string, header?: string): string {
  if (text?.startsWith(FORMER_SHEBANG) && withoutLine(text) === undefined && text.search(PREAMBLE) < 0)
    return withLine(undefined, command, { header });
  const isCurrent = text?.includes(command) || !text?.includes(` # ${MARK}`);
  return text && isCurrent && callsGuard(text, hook) ? text : withLine(text, command, { header });
}

/** Undefined when the file was ours and nobody has added to it. */
export function withoutLine(text: string | undefined, mark = MARK): string | undefined {
  if (text === undefined) return undefined;
  const lines = text.split('\n');
  const rest = lines.filter((line) => !commentOf(line, mark)).join('\n');
  const wasOurs = lines.some((line) => commentOf(line, mark)?.endsWith('file'));
  return wasOurs && ['', SHEBANG.trim(), FORMER_SHEBANG.trim()].includes(rest.replace(PREAMBLE, '').trim())
    ? undefined
    : rest;
}
