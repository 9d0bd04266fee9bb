import type { Cues } from '../cue-lists.js';

export const cues: Partial<Cues> = {
  // Grammar
  conjunction: `и, или`,
  backReference: `он~, так~, эт~`,
  following: `следующ~`,

  // Paths
  handling: `редакт~, меня~, измен~, прав~, трога~, удал~`,
  making: `созда~, генерир~, сгенерир~, нов(?:ый|ую|ое)`,
  target: `(?:сохран|запис|скопир)~(?: [^ ]+){0,3} в`,
  local: `необязательн~`,
  generated: `генерируется, созда[её]тся`,
  outputs: `созда~, генерир~`,
  history: `история изменений`,
  otherName: `ветк~, префикс~`,
  pointing: `см\\., читай~`,
  folderBefore: `папк~, каталог~, директори~`,

  // Versions, ports and limits
  versionWord: `верси[яиюей]+`,
  orLater: `(?:и|или) (?:выше|новее)`,
  requiring: `требу~, нуж[ен]~, использу~, минимум, (?:написан|работа)~ на`,
  versionCondition: `в, на, для, если, начиная с, до, после`,
  ofRelease: `(?:и|или) (?:ниже|старше)`,
  otherTime: `был[аои]?, раньше, ранее, перешли, обновили`,
  port: `порт[аеуы]?`,
  limit: `максим~, миним~, лимит~, таймаут~, по умолчанию, не более`,
  lineWidth: `(?:длин|ширин)~ строк~`,
};
