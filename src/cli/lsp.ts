import type { Command } from 'commander';
import { createConnection } from 'vscode-languageserver/node';
import { serve } from '../editor/server.js';
import { invocation } from './invocation.js';

export function define(command: Command): void {
  command
    .option('--stdio', 'talk on standard input and output, which is the default')
    .option('--clientProcessId <id>', 'exit when this process does')
    .action(() => serve(createConnection(process.stdin, process.stdout), invocation));
}
