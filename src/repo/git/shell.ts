/**
 * The program and arguments that start the shell which git uses, so that a shell line means the same on every system.
 * Git for Windows puts neither `sh` nor its tools on the PATH, but gives both to an alias. An alias also gets variables
 * that would mislead a git which the line starts in another folder. Start it at the repository's root.
 */
export function gitShell(args: readonly string[]): [program: string, args: string[]] {
  if (process.platform !== 'win32') return ['/bin/sh', [...args]];
  return ['git', ['-c', 'alias.agents-guard-sh=!unset GIT_DIR GIT_PREFIX; exec /bin/sh', 'agents-guard-sh', ...args]];
}
