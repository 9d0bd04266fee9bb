import { type Host, nestedAnswer, nestedCall, nestedEntry, TIMEOUT_SECONDS } from '../host.js';

export const gemini: Host = {
  name: 'gemini',
  title: 'Gemini CLI',
  // It documents no limit.
  limit: 10_000,
  callIn: nestedCall,
  answer: nestedAnswer('AfterTool'),
  signs: ['.gemini', 'GEMINI.md'],
  skills: '.agents/skills',
  config: {
    file: '.gemini/settings.json',
    blank: {},
    event: 'AfterTool',
    entry: (command) => nestedEntry('read_file|write_file|replace', command, TIMEOUT_SECONDS * 1000),
  },
};
