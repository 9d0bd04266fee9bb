// Words that say whether a path is meant to be there, in English, Chinese and Russian. They add to stance-cues.ts.

const EDGE = '(?:(?<![a-zа-яё])|(?![a-zа-яё]))';
const anyOf = (words: string): string =>
  `${EDGE}(?:${words.split(/,\s+/).join('|').replaceAll('~', '[а-яё]*')})${EDGE}`;
/** Articles, a few words that describe the thing, and the rest of a list. */
const UP_TO_IT = String.raw`[ :：]*(?:(?!(?:in|to|under|from|on|with|for|of|by|within|inside|using|via|в|из) )[^ ,，。§在到于]{1,14} ?){0,3}(?:§(?:[ ,，、/]|and|or|[и和或])*)*$`;

const HANDLING = anyOf(`edit(?:s|ing|ed)?, modif(?:y|ying|ied), chang(?:e|es|ing), touch(?:ing)?, alter, updat(?:e|ing),
  delet(?:e|ing), remov(?:e|ing), renam(?:e|ing), move, rewrite, overwrite, reformat,
  编辑, 修改, 改动, 更改, 删除, редакт~, меня~, измен~, прав~, трога~, удал~`);

const SOURCES = {
  /** What one is told not to do only to a thing that exists. */
  handling: HANDLING,
  /** Anywhere in the sentence: "it is generated, so do not edit it". */
  handsOff: `${anyOf("never, not, [a-z]+n't, no, 不要, 不得, 禁止, 勿, не, нельзя")}[^§,;，；]{0,24}${HANDLING}`,
  /** The thing is made by the reader or by a program, so it need not be there yet. */
  making: `${anyOf(`creat(?:e|es|ed|ing), generat(?:e|es|ed|ing), produc(?:e|es|ing), writ(?:e|es|ing), emits?, outputs?,
    makes?, add an?, adds, scaffolds?, drafts?, new, named, called, name it, call it, becomes?,
    创建, 新建, 生成, 输出, 新增, 实现, 命名为, созда~, генерир~, сгенерир~, нов(?:ый|ую|ое)`)}${UP_TO_IT}`,
  /** The same, of the place that something is put. */
  target: `${anyOf(`(?:generat(?:e|es|ed)|writ(?:e|es|ten)|sav(?:e|es|ed)|outputs?|emit(?:s|ted)?|cop(?:y|ies|ied)|download(?:s|ed)?|install(?:s|ed)?|export(?:s|ed)?|built|builds?|compil(?:es|ed)|cached|created?|extract(?:s|ed)?|clon(?:e|ed)|renam(?:e|ed)|persist(?:s|ed)?|logs?|logged|dump(?:s|ed)?)(?: [^ ]+){0,5} (?:to|into|as|at|under|in),
    输出到, 保存[到在为至], 写入到?, 生成[到在于], 复制[到为], (?:сохран|запис|скопир)~(?: [^ ]+){0,3} в`)}(?: the| an?)?[ :：]*(?:§(?:[ ,，、/]|and|or)*)*$`,
  /** Anywhere in the sentence: the thing is made on each machine, or need not be there. */
  local:
    anyOf(`git-?ignored, untracked, not (?:tracked|committed|checked in), ignored by git, at run ?time, optional(?:ly)?,
    created (?:on|when|if), (?:if|once) created, per-(?:user|developer|machine), 运行时, 可选, 不提交, необязательн~`),
  /** Anywhere in the sentence: a program writes the thing, which may be committed or not. */
  generated:
    anyOf(`auto-?(?:generated|created), (?:is|are|gets?) (?:generated|created|written|produced), (?:generated|created) by,
    自动生成, 自动创建, генерируется, созда[её]тся`),
  /** As the line before a list, it says that the items are what a program or the reader makes. */
  outputs: anyOf(
    `generates?, produces?, creates?, writes?, emits?, outputs?, artifacts, 生成, 输出, 创建, 产物, созда~, генерир~`,
  ),
  /** Anywhere in the sentence: the thing may be in another repository. */
  elsewhere: anyOf(
    '(?:that|their|its own) (?:repo|repository|project), (?:ported|published|mirrored|synced) to, 该仓库',
  ),
  /** Before the thing in its sentence: it tells of work that was done. */
  past: `^[^a-zа-яё§]*(?:added|updated|fixed|moved|migrated|refactored|implemented|created|introduced|extracted|merged|switched) (?!by|in |at |on |when|files?|code)|${anyOf(
    '(?:was|were|(?:has|have|had) been)(?: [a-z]+ly)? (?:based|completed|done|ported|copied|derived|taken|extracted|split), originally',
  )}`,
  /** As a heading, it says the same of all under it. */
  history: anyOf(`change ?log(?= ?(?:$|[(（])), (?:recent|latest) (?:changes|updates),
    (?:change|version|revision|update) history, 变更记录, 更新日志, 更新记录, история изменений`),
  /** The clause is about names that only look like paths. */
  otherName:
    anyOf(`branch(?:es)?, prefix(?:es)?, labels?, scopes?, imports?, alias(?:es)?, namespaces?, routes?, endpoints?,
    urls?, topics?, tags?, methods?, rules?, buckets?, images?, models?, naming, file ?names?, suffix(?:es)?, conventions?, 分支, 前缀, 路由, 命名, ветк~, префикс~`),
  /** The reader is sent to the thing. */
  pointing: `${anyOf('see, read, consult, follow, refer to, check, (?:documented|described|defined|details|lives?|are|is) in, 见, 参考, 阅读, 查阅, см\\., читай~')}${UP_TO_IT}`,
  folderWord: `^ ?${anyOf('folder, directory, dir, 目录, 文件夹')}|${anyOf('folder, directory, 目录, папк~, каталог~, директори~')} $`,
};

const patterns = new Map<string, RegExp>();

/** Each pattern is built when it is first needed. */
export function saysOfPath(text: string, cue: keyof typeof SOURCES): boolean {
  if (!patterns.has(cue)) patterns.set(cue, new RegExp(SOURCES[cue], 'i'));
  return patterns.get(cue)?.test(text) ?? false;
}
