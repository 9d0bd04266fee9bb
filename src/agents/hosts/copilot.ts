// Copilot CLI and Copilot in VS Code read the same config, and also run Claude Code's hooks.
import { COPILOT_IN_VS_CODE, HOST_FILES } from '../../instructions/hosts.js';
import { hookFileOf } from '../../instructions/locations.js';
import { asRecord } from '../../text/json.js';
import { type Host, nestedAnswer, type Payload, TIMEOUT_SECONDS } from '../host.js';

/** To Claude Code's hooks the CLI sends their keys, but it reads only its own kind of answer. */
const isFromCli = (payload: Payload): boolean =>
  'toolName' in payload || 'result_type' in asRecord(payload.tool_result);
/** VS Code sends Claude Code's keys too, but with the time and without a permission mode. */
const isFromVsCode = (payload: Payload): boolean => 'timestamp' in payload && !('permission_mode' in payload);

export const copilot: Host = {
  name: 'copilot',
  title: HOST_FILES.copilot.title,
  limit: 10_000,
  callIn: (payload) => ({
    conversation: [payload.sessionId ?? payload.session_id, payload.agent_id],
    cwd: payload.cwd,
    tool: payload.toolName ?? payload.tool_name,
    input: payload.toolArgs ?? payload.tool_input,
  }),
  answer: (additionalContext, payload) =>
    isFromCli(payload) ? { additionalContext } : nestedAnswer('PostToolUse')(additionalContext, payload),
  sent: (payload) => isFromCli(payload) || isFromVsCode(payload),
  filesFor: (payload) => (isFromCli(payload) ? HOST_FILES.copilot : COPILOT_IN_VS_CODE),
  runsOnWindows: true,
  skills: '.agents/skills',
  config: {
    file: hookFileOf('copilot'),
    blank: { version: 1 },
    hooks: [
      {
        event: 'postToolUse',
        matcher: 'view|edit|create|apply_patch|bash|powershell',
      },
      { event: 'preCompact' },
    ],
    entry: (matcher, bash, powershell) => ({
      type: 'command',
      ...(matcher && { matcher }),
      bash,
      powershell,
      timeoutSec: TIMEOUT_SECONDS,
    }),
  },
};
