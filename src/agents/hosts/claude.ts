import { type Host, nestedAnswer, nestedCall, nestedEntry } from '../host.js';

export const claude: Host = {
  name: 'claude',
  title: 'Claude Code',
  limit: 10_000,
  callIn: nestedCall,
  answer: nestedAnswer('PostToolUse'),
  signs: ['.claude', 'CLAUDE.md'],
  skills: '.claude/skills',
  config: {
    file: '.claude/settings.json',
    blank: {},
    event: 'PostToolUse',
    // It starts a hook wherever its shell last went, which may be another repository.
    entry: (command) =>
      nestedEntry('Read|Edit|Write|MultiEdit|NotebookEdit', `cd "\${CLAUDE_PROJECT_DIR:-.}"; ${command}`),
  },
};
