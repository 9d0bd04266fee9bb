// The MCP server. It keeps nothing between calls: each one reads the repository as it is then.
import { type CallToolResult, McpServer } from '@modelcontextprotocol/server';
import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { openRepository } from '../repo/repository.js';
import { GuardError } from '../text/errors.js';
import { hintText, type Invocation } from '../text/hint.js';
import { VERSION } from '../text/version.js';
import { printableLines } from '../text/wording.js';
import { TOOLS } from './mcp-tools.js';

const INSTRUCTIONS =
  'Call `read` before you edit files, and `check` after you change AGENTS.md, the map, or a task or file that they name.';

export function mcpServer(root: string, invocation: Invocation): McpServer {
  const server = new McpServer({ name: 'agents-guard', version: VERSION }, { instructions: INSTRUCTIONS });
  const result = (text: string, isError: boolean): CallToolResult => ({ content: [{ type: 'text', text }], isError });
  for (const { name, description, input, writes = false, run } of TOOLS) {
    const annotations = { readOnlyHint: !writes, openWorldHint: false };
    server.registerTool(name, { description, inputSchema: toStandardJsonSchema(input), annotations }, async (args) => {
      try {
        // A Repository keeps every blob that was read through it, and remembers those that were absent.
        const repository = openRepository(root);
        const { blocks, refused = false } = await run(args, { repository, invocation });
        const texts = blocks.map((block) => [block].flat().join('\n'));
        return result(texts.filter(Boolean).join('\n\n'), refused);
      } catch (error) {
        if (!(error instanceof GuardError)) throw error;
        const next = error.nextStep && hintText(error.nextStep, invocation);
        return result(printableLines([error.message, next].filter(Boolean).join('\n')), true);
      }
    });
  }
  return server;
}
