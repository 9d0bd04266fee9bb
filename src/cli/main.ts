import { Command, CommanderError } from 'commander';
import { VERSION } from '../text/version.js';
import { COMMANDS } from './commands.js';
import { invocation } from './invocation.js';
import { print, printError, reportFailure } from './output.js';

async function main(args: readonly string[]): Promise<void> {
  const program = new Command('agents-guard')
    .description('Keeps AGENTS.md short and true, and shows what the team knows about a file to whoever changes it.')
    .version(VERSION)
    .exitOverride()
    .configureOutput({ writeOut: (text) => print(text.trimEnd()), writeErr: (text) => printError(text.trimEnd()) });
  const called = args[args[0] === 'help' ? 1 : 0];
  for (const { name, summary, load } of COMMANDS) {
    const command = program.command(name).description(summary);
    if (name === called) (await load()).define(command);
  }
  await program.parseAsync(args, { from: 'user' });
}

/** Not `--help`: given that alone, git describes its alias instead of running it. */
function pointToHelp([called]: readonly string[]): void {
  const command = COMMANDS.some(({ name }) => name === called) ? ` ${called}` : '';
  printError(`\`${invocation()} help${command}\` shows the usage.`);
}

main(process.argv.slice(2)).catch((error: unknown) => {
  if (!(error instanceof CommanderError)) return reportFailure(error, invocation);
  process.exitCode = error.exitCode === 0 ? 0 : 2;
  if (error.exitCode !== 0 && error.code !== 'commander.help') pointToHelp(process.argv.slice(2));
});
