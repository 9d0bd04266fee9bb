import type { Signposts } from '../lists/signposts.js';

/** "Adding a page", but not "Styling system". */
const ACTIVITY =
  /^(?:(?:add|creat|writ|runn|updat|upgrad|implement|chang|modify|remov|mak|regenerat)ing (?!best practices|guidelines|style|conventions|changes$|code$)\S|\w{2,}ing (?:an?|the|new|with|on|in|to|from) )/i;

/** Verbs that open an order, and that seldom open a description as a noun. */
const VERBS =
  `add ask avoid call check choose confirm consider copy create declare define delete do edit ensure extend fix follow give
  implement include keep leave make mark mock move open pass place preserve put read register remove reuse run see set start stop
  treat try update use verify wrap write`.replace(/\s+/g, '|');

/** Alternatives as one clause, with the opening that they share said once: "Before you commit, or review a change". */
function either(whens: readonly string[]): string {
  const openingOf = (when = ''): string => /^\w+ (?:you )?/.exec(when)?.[0] ?? '';
  const clauses = whens.map((when, index) => {
    if (index === 0) return when;
    const isShared = openingOf(when) === openingOf(whens[index - 1]);
    return isShared ? when.slice(openingOf(when).length) : when.charAt(0).toLowerCase() + when.slice(1);
  });
  return [clauses.slice(0, -1).join(', '), clauses.at(-1)].filter(Boolean).join(', or ');
}

/** "Adding a New API" as "adding a new API". */
const midSentence = (title: string): string =>
  title.replace(/`[^`]*`|(?<![\w.-])[A-Z][a-z]*(?![\w.])/g, (word) =>
    word.startsWith('`') ? word : word.toLowerCase(),
  );

export const signposts: Signposts = {
  topics: {
    contents: { title: /^(?:table of )?contents$|^toc$/i },
    overview: {
      title:
        /^(?:(?:project|repo(?:sitory)?) )?(?:overview|introduction|summary|purpose|context)$|^about\b|^what (?:\S+ ){1,2}(?:is|does)$|^what is /i,
    },
    safety: {
      title:
        /\b(?:security|safety|secrets|boundaries|guardrails|mandatory|critical|warnings?|gotchas?|pitfalls?|caveats?|footguns?|traps|mistakes|invariants|limitations|important (?:\w+ )?notes|session completion|definition of done|if you are an?|should|must|always|(?:every|each) (?:task|session|change))\b|^(?:before|after) (?:making|any|every|each|you)\b/i,
    },
    commands: {
      title:
        /(?<!(?:slash|skills and) )\bcommands\b|\b(?:command reference|make(?:file)? targets)\b|^running(?: locally| the (?!tests)\w+)?$|^(?:\w+ )?scripts$|^quick ?(?:start|reference)$|^build(?:ing)?(?:$|,| ?[&/]| and )(?!.*deploy)/i,
      when: 'When you need a command that is not listed here',
    },
    troubleshooting: {
      title: /\b(?:troubleshoot\w*|debugging|(?:common|known) (?:issues|problems|errors)|faq)\b/i,
      when: 'When you debug a failure',
    },
    release: { title: /\b(?:releas\w+|publishing|deploy\w*)\b/i, when: 'Before you release or deploy' },
    testing: { title: /\b(?:tests?|testing)\b/i, when: 'Before you write, change or run tests' },
    review: { title: /^(?:code |pr )?reviews?\b/i, when: 'Before you give or answer a review' },
    git: {
      title:
        /\b(?:git|commit(?:s|ting)?|pull requests?|prs?|branch(?:ing)? (?:strategy|model|naming))\b|^branch(?:ing|es)$/i,
      when: 'Before you commit or open a pull request',
    },
    style: {
      title:
        /\b(?:(?:code|coding|programming) (?:style|standards|conventions|guidelines|quality)|style guide\w*|naming|formatting|linting|comments)\b|^style$/i,
      when: 'Before you write code',
    },
    setup: {
      title:
        /^(?:(?:initial|quick|local|dev|development|environment|project) )*(?:set-?up|installation|prerequisites|environment)$|^getting started$/i,
      when: 'When you set up the project',
    },
    stack: {
      title: /\b(?:tech(?:nology)? stack|technologies|key dependencies)\b/i,
      when: 'Before you choose a library or a tool',
    },
    dependencies: {
      title: /\bdependencies\b|\bdependency management\b/i,
      when: 'When you add or update a dependency',
    },
    database: { title: /\bdatabases?\b/i, when: 'When you work on the database' },
    ci: { title: /\b(?:ci|github actions|continuous integration)\b/i, when: 'When you work on CI' },
    structure: {
      title:
        /\b(?:(?:project|repo|repository|monorepo|directory|folder|file|code|codebase|package|source) (?:structure|layout|map|organi[sz]ation|tree)|(?:key|important|essential|core) (?:files|directories|packages|modules|components))\b|^(?:structure|layout)$/i,
      when: 'To find where something is, or where a new file goes',
    },
    architecture: { title: /\barchitectur/i },
    reference: {
      title:
        /\b(?:references?|resources|examples?|structure|concepts|glossary|roadmap|history|features|links|schema|endpoints|environment variables)\b/i,
      when: 'Before you look for code, add a file or change the design',
    },
  },
  warning:
    /^[\s*_>]*(?:⚠|🚨)|\b(?:IMPORTANT|WARNING|CRITICAL|CAUTION|DANGER|MUST|ALWAYS)\b|^\W*Always\b|\b(?:[Ee]very|[Ee]ach) (?:task|session)\b|^\W*(?:Important|Warning|Critical|Caution)\W*:\W*\w+ \w/u,
  emphasis:
    /^\W*(?:Never|Do not|Don['’]t)\b|\b(?:NEVER|(?:[Dd]o|DO|MUST) NOT|DON['’]T|must never|under (?:no|any) circumstances)\b/,
  order: new RegExp(
    String.raw`\b(?:must|should|always|prefer|make sure)\b|(?:^\W*|[.:;,—] )(?:${VERBS}) (?![(&-])`,
    'i',
  ),
  rules:
    /\b(?:rules?|conventions?|guidelines?|guidance|principles|standards|practices|polic(?:y|ies)|requirements|constraints|expectations|checklist|etiquette|lessons|learnings|anti-?patterns)\b/i,
  exception: /^\W*(?:\w+ ){0,3}except|^\W*(?:unless|but|however|otherwise|instead|only|this|that|if you must)\b/i,
  // "Safe to repeat, never deletes a file."
  description: /\bnever (?!alias|focus|this|its)\w+[^s\W]s\b/gi,
  vague:
    /\b(?:(?:core|key|main) (?:components|modules)|patterns?|concepts?|workflows?|tasks?|references?|resources|examples?|usage|guides?|operations?|details|information|codebase|useful|typical|advanced|topics|current|status)\b/gi,
  whenDoing(title) {
    if (/^how to /i.test(title)) return `To ${midSentence(title.slice('how to '.length))}`;
    return ACTIVITY.test(title) ? `Before ${midSentence(title)}` : undefined;
  },
  whenChanging: (files) =>
    `When you change anything in ${[files.slice(0, -1).join(', '), files.at(-1)].filter(Boolean).join(' or ')}`,
  whenFollowing: (title) => `When you need the steps for "${title}"`,
  example: 'Example:',
  see: (link) => `More in ${link}.`,
  pointer: (whens, path, parts) =>
    `${either(whens)}, read ${path}${parts.length > 0 ? `. It covers: ${parts.join('; ')}` : ''}.`,
};
