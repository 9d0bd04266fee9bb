// Where a statement holds: throughout its file, or only under its heading or lead-in.
import { listsProhibitions } from '../prohibition.js';
import { parentsOf, sectionsAbove, type Statement } from './statements.js';

const GENERAL_WORDS = new Set(
  `rule convention guideline guidance instruction principle standard practice note gotcha pitfall lesson learned reminder
  constraint requirement tip command general important critical core key basic common other more additional misc
  miscellaneous best project repository repo agent ai assistant code coding development style behavior behaviour
  communication do always must follow keep mind in these the following this and for of to you please here are some
  правила правило общие основные важные важно прочее принципы требования инструкции соглашения заметки команды стиль
  кода проекта разработки для агента агентов всегда и`.split(/\s+/),
);
const GENERAL_CHINESE =
  /规则|规范|原则|要求|约定|准则|须知|注意事项|命令|通用|基本|核心|重要|常用|其他|项目|开发|代码|编码|风格|必须|遵守|以下|[请与和的一二三四五六七八九十]/g;
const LONGEST_TITLE = 60;

/** Whether a heading or lead-in, such as "General rules" or "Never", leaves what is under it true of the whole project. */
export function isGeneralTitle(title: string): boolean {
  if (title.length > LONGEST_TITLE) return false;
  const words =
    title
      .toLowerCase()
      .replace(GENERAL_CHINESE, ' ')
      .replace(/['’]s\b/g, '')
      .match(/[\p{L}`]+/gu) ?? [];
  return (
    words.every((word) => GENERAL_WORDS.has(word) || GENERAL_WORDS.has(word.replace(/s$/, ''))) ||
    listsProhibitions(title)
  );
}

/** Innermost first, without the document's title. */
export function headingsOver({ section }: Statement): string[] {
  return sectionsAbove(section)
    .filter(({ isTitle }) => !isTitle)
    .map(({ title }) => title);
}

/** Whether an item or a lead-in above it, such as "On Windows:", narrows it. */
export function isConditional(statement: Statement): boolean {
  return !parentsOf(statement).every(({ text }) => isGeneralTitle(text));
}

export function holdsThroughout(statement: Statement): boolean {
  return !isConditional(statement) && headingsOver(statement).every(isGeneralTitle);
}
