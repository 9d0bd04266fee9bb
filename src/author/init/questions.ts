// What a repository cannot say about itself, and what becomes of the answers.
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { matcher, patternFor } from '../../text/patterns.js';
import { isProhibition } from '../../language/prohibition.js';
import { capitalised, printable } from '../../text/wording.js';
import type { Hazard } from './hazards.js';
import { code, sentence } from './phrasing.js';
import { commandFor } from './projects.js';
import type { Scan } from './scan.js';

/** Resolves to the typed line, which is empty when the question is skipped. */
export type Ask = (question: string) => Promise<string>;

const QUESTIONS = {
  untouchable: 'What must an agent never touch? Give paths, and the reason if you like.',
  test: 'Which command runs the tests?',
  overview: 'What is this project, in one line?',
  pitfall: 'What do newcomers get wrong here? Write it as a rule.',
};
const MOST_QUESTIONS = 3;

type Topic = keyof typeof QUESTIONS;

/** Each as the line of Markdown that it becomes. */
export interface Answers extends Partial<Record<Exclude<Topic, 'untouchable'>, string>> {
  untouchable?: Hazard;
}

/** What a draft of the instructions lacks, most needed first. */
export function openTopics({ description, projects }: Scan): Topic[] {
  const isOpen: Record<Topic, boolean> = {
    untouchable: true,
    test: !projects.some((project) => commandFor(project, 'test')),
    overview: description === undefined,
    pitfall: true,
  };
  return (Object.keys(QUESTIONS) as Topic[]).filter((topic) => isOpen[topic]).slice(0, MOST_QUESTIONS);
}

export async function interview(topics: readonly Topic[], ask: Ask, snapshot: Snapshot): Promise<Answers> {
  const answers: Answers = {};
  for (const topic of topics) {
    const answer = printable(await ask(QUESTIONS[topic]))
      .trim()
      .replace(/^[-*] +/, '');
    if (/^(?:|-|no|none|nothing|n\/a|skip)\.?$/i.test(answer)) continue;
    if (topic === 'untouchable') answers[topic] = untouchable(answer, snapshot);
    else answers[topic] = topic === 'test' ? `Test: ${code(answer.replace(/^`(.*)`$/, '$1'))}` : sentence(answer);
  }
  return answers;
}

/** The answer as a prohibition. The paths in it that exist also get a risk; with none, `risk.files` is empty. */
function untouchable(answer: string, snapshot: Snapshot): Hazard {
  const files: string[] = [];
  const backticked = answer.replace(/"([^"`]+)"/g, (written, path: string) =>
    snapshot.kind(path.replace(/\/$/, '')) ? `\`${path}\`` : written,
  );
  const marked = backticked.replace(/`([^`]+)`|[^\s,;:()，；：]+/g, (written, quoted?: string) => {
    const word = quoted ?? written.replace(/(?<=[\w/*])\.$/, '');
    const path = word.replace(/^\.\/|\/$/g, '');
    const kind = path === '' ? undefined : snapshot.kind(path);
    // In a sentence, "tests" is more often a word than the folder.
    const isMeant =
      quoted !== undefined || /[./]/.test(word) || answer.split(/,| and /).some((part) => part.trim() === word);
    if (path.includes('*') && snapshot.files().some(matcher([path]))) files.push(path);
    else if (kind && isMeant) files.push(patternFor(path) + (kind === 'folder' ? '/**' : ''));
    else return written;
    return quoted ? written : code(kind === 'folder' ? `${path}/` : path) + written.slice(word.length);
  });
  const rule = sentence(isProhibition(marked) ? capitalised(marked) : `Never touch ${marked}`);
  return { prohibition: rule, risk: { text: rule, files } };
}
