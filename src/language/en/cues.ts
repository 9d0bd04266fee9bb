import type { Cues } from '../cue-lists.js';

export const cues: Partial<Cues> = {
  // Grammar
  conjunction: `and, or`,
  article: `the, an?`,
  none: `no(?= )`,
  means: `with, via, using, by running`,
  successor: `to, by, with`,
  supposing: `if, when(?:ever)?, unless`,
  backReference: `it, this, that, which, there, no such`,
  following: `these, following`,

  // Paths
  handling: `edit(?:s|ing|ed)?, modif(?:y|ying|ied), chang(?:e|es|ing), touch(?:ing)?, alter, updat(?:e|ing),
    delet(?:e|ing), remov(?:e|ing), renam(?:e|ing), move, rewrite, overwrite, reformat`,
  making: `creat(?:e|es|ed|ing), generat(?:e|es|ed|ing), produc(?:e|es|ing), writ(?:e|es|ing), emits?, outputs?,
    makes?, add an?, adds, scaffolds?, drafts?, new, named, called, name it, call it, becomes?`,
  target: `(?:generat(?:e|es|ed)|writ(?:e|es|ten)|sav(?:e|es|ed)|outputs?|emit(?:s|ted)?|cop(?:y|ies|ied)|download(?:s|ed)?|install(?:s|ed)?|export(?:s|ed)?|built|builds?|compil(?:es|ed)|cached|created?|extract(?:s|ed)?|clon(?:e|ed)|renam(?:e|ed)|persist(?:s|ed)?|logs?|logged|dump(?:s|ed)?)(?: [^ ]+){0,5} (?:to|into|as|at|under|in)`,
  local: `git-?ignored, untracked, not (?:tracked|committed|checked in), ignored by git, at run ?time,
    optional(?:ly)?, created (?:on|when|if), (?:if|once) created, per-(?:user|developer|machine)`,
  generated: `auto-?(?:generated|created), (?:is|are|gets?) (?:generated|created|written|produced),
    (?:generated|created) by`,
  outputs: `generates?, produces?, creates?, writes?, emits?, outputs?, artifacts`,
  elsewhere: `(?:that|their|its own) (?:repo|repository|project), (?:ported|published|mirrored|synced) to`,
  past: `^[^a-z\\u0400-\\u04ff§]*(?:added|updated|fixed|moved|migrated|refactored|implemented|created|introduced|extracted|merged|switched) (?!by|in |at |on |when|files?|code),
    (?:was|were|(?:has|have|had) been)(?: [a-z]+ly)? (?:based|completed|done|ported|copied|derived|taken|extracted|split),
    originally`,
  history: `change ?log(?= ?(?:$|[(（])), (?:recent|latest) (?:changes|updates),
    (?:change|version|revision|update) history`,
  otherName: `branch(?:es)?, prefix(?:es)?, labels?, scopes?, imports?, alias(?:es)?, namespaces?, routes?,
    endpoints?, urls?, topics?, tags?, methods?, rules?, buckets?, images?, models?, naming, file ?names?,
    suffix(?:es)?, conventions?`,
  pointing: `see, read, consult, follow, refer to, check, (?:documented|described|defined|details|lives?|are|is) in`,
  folderBefore: `folder, directory`,
  folderAfter: `folder, directory, dir`,
};
