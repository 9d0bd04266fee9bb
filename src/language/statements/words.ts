// Words by which two wordings of one rule differ, in lower case. A path or a compound is not looked into.

function anyOf(spaced: string, chinese?: string): RegExp {
  return new RegExp(`(?<![\\wа-я./'-])(?:${spaced})(?![\\wа-я/'-]|\\.\\w)${chinese ? `|${chinese}` : ''}`, 'g');
}

export const NEGATIONS = anyOf(
  "under no circumstances|never|not|no|avoid|refrain from|cannot|(?:do|does|must|should|ca|wo)n'?t|instead of|rather than|вместо|а не|ни в коем случае|никогда|не|нельзя|запрещено|запрещается|избегай(?:те)?",
  '而不是|而非|禁止|严禁|切勿|[请請]勿|嚴禁|避免|[绝絕]不|不(?![同断仅过少错足])(?:要|得|能|可以|可|应该|应|许|准|允许)?|(?<![\\u4E00-\\u9FFF])[别勿]',
);

/** It reads as a negation or as a word of the rule, but only urges what follows. */
export const URGING = anyOf(
  "(?:do not|don't|never) forget to|не (?:забывай|забудь)(?:те)?|^(?:important|note|warning|remember|важно|внимание)(?=[:!,])",
  '(?:别|不要)忘[了记]?|千万(?=[不别要])|^(?:重要|注意)(?=[:：])',
);

/** "Pushing to main is forbidden" is "never push to main". */
export const ENDS_FORBIDDING = /^([^,;:]+?) (?:(?:is|are) (?:forbidden|prohibited|not allowed)|нельзя|запрещено)[.!]?$/;

export const PADDING = anyOf(
  'make sure (?:to|you|that)|be sure to|remember to|a|an|the|always|ever|please|must|should|shall|do|does|is|are|be|you|your|we|our|' +
    'всегда|обязательно|пожалуйста|нужно|надо|необходимо|следует|должн[аоы]|должен',
  '必须|务必|一定要|应该|应当|总是|始终|永远|记得|需要|一律|一下|(?<![按所无必供])需(?![求])|[请請](?!求)|[要的了都]',
);

export const SYNONYMS: readonly [RegExp, string][] = [
  [anyOf('modif(?:y|ies|ied|ying)|chang(?:e|es|ed|ing)|touch(?:es|ed|ing)?|alter(?:s|ed|ing)?'), 'edit'],
  [anyOf('remov(?:e|es|ed|ing)'), 'delete'],
  [anyOf('execut(?:e|es|ed|ing)'), 'run'],
  [anyOf('hand-edit'), 'manually edit'],
  [anyOf('by hand'), 'manually'],
  [anyOf('written'), 'write'],
  [anyOf('documentation'), 'docs'],
  [anyOf('repositor(?:y|ies)'), 'repo'],
  [anyOf('configurations?'), 'config'],
  [anyOf('directory|directories'), 'folder'],
  [anyOf('pull requests?|prs'), 'pr'],
  [anyOf('whenever|if'), 'when'],
  [anyOf('prior to'), 'before'],
  [
    anyOf('(?:редактир(?:овать|уй(?:те)?)|(?:из)?меня(?:ть|й(?:те)?)|прав(?:ить|ь(?:те)?)|трога(?:ть|й(?:те)?))'),
    'править',
  ],
  [anyOf('выполня(?:ть|й(?:те)?)|запуст(?:ить|и(?:те)?)'), 'запускать'],
  [anyOf('правк[аиеу]|редактировани[еяи]'), 'изменения'],
  [anyOf('коммит(?:ить|ьте|ь)'), 'коммит'],
  [anyOf('руками'), 'вручную'],
  [/改动|更改|编辑|变更/g, '修改'],
  [/移除|删掉/g, '删除'],
  [/执行|跑/g, '运行'],
  [/[之以]前/g, '前'],
  [/[之以]后/g, '后'],
  [/(?<![\u4E00-\u9FFF])用(?![户例于途法])/g, '使用'],
  [/完(?![成整全善毕])(?=[^，。]{0,12}后)/g, ''],
  [/手工/g, '手动'],
  [/制表符/g, ' tab '],
  [/(?<![存所现正])在(?=[^，。]{1,12}[前后时])/g, ''],
];

/** As `gistOf` leaves them. They tell two rules apart, but say nothing of what either is about. */
export const FUNCTION_WORDS: ReadonlySet<string> = new Set(
  `to of in on at by for from with into and or but it its this that thes thos as if when befor after so then than they them their
  al any each every only also can wil has hav us her ther ? under over out keep fil manually directly файл вручн 文件 手动 直接 均
  в во на с со к по для из от о об и или но а что это при у же все если когд
  перед посл тольк использ 在 和 与 或 并 把 将 对 是 有 前 后 时 若 如果 中 里 到 用 使用 再 先 就 也 还 过 完 所有 每次 进行`.split(
    /\s+/,
  ),
);

/** As `gistOf` leaves them. What follows one is one choice among several. */
export const BEFORE_A_CHOICE: ReadonlySet<string> = new Set('us prefer with in использ на в 使用 用 以'.split(' '));
