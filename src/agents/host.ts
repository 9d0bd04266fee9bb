export type Payload = Record<string, unknown>;

/** A call of one of the agent's tools, in whatever words the host reported it. */
export interface ToolCall {
  /** Whatever tells this conversation from another. Absent parts are left out. */
  conversation: unknown[];
  /** What relative paths start from, when the host says. */
  cwd: unknown;
  tool: unknown;
  input: unknown;
}

/** A coding agent: how its hook speaks, and where `install` wires it. */
export interface Host {
  name: string;
  title: string;
  /** The most context that one answer may carry, in UTF-8 bytes. */
  limit: number;
  callIn(payload: Payload): ToolCall;
  answer(context: string, payload: Payload): object;
  /** Set for a host that also runs Claude Code's hooks: whether it is the one that sent `payload` to them. */
  sent?(payload: Payload): boolean;

  /** Files or folders which show that the team uses it. */
  signs: string[];
  /** The folder in which it finds skills. */
  skills: string;
  config: {
    file: string;
    /** What a new file starts with. */
    blank: object;
    /** The list under "hooks" that takes the entry. */
    event: string;
    entry(command: string): object;
  };
  /** What the user must still do once it is wired. */
  afterInstall?: string;
}

export const TIMEOUT_SECONDS = 20;

/** The config that Claude Code introduced, and Codex and Gemini CLI took over. */
export function nestedEntry(matcher: string, command: string, timeout = TIMEOUT_SECONDS): object {
  return { matcher, hooks: [{ type: 'command', command, timeout }] };
}

/** The payload of the same three. A subagent has the session's id, but has seen none of its context. */
export function nestedCall({ session_id, agent_id, cwd, tool_name, tool_input }: Payload): ToolCall {
  return { conversation: [session_id, agent_id], cwd, tool: tool_name, input: tool_input };
}

/** The answer of the same three, which must name the event that it answers. */
export function nestedAnswer(usualEvent: string): Host['answer'] {
  return (additionalContext, { hook_event_name: event }) => ({
    hookSpecificOutput: { hookEventName: typeof event === 'string' ? event : usualEvent, additionalContext },
  });
}
