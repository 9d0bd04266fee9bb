import { serveStdio } from '@modelcontextprotocol/server/stdio';
import type { Command } from 'commander';
import { mcpServer } from '../agents/mcp.js';
import { openRepository } from '../repo/repository.js';
import { invocation } from './invocation.js';

export function define(command: Command): void {
  command.action(() => {
    const { root } = openRepository(process.cwd());
    serveStdio(() => mcpServer(root, invocation));
  });
}
