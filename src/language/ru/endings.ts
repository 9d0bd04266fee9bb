// Word endings. ../en/endings.ts says why `formsOf` and `stem` are two.
import type { Form } from '../lists/filler.js';

const SHORTEST_STEM = 3;
const LONGEST_ENDING = 6;
const NOMINAL = /^(?:[аеиоуыьюяй]|[аеиоуыюя][йеюямхв]|[аяыи]ми|[ое](?:го|му)|ь[юяе]|и(?:ям|ях|ями|ем|ей))$/;
/** The imperative and the infinitive. */
const ORDER = /^(?:[йиь](?:те)?|[еиа]?ть)(?:ся|сь)?$/;
const PERSONAL = /^(?:[еи](?:т|шь|м)|[уюая]т|ете|[ая]|л[аои]?)(?:ся|сь)?$/;

export function formsOf(word: string): Form[] {
  const forms: Form[] = [{ base: word }];
  for (let cut = word.length - 1; cut >= Math.max(SHORTEST_STEM, word.length - LONGEST_ENDING); cut--) {
    const [stem, ending] = [word.slice(0, cut), word.slice(cut)];
    if (NOMINAL.test(ending)) forms.push({ base: stem });
    if (ORDER.test(ending)) forms.push({ base: `${stem}-` });
    else if (PERSONAL.test(ending)) forms.push({ base: `${stem}-`, ending: 'inflection' });
  }
  return forms;
}

const ANY_ENDING = /(?:[аеиоуыяю]?(?:йте|ите|ьте|ть|ми|го|му|[ймхвь])|[аеиоуыяю]{1,2})(?:ся|сь)?$|[еиуюая]тся$/;

export function stem(word: string): string {
  return word.length < 4 ? word : word.replace(ANY_ENDING, '').replace(/(?<=...)ов$/, '') || word;
}

/** The two aspects of a verb differ only towards the end. */
export function areRelated(shorter: string, longer: string): boolean {
  if (shorter.length < SHORTEST_STEM || longer.length - shorter.length > 3) return false;
  return longer.startsWith(shorter.slice(0, Math.max(5, shorter.length - 2)));
}
