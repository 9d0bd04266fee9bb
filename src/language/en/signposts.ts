import type { Signposts } from '../lists/signposts.js';

/** "Adding a page", but not "Styling system". */
const ACTIVITY =
  /^(?!.*\b(?:changes|features?|code|codebase|this|repo|repository|project)$)(?:(?:add|creat|writ|updat|upgrad|implement|chang|modify|remov|regenerat|generat|seed|extend)ing (?!best practices|guidelines|style|conventions)\S|(?!runn|test|us|work|think)\w{2,}ing (?:an?|the|new) )/i;

/** Verbs that open an order, and that seldom open a description as a noun. */
const VERBS =
  `add ask avoid call check choose confirm consider copy create declare define delete do edit ensure extend fix follow give
  implement include keep leave make mark mock move open pass place preserve put read register remove reuse run see set start stop
  treat try update use verify wrap write`.replace(/\s+/g, '|');

/** "Adding a New API" as "adding a new API". */
const midSentence = (title: string): string =>
  (/[a-z]/.test(title) ? title : title.toLowerCase()).replace(/`[^`]*`|(?<![\w.])[A-Z][a-z]*(?![\w.])/g, (word) =>
    word.startsWith('`') ? word : word.toLowerCase(),
  );

export const signposts: Signposts = {
  topics: {
    contents: { title: /^(?:table of )?contents$|^toc$/i },
    safety: {
      title:
        /\b(?:security|safety|secrets|boundaries|guardrails|mandatory|non-?negotiables?|avoid|be aware|(?:generated|protected) files|known issues|memories|critical|warnings?|gotchas?|pitfalls?|caveats?|footguns?|traps|mistakes|invariants|limitations|important (?:\w+ )?notes|session completion|definition of done|if you are an?|should|must|always|strict|tdd|test-driven|(?<!\w )required|ask|(?:every|each) (?:task|session|change|pr|commit))\b|^(?:before|after) (?:making|any|every|each|you)\b/i,
    },
    commands: {
      title: /^(?:additional|other|more|advanced) (?:\w+ )?(?:commands|scripts|targets)$|^cli (?:reference|usage)$/i,
      when: 'When you need a command that is not listed here',
    },
    everyday: {
      title:
        /\b(?:commands?|scripts|make(?:file)? targets|quick ?(?:start|reference))\b|^(?:run(?:ning)?|build(?:ing)?|type-? ?check\w*|tests?$)\b(?!.*(?:deploy|releas))/i,
    },
    troubleshooting: {
      title:
        /\btroubleshooting(?: guide)?$|^(?:\w+ )?debugging(?: tips| guide)?$|^debug\b|^common (?:issues|problems|errors)\b/i,
      when: 'When you debug a failure',
    },
    release: {
      title:
        /\b(?:releas(?:es?|ing)|^publishing|deploy(?:ing|ments?)?)(?: (?:process|procedure|workflow|flow|steps|guide|checklist|notes|management|(?:&|and) \w+))?$/i,
      when: 'Before you release or deploy',
    },
    testing: { title: /\b(?:tests|testing)\b|^test\b/i, when: 'Before you write or run tests' },
    git: {
      title: /\b(?:git|(?<!pre-)commits?|branch(?:es|ing)|pull requests?|prs?)\b/i,
      when: 'Before you branch, commit or open a pull request',
    },
    style: {
      title:
        /\b(?:(?:code|coding|programming) (?:style|standards|conventions|guidelines|quality)|(?:adding|writing) code|style guide\w*|naming|formatting|linting|comments)\b|^style$/i,
      when: 'Before you change code',
    },
    setup: {
      title:
        /^(?:(?:initial|quick|local|dev|development|environment|project) )*(?:set-?up|installation|prerequisites|environment)$|^getting started$/i,
      when: 'When you set up the project',
    },
    stack: { title: /\b(?:tech(?:nology)? stack|technologies|key dependencies)\b/i },
    dependencies: {
      title: /^dependencies(?: (?:&|and) \w+)?$|^dependency (?:management|updates)$/i,
      when: 'When you add or update a dependency',
    },
    database: {
      title: /^database(?: (?:tables|models|design|structure|migrations|management))?$|\b(?:database|db) schema$/i,
      when: 'When you work on the database',
    },
    ci: {
      title: /^(?:ci(?: ?\/ ?cd)?|github actions|continuous integration)(?: (?:pipelines?|workflows?))?$/i,
      when: 'When you debug or change CI',
    },
    structure: {
      title:
        /\b(?:(?:project|repo|repository|monorepo|workspace|directory|folder|file|code|codebase|package|module|source) (?:structure|layout|map|organi[sz]ation|tree)|(?:key|important|essential|core) (?:files|directories|packages|modules|components))\b|(?:^|& |and )(?:structure|layout)$|\b(?:files|(?:sub)?directories|locations|paths)$|^where (?:to look|things (?:live|are))$/i,
    },
    architecture: {
      title:
        /\barchitecture(?: (?:overview|notes|summary|details))?$|^architecture (?:&|and) |^(?:core|key|domain) concepts$|^data (?:flow|models?)$/i,
      when: 'Before you explore the code or change how a part works',
    },
    api: {
      title: /\bendpoints$|^(?:rest |http )?api(?: (?:reference|routes|overview|structure))?$/i,
      when: 'When you call or change the API',
    },
    configuration: {
      title:
        /\benv(?:ironment)? var(?:iable)?s\b|^(?:environment )?config(?:uration)?(?: (?:files|options|reference))?$/i,
      when: 'When you need to look up or change a setting',
    },
    examples: { title: /^(?:usage |code )?examples$|^example usage$/i, when: 'When you need an example' },
    links: {
      title: /^(?:(?:additional|external|useful) )?(?:references|resources|links)$|^further reading$/i,
      when: 'When you look for more documentation',
    },
    history: {
      title:
        /^(?:version|project|migration) history$|\broadmap$|\b(?:current|project|implementation) (?:status|state)$|^recent changes$|^changelog$|^future (?:enhancements|improvements|work)$/i,
      when: "When you need the project's history or plans",
    },
    conduct: {
      title:
        /\b(?:overview|description|introduction|purpose|about|agents?|subagents?|claude|ai|assistant|skills?|instructions?|orientation|workflows?|sessions?|communication|philosophy|memory|context|tasks?|start here|first|where to|when|tools?|planning|done|mission|vision|goals?|priorities|preferences|how|you|your|before|after|not|don['’]t|every|verif\w+|validation|gates?|process|working|reviews?|protocol|criteria|checklist|required|user|scope|behaviou?r(?:al)?|forbidden|prohibited)\b|^project$|^what\b/i,
    },
    part: { title: /\S (?:system|subsystem|pipeline|layer|engine|integration|flow|services?|modules?)$/i },
  },
  warning:
    /^[\s>]*(?:⚠|🚨)\uFE0F?\s*\p{L}|\b(?:IMPORTANT|WARNING|CRITICAL|CAUTION|DANGER|MUST|ALWAYS|MANDATORY|STRICT|FORBIDDEN|TDD)\b|^\W*(?:Before|After) (?:completing|finishing|starting|making|any)\b|^\W*(?:New|Every|All) .{0,50}(?:with|needs?|requires?|have|include) (?:\w+ )?tests?\b|(?:^\W*|\. )Always\b|\b(?:[Ee]very|[Ee]ach) (?:task|session|commit)\b|\b[Rr]ead (?:it |this |\S+ )?(?:before|first|FIRST)\b|\bnot be (?:edited|modified)\b|\bonly (?:when|if) (?:the user|asked|explicitly)|^\W*(?:Important|Warning|Critical|Caution)\W*:\W*\w+ \w/u,
  emphasis:
    /(?:^|[.:;!—]\W)\W*(?:[Nn]ever|[Dd]o not|[Dd]on['’]t)\b|\b(?:NEVER|(?:[Dd]o|DO|MUST) NOT|DON['’]T|must never|under (?:no|any) circumstances)\b/,
  order: new RegExp(
    String.raw`\b(?:must|should|always|prefer|make sure)\b|(?:^\W*|[.:;,—] )(?:${VERBS}) (?![(&-])`,
    'i',
  ),
  conduct:
    /\b(?:the (?:user|owner|maintainer|human)s?\b(?!['’])|ask|approval|(?:sub-?)?agents|claude|codex|skills?|commit(?:s|ting)?|push(?:ing)?|pull requests?|PRs?|reviews?|issues?|tasks?|plan|respond|reply|session)\b/i,
  rules:
    /\b(?:rules?|conventions?|guidelines?|guidance|principles|standards|practices|polic(?:y|ies)|requirements|constraints|expectations|checklist|etiquette|lessons|learnings|anti-?patterns)\b/i,
  style: /\b(?:conventions?|guidelines|style|standards|practices|patterns)\b/i,
  // "Safe to repeat, never deletes a file."
  description: /\bnever (?!alias|focus|this|its)\w+[^s\W]s\b/gi,
  backward: /^\W*(?:Th(?:is|ese|ose|at|ey)|It|Both|Otherwise|(?:\w+ ){0,3}[Ee]xceptions?)\b/,
  vague:
    /\b(?:(?:core|key|main) (?:components|modules)|patterns?|concepts?|workflows?|tasks?|references?|resources|examples?|usage|guides?|operations?|details|information|codebase|useful|typical|advanced|topics|current|status|house|design|engineering|development)\b/gi,
  whenDoing(title) {
    if (/^how to (?:add|create|extend|update|upgrade|release|deploy|debug) /i.test(title))
      return `To ${midSentence(title.slice('how to '.length))}`;
    if (/\S \S+ (?<!system )(?:runbook|procedure|prompt)$/i.test(title))
      return `When you need the ${midSentence(title)}`;
    return ACTIVITY.test(title) ? `Before ${midSentence(title)}` : undefined;
  },
  whenChanging: (files) =>
    `When you change anything in ${[files.slice(0, -1).join(', '), files.at(-1)].filter(Boolean).join(' or ')}`,
  pointer(whens, path, parts) {
    // "Before you change code, or write tests"
    const clauses = whens.map((when, index) => {
      const [opening = ''] = /^\w+ you /.exec(when) ?? [];
      if (opening && whens[index - 1]?.startsWith(opening)) return when.slice(opening.length);
      return index > 0 ? when.charAt(0).toLowerCase() + when.slice(1) : when;
    });
    const when = [clauses.slice(0, -1).join(', '), clauses.at(-1)].filter(Boolean).join(', or ');
    return `${when}, read ${path}${parts.length > 0 ? `. It covers: ${parts.join('; ')}` : ''}.`;
  },
  pointersTitle: 'Read when needed',
  see: (path) => `More in ${path}.`,
  documentTitle: (_, name) => name.replace(/^(?:api$|ci$|.)/, (start) => start.toUpperCase()).replace('-', ' '),
};
