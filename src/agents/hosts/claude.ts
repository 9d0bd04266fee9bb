import { HOST_FILES } from '../../instructions/hosts.js';
import { hookFileOf } from '../../instructions/locations.js';
import { type Host, nestedAnswer, nestedCall, nestedEntry } from '../host.js';

export const claude: Host = {
  name: 'claude',
  title: HOST_FILES.claude.title,
  limit: 10_000,
  callIn: nestedCall,
  answer: nestedAnswer('PostToolUse'),
  // Through the Git Bash that comes with git.
  runsOnWindows: true,
  skills: '.claude/skills',
  config: {
    file: hookFileOf('claude'),
    blank: {},
    hooks: [
      {
        event: 'PostToolUse',
        matcher: 'Read|Edit|Write|MultiEdit|NotebookEdit|Bash|PowerShell',
      },
      { event: 'SessionStart', matcher: 'compact' },
    ],
    // It starts a hook wherever its shell last went, which may be another repository.
    entry: (matcher, command) => nestedEntry(matcher, `cd "\${CLAUDE_PROJECT_DIR:-.}"; ${command}`),
  },
};
