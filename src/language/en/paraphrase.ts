import type { Paraphrase } from '../lists/paraphrase.js';
import { INVERTING } from './negations.js';

export const paraphrase: Paraphrase = {
  negation: INVERTING,
  urging: `(?:do not|don't|never) forget to, ^(?:important|note|warning|remember)(?=[:!,])`,
  forbiddenAtEnd: `(?:is|are) (?:forbidden|prohibited|not allowed)`,
  fronted: `(?:after|before|when|unless|for|in|on) [^,]+(?=,)`,
  padding: `make sure (?:to|you|that), be sure to, remember to, a, an, the, always, ever, please, must, should, shall, do,
    does, is, are, be, you, your, we, our`,
  synonyms: {
    edit: 'modif(?:y|ies|ied|ying), chang(?:e|es|ed|ing), touch(?:es|ed|ing)?, alter(?:s|ed|ing)?',
    delete: 'remov(?:e|es|ed|ing)',
    run: 'execut(?:e|es|ed|ing)',
    'manually edit': 'hand-edit',
    manually: 'by hand',
    write: 'written',
    docs: 'documentation',
    repo: 'repositor(?:y|ies)',
    config: 'configurations?',
    folder: 'director(?:y|ies)',
    pr: 'pull requests?, prs',
    when: 'whenever, if',
    before: 'prior to',
  },
  alternatives: {
    indentation: 'tabs spaces',
    language: 'english chinese russian',
    timeZone: 'utc local',
    quotes: 'single double',
    casing: 'camelcase snake_case kebab pascalcase',
    merging: 'rebase squash',
    switching: 'enable disable',
    inclusion: 'include exclude',
    permission: 'allow forbid',
    timing: 'sync async synchronous asynchronous',
    paths: 'absolute relative',
    letterCase: 'lowercase uppercase',
  },
  numbers: 'two three four five six seven eight nine ten',
  words: {
    function: `to of in on at by for from with into and or but it its this that these those as if when before after so
      then than they them their all any each every only also can will has have use here there ? under over out keep file
      manually directly`,
    file: 'file',
    beforeChoice: 'use prefer with in',
    every: 'every each',
    all: 'all',
    any: 'any',
    use: 'use',
    exception: 'without unless',
    conjunction: 'and or',
  },
};
