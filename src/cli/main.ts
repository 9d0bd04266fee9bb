import { Command, CommanderError } from 'commander';
import { VERSION } from '../text/version.js';
import { COMMANDS } from './commands.js';
import { pasteable } from './invocation.js';
import { print, printError, reportFailure } from './output.js';

async function main(args: readonly string[]): Promise<void> {
  const program = new Command('agents-guard')
    .description('Keeps AGENTS.md short and true, and shows what the team knows about a file to whoever changes it.')
    .version(VERSION)
    .exitOverride()
    .showHelpAfterError('Add --help to see the usage.')
    .configureOutput({ writeOut: (text) => print(text.trimEnd()), writeErr: (text) => printError(text.trimEnd()) });
  const called = args[args[0] === 'help' ? 1 : 0];
  for (const { name, summary, load } of COMMANDS) {
    const command = program.command(name).description(summary);
    if (name === called) (await load()).define(command);
  }
  await program.parseAsync(args, { from: 'user' });
}

main(process.argv.slice(2)).catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else reportFailure(error, pasteable);
});
