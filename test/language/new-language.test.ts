import { expect, test } from 'vitest';
import { LEXICONS } from '../../src/language/lexicons.js';

// A made-up language. It is listed before any module reads the list, hence the late imports.
LEXICONS.push({
  code: 'art',
  letters: 'α-ω',
  rulesTitle: 'Νομι',
  stem: (word) => word.replace(/(?:ετε|ι)$/, ''),
  stance: { negation: 'ζυκ', running: 'δρομ~', absenceAfter: 'φυτ' },
  cues: { banOrder: 'ζυκ', handling: 'γρατ~', making: 'πλοπ~' },
  paraphrase: { negation: 'ζυκ', padding: 'πλιζ', synonyms: { γρατι: 'μοδι' } },
  filler: { words: { verb: 'σκριβι', virtue: 'νιτ', work: 'κοδ' } },
});
// Another, in the letters of English.
LEXICONS.push({ code: 'qaa', letters: 'a-z', stem: (word) => word.replace(/(?:ak|um)$/, '') });
const { stemOf } = await import('../../src/language/statements/gist.js');
const { Project } = await import('../support/project.js');
const { relatedRules } = await import('../../src/author/learn/compare.js');
const { rulesTitleFor } = await import('../../src/language/alphabets.js');
const { isProhibition } = await import('../../src/language/prohibition.js');

test('one lexicon serves filler, commands and paths', async () => {
  const lines = [
    'Σκριβι νιτ κοδ.',
    'Δρομι `npm run seed`.',
    'Ζυκ δρομι `npm run wipe`.',
    'Ζυκ γρατι `src/prices.ts`.',
    '`src/old.ts` φυτ.',
    'Πλοπι `src/new.ts`.',
  ];
  const project = Project.committed({
    'AGENTS.md': lines.map((line) => `- ${line}\n`).join(''),
    'package.json': '{ "scripts": { "test": "x" } }',
    'src/cart.ts': '',
    'src/prices.ts': 'export const vat = 20;\n',
  });
  project.commit({ 'src/prices.ts': null });
  const found = async (rule) => (await project.findings({ rule })).map(({ line }) => line);
  expect([await found('no-filler'), await found('unknown-command'), await found('missing-path')]).toEqual([
    [1],
    [2],
    [4],
  ]);
});

test('and prohibitions', () => {
  const lines = ['Ζυκ γρατι `src/a.ts`.', 'Γρατι `src/a.ts`.'];
  expect(lines.map(isProhibition)).toEqual([true, false]);
});

test('and learn', () => {
  const relationOf = (lesson) =>
    relatedRules(lesson, [{ file: 'AGENTS.md', line: 1, text: 'Ζυκ γρατετε `gen/`.' }])[0].relation;
  expect(['Πλιζ ζυκ μοδι `gen/`.', 'Γρατι `gen/`.'].map(relationOf)).toEqual(['equivalent', 'contradiction']);
  expect(rulesTitleFor('Ζυκ γρατι `gen/`.')).toBe('Νομι');
});

test('a language that shares its letters with English stems its own words, and English still does', () => {
  expect(['brolak', 'brolum', 'files', 'filed'].map(stemOf)).toEqual(['brol', 'brol', 'fil', 'fil']);
});
