import { groupedBy } from '../../text/groups.js';
import type { Signposts } from '../lists/signposts.js';

/** "Adding a page", but not "Styling system". */
const ACTIVITY =
  /^(?!.*\b(?:changes|features?|code|codebase|this|repo|repository|project|documentation|docs|file)$)(?:(?:add|creat|writ|updat|upgrad|implement|chang|modify|remov|regenerat|generat|seed|extend|resolv|deprecat|investigat|migrat|restor|rotat|triag|profil)ing (?!best practices|guidelines|style|conventions)\S|(?!runn|test|us|work|think)\w{2,}ing (?:an?|the|new) )/i;

/** Verbs that open an order, and that seldom open a description as a noun. */
const VERBS =
  `add ask avoid call check choose confirm consider copy create declare define delete do edit ensure extend fix follow give
  implement include keep leave make mark mock move open pass place preserve put read register remove reuse run see set start stop
  treat try update use verify wrap write`.replace(/\s+/g, '|');

const PROGRAMMING =
  `api async buffer button cache callback class client column component config constant css database dependency dependencies dialog
  endpoint enum error event exception field function handler header hook http import interface json layer library logic logging
  message method middleware model module object package page parameter parser query queries render request route runtime schema screen
  script server service sql state string struct system table template thread token type ui validation variable view widget`.replace(
    /\s+/g,
    '|',
  );

/** "Adding a New API" as "adding a new API". */
const midSentence = (title: string): string =>
  (/[a-z]/.test(title) ? title : title.toLowerCase()).replace(/`[^`]*`|(?<![\w.])[A-Z][a-z]*(?![\w.])/g, (word) =>
    word.startsWith('`') ? word : word.toLowerCase(),
  );

const alternatives = (items: readonly string[], or: string): string =>
  [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(or);

export const signposts: Signposts = {
  topics: {
    // Spec Kit appends to the last two.
    contents: { title: /^(?:(?:table of )?contents|toc|active technologies|recent changes)$/i },
    safety: {
      title:
        /\b(?:(?<!(?:thread|type|memory|null)[ -])safety|secrets|(?<!(?:architectur\w+|module|package|layer|import|ownership) )boundaries|(?<!code )guardrails|^non[-‑]?negotiables?|(?:generated|protected) files|session completion|definition of done|if you are an?|ask|read (?:this |me )?first|not skip|highest priority|(?:absolute|golden) rules?|(?:every|each) (?:task|session|change|pr|commit))\b|^(?:before|after) (?:making|any|every|each|you|\w+ing|completion)\b|^(?:\w+ )?(?:verification|validation|quality)(?: (?:loop|gates?|checklist|checks|contract|steps|requirements|before .*))$|^verification$|\bpre-(?:push|commit) checks$|^security\b(?! (?:architecture|model|features|headers))/i,
    },
    pitfalls: {
      title:
        /\b(?:security|boundaries|guardrails|non[-‑]?negotiables?|anti-?patterns|mandatory|avoid|be aware|known issues|memories|learnings|lessons|critical|warnings?|gotchas?|pitfalls?|caveats?|footguns?|traps|mistakes|invariants|limitations|important (?:\w+ )?notes|should|must|always|strict|tdd|test-driven|(?<!\w )required|(?<=\()important)\b/i,
    },
    commands: {
      title: /^(?:additional|other|more|advanced) (?:\w+ )?(?:commands|scripts|targets)$|^cli (?:reference|usage)$/i,
      when: 'When you need another command',
    },
    everyday: {
      title:
        /\b(?:commands?|scripts|make(?:file)? targets|quick ?start)\b|^quick reference|^(?:run(?:ning)?|build(?:ing)?|type-? ?check\w*|tests?$)\b(?! an? )/i,
    },
    troubleshooting: {
      title:
        /\btroubleshooting(?: guide)?$|^(?:\w+ )?debugging(?: tips| guide)?$|^debug\b|^common (?:issues|problems|errors)\b/i,
      when: 'When you debug a failure',
    },
    release: {
      title:
        /\b(?:releas(?:es?|ing)|^publishing|deploy(?:ing|ments?)?)(?: (?:process|procedure|workflow|flow|steps|guide|checklist|notes|management|infrastructure|pipelines?|strategy|(?:&|and) \w+))?$/i,
      when: 'Before you release or deploy',
    },
    testing: { title: /\b(?:tests|testing)\b|^test\b/i },
    git: {
      title:
        /\b(?:git|(?<!pre-)commits?|branch(?:es|ing)|pull requests?|prs?|contributing)\b|^(?:github )?issues?\b|^git(?:hub|lab)(?: (?:integration|cli|flow|interactions?))?$|^(?:code )?review(?:s|ing)?\b(?! (?:path|flow|engine))/i,
      when: 'Before you branch, commit or work on an issue or a pull request',
    },
    style: {
      title:
        /(?<!markdown )\b(?:(?:code|coding|programming) (?:style|standards|conventions|guidelines|quality)|(?:adding|writing) code|style guide\w*|naming|formatting|linting|comments)\b|^style$/i,
    },
    setup: {
      title:
        /\b(?:set-?up|installation|prerequisites)(?: guide| instructions)?$|^(?:(?:local|dev|development) )*environment$|^getting started$|^setting up\b/i,
      when: 'When you set up the project',
    },
    stack: { title: /\b(?:tech(?:nology)? stack|technologies|key dependencies)\b/i },
    dependencies: {
      title:
        /^dependencies(?: (?:&|and) \w+)?$|^dependency (?:management|updates)$|^(?:adding|updating|managing)\b.{0,15} dependencies$/i,
      when: 'When you add or update a dependency',
    },
    database: {
      title: /^database(?: (?:tables|models|design|structure|migrations|management))?$|\b(?:database|db) schema$/i,
      when: 'When you work on the database',
    },
    ci: {
      title:
        /^(?:ci(?: ?\/ ?cd)?|github (?:actions|workflows)|continuous integration)(?: (?:pipelines?|workflows?|checks))?$/i,
      when: 'When you work on CI',
    },
    structure: {
      title:
        /\b(?:(?:project|repo|repository|monorepo|workspace|directory|folder|file|code|codebase|package|module|source) (?:structure|layout|map|organi[sz]ation|tree)|(?:key|important|essential|core) (?:files|directories|packages|modules|components))\b|(?:^|& |and )(?:structure|layout)$|\b(?:files|(?:sub)?directories|locations|paths)$|^where (?:to look|things (?:live|are))$/i,
      when: 'When you need to find your way around the code',
    },
    architecture: {
      title:
        /\barchitecture\b|^(?:core|key|domain) concepts$|^data (?:flow|models?)$|\b(?:glossary|terminology|terms|vocabulary|domain (?:model|knowledge))$/i,
    },
    api: {
      title: /\bendpoints$|^(?:rest |http )?api(?: (?:reference|routes|overview|structure))?$/i,
      when: 'When you call or change the API',
    },
    configuration: {
      title:
        /\benv(?:ironment)? var(?:iable)?s\b|^(?:(?:environment|key|important|app) )?config(?:uration)?(?: (?:files|options|reference|management))?$/i,
      when: 'When you look up or change a setting',
    },
    examples: { title: /^(?:usage |code )?examples$|^example usage$/i, when: 'When you need an example' },
    links: {
      title:
        /^(?:(?:additional|external|useful) )?(?:references|resources|links)$|^(?:further reading|support|getting help)$/i,
      when: 'When you look for more documentation',
    },
    history: {
      title:
        /^v\d+\.\d|^\d{4}-\d\d-\d\d|^new features$|^(?:version|project|migration|change) history$|\broadmap$|\b(?:current|project|implementation) (?:status|state)$|^changelog$|\btodos?$|^implementation plan$|^next steps$|^future (?:enhancements|improvements|work)$/i,
      when: "When you need the project's background or plans",
    },
    recipes: {
      title:
        /^common (?:\w+ )?(?:tasks|modifications|changes|operations)$|^(?:how-?tos?|recipes|extensibility.*)$|^(?:(?:add|creat|implement|modify|extend)ing|(?:how to )?(?:add|create|extend|modify)) \S/i,
      when: 'Before you add a feature or start another common task',
    },
    documents: {
      title:
        /^(?:writing )?(?:docs|documentation|changelogs?)(?: (?:standards|guidelines|rules|style|conventions|policy|strategy|voice))?$|^writing style$|^markdown (?:formatting|style)/i,
      when: 'Before you write documentation',
    },
    skills: {
      title:
        /^(?:(?:available|agent|local|custom|project|using) )*(?:skills|sub-?agents|slash commands|mcp (?:servers|tools))\b|^available agents$|\b(?:agent|skill|intent) routing$/i,
      when: 'When you choose a skill, a subagent or a tool',
    },
    overview: {
      title:
        /^(?:(?:general|project|repo|repository|product|quick) )*(?:overview|description|introduction|purpose|summary|identity|mission|vision|goals?|context|snapshot|(?:user )?background|role|persona)\b|^about\b|^project$|^what (?:is|this|it|\S+ is)\b/i,
    },
    conduct: {
      title:
        /\b(?:agents?|subagents?|claude|ai|assistant|skills?|instructions?|orientation|workflows?|sessions?|communication|philosophy|principles|memory (?:rules|bank|updates?)|tasks?|start here|first|when|tools?|tooling|mcp|planning|done|priorities|preferences|you|your|before|after|not|don['’]t|every|verif\w+|validation|gates?|process|working|reviews?|protocol|criteria|checklist|scope|behaviou?r(?:al)?|forbidden|prohibited|sop|delegation|completion|handoffs?|reporting|(?:output|response) (?:format|style)|documentation|docs|language)\b/i,
    },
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
    /\b(?:the (?:user|owner|maintainer|human)s?\b(?!['’])|ask|approval|sub-?agents?|agents|skills?|commit(?:s|ting)?|push(?:ing)?|pull requests?|PRs?|reviews?|issues?|tasks?|plan|respond|reply|delegate)\b/i,
  programming: new RegExp(String.raw`\b(?:${PROGRAMMING})(?:e?s)?\b`, 'i'),
  git: /\b(?:commit(?:s|ted|ting)?|push(?:ed|ing)?|git|branch(?:es)?|PRs?|pull requests?|(?:an|the|github|open|each) issues?|reviewers?|rebas\w+|worktrees?)\b/i,
  beyondCode:
    /\b(?:(?<!(?:a|the|each) )commit(?:s|ting|ted)?(?!\(| the (?:transaction|session))|(?<!\.)push(?:ing)?|git \w+|PRs?(?![ #-]+\d)|pull requests?|secrets?|credentials|(?:in|against|on|to) prod(?:uction)?(?! code)|ask(?:ed|ing)?|approval|permission(?!s)|(?:with|by|unless|until|tell|show) the user(?!['’])|the user (?:says|requests|confirms|approves|explicitly)|(?:every|each|any) (?:task|session)|before (?:completing|finishing|starting|making|any)|(?:update|keep) (?:\w+ ){0,2}(?:docs|documentation|changelog|readme|this (?:file|document))|after (?:making|any|every|each|all)|(?:always|never|not|don['’]t) (?:run|start|install|deploy|merge)|(?:always (?:add|write)|ha(?:ve|s)|include|needs?|requires?) (?:\w+ ){0,2}tests?)\b/i,
  reference:
    /\b(?:see|under|per)\W{1,4}(?:the\W{1,4}|also\W{1,4})?¤(?![\w-]| [a-z]{4})|§\W{0,3}¤|(?<!\w)¤\W{1,4}(?:section|above|below)\b/i,
  rules:
    /\b(?:rules?|conventions?|guidelines?|guidance|principles|standards|practices|polic(?:y|ies)|requirements|constraints|expectations|checklist|etiquette|lessons|learnings|anti-?patterns)\b/i,
  style: /\b(?:conventions?|guidelines|style|standards|practices|patterns)\b/i,
  // "Safe to repeat, never deletes a file."
  description: /\bnever (?!alias|focus|this|its)\w+[^s\W]s\b/gi,
  backward: /^\W*(?:Th(?:is|ese|ose|at|ey)|It|Both|Otherwise|(?:\w+ ){0,3}[Ee]xceptions?)\b/,
  vague:
    /\b(?:(?:core|key|main) (?:components|modules)|patterns?|concepts?|workflows?|tasks?|references?|resources|examples?|usage|guides?|operations?|details|information|codebase|useful|typical|advanced|topics|current|status|house|design|engineering|development)\b/gi,
  whenDoing(title) {
    if (/^how to (?:add|create|extend|update|upgrade|release|deploy|debug) |^(?:add|create) an? /i.test(title))
      return `To ${midSentence(title.replace(/^how to /i, ''))}`;
    if (/\S \S+ (?<!system )(?:runbook|procedure|prompt)$/i.test(title))
      return `When you need the ${midSentence(title)}`;
    return ACTIVITY.test(title) ? `Before ${midSentence(title)}` : undefined;
  },
  whenChanging(files, reach) {
    if (files.length === 0) return reach === 'tests' ? 'When you write or run tests' : 'When you change code';
    if (reach === 'tests') return `When you add, change or run tests in ${files.join(', ')} or elsewhere`;
    return `When you change ${reach === 'code' ? `${files.join(', ')} or other code` : `code in ${alternatives(files, ' or ')}`}`;
  },
  pointer(whens, path, parts) {
    // "When you set up the project or debug a failure, or before you release"
    const byOpening = groupedBy(whens, (when) => /^\w+ (?:you )?/.exec(when)?.[0] ?? '');
    const clauses = [...byOpening].map(([opening, alike], index) => {
      const rest = alternatives(
        alike.map((when) => when.slice(opening.length)),
        ', or ',
      );
      return (index > 0 ? opening.toLowerCase() : opening) + rest;
    });
    const when = clauses.join(', or ');
    return `${when}, read ${path}${parts.length > 0 ? `. It covers: ${parts.join('; ')}` : ''}.`.replace('….', '…');
  },
  pointersTitles: ['Read when needed', 'Topic guides'],
  see: (path, isAllOfIt) => `${isAllOfIt ? 'See' : 'More in'} ${path}.`,
  documentTitle: (_, name) => name.replace(/^(?:api$|ci$|.)/, (start) => start.toUpperCase()).replace('-', ' '),
};
