import type { ReminderCues } from '../lists/reminders.js';

/** Up to `most` words of one clause, none of which starts another thought. */
const words = (most: number): string =>
  `(?:(?!(?:but|instead|unless|without|outside|because|except|see|use|run|to|from|by|for|if|when|that|update|add|requires?|must|should|needs?) )[a-z0-9'/-]+ ){0,${most}}`;

const NEVER = `(?<!(?:that|which|it|they|needs?|requires?) )(?:never|do not|don'?t|avoid|(?:must|should|may)(?: not|n't| never)|no)`;
const EDIT = `(?:(?:ever|manually|directly|hand|manual)[ -])?(?:edit(?:s|ing)?|modify(?:ing)?|touch(?:ing)?|chang(?:e|ing)|alter|update)`;
const HANDLE = `edit|modify|delete|remove|rename|move|create|commit|update|change|touch|reformat`;
const BAN = `${NEVER} (?:[a-z]+ or )?${EDIT}(?:(?:,? or|,) (?:[a-z]+-)?(?:${HANDLE})){0,3}`;
const GENERATED = `(?:auto(?:matically)?[- ]?|[a-z]+-|re)?(?<!(?:ai|llm|user)-)generated`;
const CHANGING = `(?:(?:chang|updat|remov|renam|delet)(?:e|es|ed|ing)|(?:edit|touch|add|alter|bump)(?:s|es|ed|ing)?|modif(?:y|ies|ied|ying)|(?:making|make) (?:any )?changes)`;
const WHEN = `(?:when(?:ever)?|if|after|(?:any|every|each) time)`;
/** The words that may stand before and after a name without narrowing it: "raw ¤ calls". */
const PLAIN = `(?:(?:raw|bare|the|an?|new|explicit|direct|inline|native|plain|production|dynamic|typescript) ){0,2}`;
const FORM = `(?: (?:type|call|character|glyph|statement|comment|keyword|function|cast|annotation|directive|block|clause|usage|access|prop|import|debugging)s?){0,2}`;
const USE = `(?:us(?:e|ing)|call(?:ing)?|import(?:ing)?(?: from)?|add(?:ing)?|introduce|leave|write)`;
/** No condition follows, as one does in "never call ¤ without a lock". */
const OUTRIGHT = `${FORM}(?: directly| ever)?(?= ?(?:$|[.;:,!|(—–→]|\\)(?! (?:for|in|on|when) )|--? |anywhere|allowed|because |or |in (?:[a-z]+ )?(?:code|production|typescript)|for (?:logging|debug|output)))`;
/** What narrows no ban, since tests are never looked at: "in library code", "except in tests". */
const EVERYWHERE = `(?:(?:the|new|our|app|application|library|committed|source|non-test|normal|final) )*(?:code(?:base)?|repo|production|typescript|rust|python|tests?|log(?:s|ging)?|debug~|output)(?![a-z])`;
/** Before an order: "models must not import ¤" is not for all code. */
const TO_ANYONE = `(?<=^|[^a-z §] ?|(?:you|we|code|please|and|but|so) )`;
const LINES = `(?:(?:under|below|(?:less|larger|longer|more) than|at most|max(?:imum)?:?|exceed(?:s|ing)?|beyond|past|over|limit(?: of| is|:)?|split at|[<>≤]=?) ?(?:roughly |about )?\\W?¤ (?:lines|loc)|¤ lines (?:max|or (?:less|fewer)))(?! preferred)`;
/** A limit on the length of every `unit`, which "this file" and "page files" are not. */
const limitOn = (unit: string): string =>
  `(?:^|[^a-z ] ?|(?:keep|split|no|each|every|all|an?|if|any|single|per|source|code|ui|react|typescript|python|large|long|small|new) )${unit}(?![a-z]| changes)(?:(?!files?|function|method|module|component)[^.;§]){0,45}${LINES}(?! (?:per|for) ),
    (?:max(?:imum)?:?|under|[<≤]) ?\\W?¤ (?:lines|loc)(?: per | a |/)${unit}, ¤ (?:lines|loc) (?:[a-z]+ )?(?:limit|max) per ${unit}`;
const MUST = `(?:must|never|always|should|shall)`;

export const reminders: ReminderCues = {
  notToEdit: `${BAN}:? ${words(6)}(?:[(:] ?)?¤(?!'s| (?:to|for|as if|when|if|just|version|(?:code )?from) |[^.;]{0,30} without [a-z ]*(?:updat|regenerat|bump|runn)),
    ¤ ${words(2)}(?:must|should|may)(?: not|n't| never) be (?:[a-z]+[ -])?(?:edited|modified|changed|touched),
    ¤ (?:files? |directory |folder )?(?:is|are) (?:frozen|immutable|off[- ]limits|vendored),
    (?:editing|modifying|changing|(?:changes|edits) to) ¤ (?:is|are) (?:prohibited|forbidden|not allowed)`,
  programWritten: `(?<!(?:in|of|from) )¤ (?:files? |directory |folder )?(?:is|are) (?:an? |the |[a-z]+ly )?${GENERATED}(?! (?:at|on) ),
    ${GENERATED} [^.;:]{0,60}into ¤,
    \\(¤\\) (?:is|are) ${GENERATED}, (?:^\\W*|[,;] )${GENERATED} (?:[a-z]+ ?){1,3}(?:: |\\()¤,
    ^\\W*¤ (?:is|are) (?:updated|rewritten|produced|built|synced) (?:by|via|with|from) §,
    ^\\W*¤ ?[-—–:(#|]* ?${GENERATED}, ¤ \\(${GENERATED}, ¤ is an? ${words(2)}(?:mirror|copy) of [^.;]*${GENERATED}`,
  holdsGenerated: `(?:in|under) ¤ (?:is|are) (?:[a-z]+ )?${GENERATED}(?! (?:at|on) ), (?:^\\W*|[,;] |keep )${GENERATED} ${words(3)}(?:in|under) ¤`,
  editBan: `(?<![a-z]s (?=do))${BAN}(?: (?:it|them|(?:this|that|these|those)(?: ${GENERATED})?(?: files?| directory| folder)?))?(?= ?(?:$|[.;:,!)|—–(]|- |directly|manually|by hand)),
    (?:not|never) be (?:edited|modified|hand-edited)`,
  ownSubject: `^\\W*(?!(?:it|they|this|these|that|those|the|all|both|files) )(?:[a-z-]+ ){1,3}(?:is|are) `,
  editBanTitle: `^\\W*${GENERATED} (?:files|code|artifacts)\\W*$, ^\\W*${BAN}(?: the following|[^.;§]{0,60}:$)`,
  partlyByHand: `hand-(?:authored|written|maintained), (?:may|can) be edited, sometimes, § alone,
    (?:must|should) not .* unless`,
  apartFrom: `except, outside, excluding, but, other than, not (?:in|for)`,
  unlessAllowed: `unless, without, autonomously, programmatically`,
  partOf: `(?<!(?:^|anything|files?|code|changes?|edits?) ?)(?:in|inside|within|of) (?:the (?:[a-z]+ )?)?¤, ¤(?:'s| that), ¤ [—–(][^|]+\\|`,
  byHand: `~generat~, manual~, by hand, hand-edit~, directly, instead, run, sync~, built, overwritten`,
  writtenAgain: `auto~, @generated, regenerat~, overwritten, manual~, by hand, command, run~, ${BAN}(?! this line)`,
  whenChanged: `${WHEN} (?:you |we )?(?:(?:${CHANGING}|creat~)(?:,? or|,? and|,|/) ?){0,3}${CHANGING} ${words(6)}(?:to )?\\(?¤,
    (?:${WHEN}|any|all|every|for|^\\W*) ?(?:[a-z]+ )?(?:changes?|edits?|modifications?) (?:to|in|under|touch(?:es|ing)?) ${words(4)}¤,
    ${WHEN} ${words(4)}¤ (?:[a-z]+ )?(?:changes?|(?:is|are) (?:changed|modified|edited|updated)),
    (?:when|if|any|every) (?:an? )?(?:pr|pull request|commit) (?:that )?(?:chang|touch|modif|edit)~ ${words(3)}¤,
    (?:any|all|every|each) ¤ (?:changes?|edits?), ${BAN} ¤ without, ^\\W*(?:changing|editing|modifying) ¤`,
  changeTitle: `^\\|?[^|]*${WHEN} (?:you |we )?(?:${CHANGING}(?: or |/))?${CHANGING}(?<!changes)(?: any of)?(?: th(?:is|ese|e following))?(?: files?)?[^a-z§]*(?:$|\\|),
    ^\\W*(?:changed (?:files?|paths?|areas?)|(?:files?|paths?) changed) ?\\|`,
  whenAdded: `${WHEN} (?:you |we )?(?:add|adding)(?:(?:,? or|,|/) ?(?:remov|renam|delet)~)* (?!or |and )`,
  followUp: `(?:^\\W*|[,:;→—–)] ?|- |(?:also|always|must|should|to|then|please|(?<!(?:when|whenever|if) )you|and) )(?:(?:re-?)?(?:run|generate)|rebuild|update|bump|add|sync|mirror|reflect|register|verify|make sure|ensure)(?<!and run),
    (?:[→:]|must) ?§, (?:^\\W*|[,:;—–] ?|(?:with|via|use|call|execute) )§ ${WHEN},
    (?:must|should|needs? to) (?:also )?be (?:updated|mirrored|reflected|regenerated|accompanied), must (?:also )?(?:create|include|have|(?:ship|come) with),
    requires?, required, needs? an?, remember`,
  checking: `tests?, lint~, ~check~, verif~, validat~, ~build, restart~`,
  writing: `update~, ~generat~, ~gen, bump, add, sync, commit (?:the|it|them|both), create, mirror~`,
  demanding: `needs? an?, requir~`,
  companion: `changesets?, changelog, migrations?`,
  inStep: `(?:keep|keeps|kept|stay|stays|remain|be) [^.;]{0,80}(?:in sync|in step|aligned|alignment|identical|synchroni[sz]ed)(?! with (?!each other|one another|[^.;]{0,60}§)), lock-?step,
    must (?:match|mirror|be mirrored), (?:updat|chang|edit|bump)(?:e|ed)? [^.;]{0,60}(?:both §|§ together)`,
  governed: `(?:^\\W*|[,;] )(?:no|avoid) ${PLAIN}§${FORM} (?:in|inside|under) ¤,
    (?:never|do not|don'?t) forget ${words(4)}¤, (?:never|do not|don'?t|must not) (?![^.;¤]* without )[^.;:,(—–]{1,70} (?:in|inside|within) ¤,
    ^\\W*(?:${words(3)}(?:in|under) )?¤ (?:files? )?(?:never|(?:must|should) (?:not|never|stay|remain|only|always)), ^\\W*(?:in|inside|within|under) ¤[,:] ${words(3)}(?:${MUST}|do not|don'?t)`,
  notToUse: `${TO_ANYONE}${NEVER} ${USE}(?: or ${USE})? ${PLAIN}¤${OUTRIGHT},
    (?:^(?![^§:;(—]* (?:is|are) [^§:;(—]*[,] (?:never|no) )[^§]*(?:[^a-z §] ?|and )|^|(?:use|prefer|^\\W*(?:[a-z]+ )?(?:through|via)) [^.]{1,80}[,;(—] ?)(?:avoid|never|no) ${PLAIN}¤${OUTRIGHT},
    ${TO_ANYONE}(?:always )?use [^.;]{1,60}(?: instead of| rather than| over|[,(—] ?not) ${PLAIN}¤${OUTRIGHT},
    ^\\W*${PLAIN}¤${FORM} (?:is |are )?(?:strictly )?(?:forbidden|banned|prohibited|not allowed)${OUTRIGHT}`,
  disliked: `(?:${NEVER}|avoiding|avoids|over|instead of|rather than|zero|(?<! for [^.;]*)[,(—] ?not)(?: ${USE}| commit(?: code with)?)? (?:[a-z§ -]{1,25}(?:,? or|,|/) ){0,4}(?:(?:deep|long|stray|leftover|ad[ -]hoc|unchecked|unsafe) )?${PLAIN}¤`,
  construct: `["']any["'], (?<=(?:no|avoid|use|using|the|explicit) )any(?: types?(?! (?:of|from|that) )|(?=[.;]?$)), enums,
    print(?= statement), (?<=bare )except[:s]?, non-null assertions?, force[- ]unwrap(?:s|ping)?, inline styles, emojis?,
    em[- ]?dash(?:es)?, (?:wildcard|star|relative|in-?line|deferred) imports?, (?<=(?:import|alias).*)relative paths, default exports?, type (?:assertions|cast(?:s|ing)),
    (?:hard-?cod(?:e|ed|ing)|raw|arbitrary) (?:raw )?(?:hex(?: colou?rs?| values?| codes)?|colou?r(?:s| values| literals)),
    (?:hard-?coded|raw) tailwind (?:palette|colou?r(?:s| classes)),
    hard-?cod(?:e|ed|ing) (?:(?:user-(?:facing|visible)|ui|display|english) (?:strings|text)|strings(?=[.]?$| in jsx)|text),
    (?:silently )?swallow(?:ing)? (?:errors|exceptions)(?: silently)?, silent (?:failures?|catch(?:es)?), empty catch,
    (?:suppress|disabl|silenc)(?:e|ing)? (?:a )?(?:lint(?:er)?|type|eslint) (?:errors?|warnings?|rules?),
    todos, todo(?=/| comments), commented[- ]out code, barrel (?:files|exports), nested ternar(?:ies|y operators)`,
  habit: `type (?:hints|annotations)(?=(?: are| is)? (?:required|everywhere|throughout|(?:on|for) (?:all|every|public|function)))(?: required)?,
    (?<=(?:use|with|full|complete|include|explicit) )type (?:hints|annotations), (?<=(?:use|prefer) )absolute imports, imports (?:[a-z]+ ){0,3}at the top(?: of (?:the )?files?)?,
    (?<=comments[^.;:]{0,60} )(?:in english|english(?=[ -]only)), english(?=(?:[ -]only| for)[^.;:]{0,40} comments),
    explicit return types?(?: declarations)?(?: required)?, (?<=^|(?:use|prefer) )named exports(?! for),
    (?<=(?:must have|get|needs?|requires?) )docstrings, docstrings(?=[^.;]{0,20} required)`,
  noCondition: `(?:unless|except (?:when|where)|when(?:ever)?|where|if) (?:it is |it's )?(?:[a-z]+ly )?(?:necessary|needed|unavoidable|required|possible),
    (?:in|on|for) (?:(?:all|every|the|new|normal|final|public|exported|react|feature) )*(?:components?|ui|jsx|markup|views|code|function(?:s| signatures?)?|signatures|methods|apis),
    to (?:silence|bypass|suppress|hide)`,
  withReason: `(?:without|unless) [^.;]{0,30}(?:justif~|comment|reason|expla~|document~)`,
  narrowed: `¤(?:[^.,;:!|—–(→]|[,] (?:§|or )|\\(§\\))* (?:in|on|inside|within|for|from|at|to|when|where|if|without|unless|except|outside|across|between)(?! (?:in |of )?${EVERYWHERE}),
    ^\\W*(?:when|if|after|in|inside|on|for)(?! ${EVERYWHERE}) [^.;:]*¤, ^\\W*§ (?:is|are) .*¤`,
  longestFile: `${limitOn('(?:files?|modules?)')}, lines typical[,;] ¤ (?:lines )?max`,
  longestComponent: limitOn('components?'),
  longestFunction: limitOn('(?:functions?|methods?)'),
  oldMigrations: `${NEVER} (?:${EDIT}|rewrite)(?: or [a-z]+)? (?:an? |the )?(?:(?:already[ -])?(?:existing|applied|old|past|committed|released|shipped|merged) )?migrations?(?: files?)?(?! (?:by hand|manually|directly)),
    migrations (?:are|is) (?:append-only|immutable)`,
  noTopic: `${CHANGING}, ${MUST}, ${WHEN}, th[a-z]{2,3}, with~, from, into, also, only, files?, code, make, keep, before, forget`,
  forTests: `(?<!(?:except|outside|non|unless|in|ok|allowed|fine)(?: of| in| for)?[ -])test(?:s|ing)?, (?<!(?:except|ok|allowed|fine) )in tests?, specs, e2e, mock~`,
  heldByNext: `¤ (?:[a-z]+ ){0,2}(?:in|inside|within|under|of) (?:the )?§, ¤ \\(§`,
  inPassing: `(?:see|read|consult|follow|per|like|e\\.g\\.,?|such as|example:?|from|by|via|using|run|refer to|(?:described|documented|details) in) (?:the )?\\(?¤`,
};
