import { asRecord } from '../../text/json.js';
import { type Host, nestedCall, TIMEOUT_SECONDS } from '../host.js';

export const copilot: Host = {
  name: 'copilot',
  title: 'Copilot CLI',
  limit: 10_000,
  // To Claude Code's hooks it sends their keys, but it reads only its own kind of answer.
  callIn: (payload) =>
    'toolName' in payload
      ? { conversation: [payload.sessionId], cwd: payload.cwd, tool: payload.toolName, input: payload.toolArgs }
      : nestedCall(payload),
  answer: (additionalContext) => ({ additionalContext }),
  sent: (payload) => 'toolName' in payload || 'result_type' in asRecord(payload.tool_result),
  signs: ['.github/copilot-instructions.md', '.github/instructions', '.github/hooks'],
  skills: '.agents/skills',
  config: {
    file: '.github/hooks/agents-guard.json',
    blank: { version: 1 },
    event: 'postToolUse',
    entry: (bash) => ({ type: 'command', matcher: 'view|edit|create|apply_patch', bash, timeoutSec: TIMEOUT_SECONDS }),
  },
};
