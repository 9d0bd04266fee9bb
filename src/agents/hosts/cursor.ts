import { HOST_FILES } from '../../instructions/hosts.js';
import { hookFileOf } from '../../instructions/locations.js';
import { asStrings } from '../../text/json.js';
import { nativePath } from '../../text/paths.js';
import { type Host, TIMEOUT_SECONDS } from '../host.js';

export const cursor: Host = {
  name: 'cursor',
  title: HOST_FILES.cursor.title,
  // It documents no limit.
  limit: 10_000,
  callIn: ({ conversation_id, session_id, cwd, workspace_roots, tool_name, tool_input }) => ({
    conversation: [conversation_id ?? session_id],
    cwd: asStrings(cwd || workspace_roots).map(nativePath)[0],
    tool: tool_name,
    input: tool_input,
  }),
  answer: (context) => ({ additional_context: context }),
  sent: (payload) => 'cursor_version' in payload || ('conversation_id' in payload && !('session_id' in payload)),
  runsOnWindows: false,
  skills: '.agents/skills',
  config: {
    file: hookFileOf('cursor'),
    blank: { version: 1 },
    hooks: [{ event: 'postToolUse', matcher: 'Read|Write|Delete|Shell' }, { event: 'preCompact' }],
    entry: (matcher, command) => ({ ...(matcher && { matcher }), command, timeout: TIMEOUT_SECONDS }),
  },
};
