import fs from 'node:fs';
import { HOST_FILES } from '../../instructions/hosts.js';
import { hookFileOf } from '../../instructions/locations.js';
import { LIMITS } from '../../text/limits.js';
import { type Host, type Payload, nestedAnswer, nestedCall, nestedEntry, TIMEOUT_SECONDS } from '../host.js';

export const gemini: Host = {
  name: 'gemini',
  title: HOST_FILES.gemini.title,
  // It documents no limit.
  limit: 10_000,
  callIn: nestedCall,
  answer: nestedAnswer('AfterTool'),
  lastCompaction: lastSummary,
  runsOnWindows: false,
  skills: '.agents/skills',
  config: {
    file: hookFileOf('gemini'),
    blank: {},
    hooks: [
      {
        event: 'AfterTool',
        matcher: 'read_file|write_file|replace|run_shell_command',
      },
    ],
    entry: (matcher, command) => nestedEntry(matcher, command, { timeout: TIMEOUT_SECONDS * 1000 }),
  },
};

/** Its PreCompress event fires before every turn, whether or not it then compacts. The summary in its log does tell. */
function lastSummary({ transcript_path: file }: Payload): string | undefined {
  if (typeof file !== 'string') return undefined;
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > LIMITS.fileBytes) return undefined;
  const log = fs.readFileSync(file);
  const start = log.lastIndexOf('<state_snapshot>');
  return start < 0 ? undefined : log.toString('utf8', start, log.indexOf('</state_snapshot>', start));
}
