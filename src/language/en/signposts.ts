import type { Signposts } from '../lists/signposts.js';

/** "Adding a page", but not "Styling system". */
const ACTIVITY =
  /^(?:(?:add|creat|writ|runn|updat|upgrad|implement|chang|modify|remov|us|mak|regenerat)ing (?!best practices|guidelines|style|conventions)\S|\w{2,}ing (?:an?|the|new|with|on|in|to|from) )/i;

/** "Adding a New API" as "adding a new API". */
const midSentence = (title: string): string =>
  title.replace(/`[^`]*`|(?<![\w.-])[A-Z][a-z]*(?![\w.])/g, (word) =>
    word.startsWith('`') ? word : word.toLowerCase(),
  );

export const signposts: Signposts = {
  topics: {
    contents: { title: /^(?:table of )?contents$|^toc$/i },
    overview: {
      title: /^(?:(?:project|repo(?:sitory)?) )?(?:overview|introduction|summary|purpose|context)$|^about$/i,
    },
    safety: {
      title:
        /\b(?:security|safety|secrets|boundaries|guardrails|mandatory|critical|warnings?|gotchas|pitfalls|limitations|if you are an?)\b/i,
    },
    commands: {
      title:
        /\bcommands\b|^(?:\w+ )?scripts$|^quick ?(?:start|reference)$|^build(?:ing)?(?:$|,| ?[&/]| and )(?!.*deploy)/i,
      when: 'When you need a command that is not listed here',
    },
    troubleshooting: {
      title: /\b(?:troubleshoot\w*|debugging|(?:common|known) (?:issues|problems|errors)|faq)\b/i,
      when: 'When something fails and you do not know why',
    },
    release: { title: /\b(?:releas\w+|publishing|deploy\w*)\b/i, when: 'Before you work on a release or a deployment' },
    testing: { title: /\b(?:tests?|testing)\b/i, when: 'Before you write, change or run tests' },
    review: { title: /^(?:code |pr )?reviews?\b/i, when: 'Before you review a change or answer a review' },
    git: {
      title: /\b(?:git|commit(?:s|ting)?|pull requests?|prs?|branching)\b/i,
      when: 'Before you commit or open a pull request',
    },
    style: {
      title:
        /\b(?:(?:code|coding|programming) (?:style|standards|conventions|guidelines|quality)|style guide\w*|naming|formatting|linting|comments)\b|^style$/i,
      when: 'Before you write code',
    },
    setup: {
      title:
        /^(?:(?:initial|local|dev|development|environment|project) )*(?:set-?up|installation|prerequisites|environment)$|^getting started$/i,
      when: 'When you set up the project',
    },
    stack: {
      title: /\b(?:tech(?:nology)? stack|technologies|key dependencies)\b/i,
      when: 'Before you choose a library or a tool',
    },
    dependencies: {
      title: /\bdependencies\b|\bdependency management\b/i,
      when: 'Before you add or update a dependency',
    },
    database: { title: /\bdatabases?\b/i, when: 'Before you work on the database' },
    ci: { title: /\b(?:ci|github actions|continuous integration)\b/i, when: 'When CI fails, or before you change it' },
    structure: {
      title:
        /\b(?:(?:project|repo|repository|monorepo|directory|folder|file|code|codebase|package|source) (?:structure|layout|map|organi[sz]ation|tree)|(?:key|important|essential) (?:files|directories))\b|^(?:structure|layout)$/i,
      when: 'To find where something is, or where a new file goes',
    },
    architecture: {
      title: /^(?:(?:project|system|code|codebase|high-level|core) )?architecture(?: overview)?$/i,
      when: 'Before you change how the parts fit together',
    },
    reference: {
      title:
        /\b(?:references?|resources|examples?|architecture|structure|concepts|glossary|roadmap|history|features|links|schema|endpoints|environment variables)\b/i,
    },
  },
  warning:
    /^[\s*_>]*(?:⚠|🚨)|\b(?:IMPORTANT|WARNING|CRITICAL|CAUTION|DANGER|MUST|ALWAYS)\b|^\W*(?:Important|Warning|Critical|Caution)\W*:\W*\w+ \w/u,
  emphasis:
    /^\W*(?:Never|Do not|Don['’]t)\b|\b(?:NEVER|(?:[Dd]o|DO|MUST) NOT|DON['’]T|must never|under (?:no|any) circumstances)\b/,
  // "It never deletes" describes.
  firmness:
    /\b(?:never(?! \w+[^s\W]s\b)|do not|don['’]t|(?:must|should|shall) not|forbidden|prohibited|not allowed)\b/i,
  exception: /^\W*(?:\w+ ){0,3}except|^\W*(?:unless|but|however|otherwise|instead|only|this|that|if you must)\b/i,
  // "Safe to repeat, never deletes a file."
  description: /(?<=[,;(] ?)never (?!alias|focus)\w+[^s\W]s\b/g,
  vague:
    /\b(?:(?:core|key|main) (?:components|modules)|patterns?|concepts?|workflows?|tasks?|references?|resources|examples?|usage|guides?|operations?|details|information|codebase|useful|advanced|topics|current|status)\b/gi,
  whenDoing(title) {
    if (/^how to /i.test(title)) return `To ${midSentence(title.slice('how to '.length))}`;
    return ACTIVITY.test(title) ? `Before ${midSentence(title)}` : undefined;
  },
  whenIn: (folder) => `Before you work in ${folder}`,
  whenAbout(titles) {
    const quoted = titles.map(
      (title) => `"${title.replace(/ (?:quick )?(?:reference|guide(?:lines)?|overview|conventions|tips)$/i, '')}"`,
    );
    return `When your task involves ${[quoted.slice(0, -1).join(', '), quoted.at(-1)].filter(Boolean).join(' or ')}`;
  },
  whenNeeding: (title) =>
    /example|reference|resource/i.test(title) ? `When you need the ${midSentence(title)}` : 'Before you change code',
  pointer: (when, path, parts, hasExcerpts) =>
    `${when}, read ${path}${parts.length > 0 ? ` (${parts.join('; ')})` : ''}${hasExcerpts ? ', of which only excerpts follow' : ''}.`,
};
