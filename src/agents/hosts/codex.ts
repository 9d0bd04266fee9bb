import { HOST_FILES } from '../../instructions/hosts.js';
import { hookFileOf } from '../../instructions/locations.js';
import { type Host, nestedAnswer, nestedCall, nestedEntry } from '../host.js';

export const codex: Host = {
  name: 'codex',
  title: HOST_FILES.codex.title,
  // About 2,500 tokens. Three bytes to a token holds for paths and for Chinese.
  limit: 7500,
  callIn: nestedCall,
  answer: nestedAnswer('PostToolUse'),
  runsOnWindows: true,
  skills: '.agents/skills',
  config: {
    file: hookFileOf('codex'),
    blank: {},
    // It has no tool that reads a file, and uses the shell.
    hooks: [{ event: 'PostToolUse', matcher: 'apply_patch|Bash' }, { event: 'PostCompact' }],
    entry: (matcher, command, commandWindows) => nestedEntry(matcher, command, { commandWindows }),
  },
  afterInstall: 'Codex runs a hook only once you have trusted it: start Codex here and open /hooks.',
};
