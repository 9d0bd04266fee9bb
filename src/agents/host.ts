import type { HostFiles, HostName } from '../instructions/host-files.js';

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

/** One entry in a host's config. */
export interface Hook {
  /** The list under "hooks" that takes it. */
  event: string;
  matcher?: string;
}

/** A coding agent: what its hook sends and expects, and where `install` wires it. */
export interface Host {
  name: HostName;
  title: string;
  /** The most context that one answer may carry, in UTF-8 bytes. */
  limit: number;
  callIn(payload: Payload): ToolCall;
  answer(context: string, payload: Payload): object;
  /** Set for a host that also runs Claude Code's hooks: whether it is the one that sent `payload` to them. */
  sent?(payload: Payload): boolean;

  /** What it loads, where that is not simply its entry in the table of hosts. */
  filesFor?(payload: Payload): HostFiles;
  /** For a host with no event after compaction: a text that changes whenever it has compacted the conversation. */
  lastCompaction?(payload: Payload): string | undefined;
  /** Whether it can run the `sh` line on Windows, or takes a command of its own there. */
  runsOnWindows: boolean;

  /** The folder in which it finds skills. */
  skills: string;
  config: {
    file: string;
    /** What a new file starts with. */
    blank: object;
    /** The call after a tool, then any other. */
    hooks: readonly [Hook, ...Hook[]];
    /** `command` is a line of `sh`. `portable` works in any shell, and answers nothing until `install` has run in the clone. */
    entry(matcher: string | undefined, command: string, portable: string): object;
  };
  /** What the user must still do once it is wired. */
  afterInstall?: string;
}

export const TIMEOUT_SECONDS = 20;

/** The config that Claude Code introduced, and Codex and Gemini CLI took over. */
export function nestedEntry(matcher: string | undefined, command: string, more: object = {}): object {
  return { ...(matcher && { matcher }), hooks: [{ type: 'command', command, timeout: TIMEOUT_SECONDS, ...more }] };
}

/** The payload of the same three. A subagent has the session's id, but has seen none of its context. */
export function nestedCall({ session_id, agent_id, cwd, tool_name, tool_input }: Payload): ToolCall {
  return { conversation: [session_id, agent_id], cwd, tool: tool_name, input: tool_input };
}

/** Hosts name the event differently, or not at all, but each says what triggered it. */
export function isCompaction({ trigger, source }: Payload): boolean {
  return trigger !== undefined || source === 'compact';
}

/** The answer of the same three, which must name the event that it answers. */
export function nestedAnswer(usualEvent: string): Host['answer'] {
  return (additionalContext, { hook_event_name: event }) => ({
    hookSpecificOutput: { hookEventName: typeof event === 'string' ? event : usualEvent, additionalContext },
  });
}
