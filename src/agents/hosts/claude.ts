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
    entry: (command) => nestedEntry('Read|Edit|Write|MultiEdit|NotebookEdit', command),
  },
};
