import type { Command } from 'commander';

interface CommandEntry {
  name: string;
  summary: string;
  /** Only the command that was called is loaded. `define` adds its arguments, options and action. */
  load(): Promise<{ define(command: Command): void }>;
}

export const COMMANDS: readonly CommandEntry[] = [
  { name: 'install', summary: 'Add the git hooks, and optionally agents and CI', load: () => import('./install.js') },
  { name: 'uninstall', summary: 'Remove what install added', load: () => import('./uninstall.js') },
  {
    name: 'doctor',
    summary: 'Say whether each hook will really run, and how to repair it',
    load: () => import('./doctor.js'),
  },
  { name: 'check', summary: 'Report what is wrong in the instructions and the map', load: () => import('./check.js') },
  { name: 'fix', summary: 'Make the repairs that are certain, and suggest others', load: () => import('./fix.js') },
  { name: 'trim', summary: 'Shorten a file toward its cap by moving sections', load: () => import('./trim.js') },
  {
    name: 'read',
    summary: 'Show the rules, risks, checks, tests and callers of files',
    load: () => import('./read.js'),
  },
  { name: 'verify', summary: 'Run the checks that the map lists', load: () => import('./verify.js') },
  {
    name: 'init',
    summary: 'Draft AGENTS.md, the map and .agentsrc from the repository',
    load: () => import('./init.js'),
  },
  {
    name: 'learn',
    summary: 'Add one rule to the instructions, or a note to the map',
    load: () => import('./learn.js'),
  },
  { name: 'context', summary: 'Print the instructions that apply to a path', load: () => import('./context.js') },
  { name: 'prompt', summary: 'Print a prompt that asks your agent to fill the map', load: () => import('./prompt.js') },
  {
    name: 'mcp',
    summary: 'Serve read, check, context, learn and trim over MCP on stdio',
    load: () => import('./mcp.js'),
  },
  {
    name: 'lsp',
    summary: 'Serve findings and notes to an editor, as a language server',
    load: () => import('./lsp.js'),
  },
  {
    name: 'prepare',
    summary: 'Called by package.json to install the hooks',
    load: () => import('./prepare.js'),
  },
  { name: 'action', summary: 'Called by the GitHub workflow', load: () => import('./action.js') },
  { name: 'hook', summary: 'Called by the installed hooks', load: () => import('./hook.js') },
];
