import { says } from '../../language/cues.js';

/** The usual sections of an instruction file. The lexicons have the words of each one's title, and of its lessons. */
const TOPICS = ['testing', 'git', 'style', 'security', 'setup', 'database', 'release'] as const;
const GIVES_COMMAND = '<runOrder> ?`|`(?:npm|pnpm|yarn|bun|npx|make|just|task|cargo|go|uv|poetry|composer|deno) ';

export function shareTopic(title: string, lesson: string): boolean {
  if (says(title, '<commandsTitle>') && says(lesson, GIVES_COMMAND) && !says(lesson, '^<banOrder>')) return true;
  return TOPICS.some((topic) => says(title, `<${topic}Title>`) && says(lesson, `<${topic}Lesson>`));
}
