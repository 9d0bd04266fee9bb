// Decides on a lesson for an instruction file.
import { LINE_CAP } from '../../../rules/index.js';
import { cutsIn } from '../../check/cuts.js';
import { inspect } from '../../check/inspect.js';
import type { Subject } from '../../check/run.js';
import type { InstructionFile } from '../../instructions/discover.js';
import { type Document, parseMarkdown } from '../../markdown/document.js';
import { rulesTitleFor } from '../../language/alphabets.js';
import { isProhibition, prohibitionOver } from '../../language/prohibition.js';
import { type Statement, statementsOf } from '../../language/statements/statements.js';
import { applyEdits, type Edit } from '../../text/edits.js';
import { GuardError } from '../../text/errors.js';
import { countOwnLines } from '../../markdown/generated.js';
import { locator, splitLines } from '../../text/lines.js';
import { relatedRules, verdictOn } from './compare.js';
import { rulesInForce } from './files.js';
import { addSection, addToSection } from './insert.js';
import type { Decision, KnownRule, LearnRequest, LearnResult, Objection } from './result.js';
import { fittingSection, openSections, sectionNamed } from './section.js';
import { capObjections, claimObjections, refuses } from './vet.js';
import { lostFrom, notOneLine } from './wording.js';

interface Placement {
  edit: Edit;
  old?: KnownRule;
  created?: 'section';
}

export async function decideForInstructions(
  subject: Subject,
  file: InstructionFile,
  request: LearnRequest,
): Promise<Decision> {
  const { lesson, replace } = request;
  const document = parseMarkdown(file.text);
  const room = subject.config.settingsFor(file.path).maxLines - countOwnLines(file.text);
  const { edit, old, created } =
    replace === undefined
      ? addition(document, request, room)
      : replacement(file.path, document, { ...request, replace });
  const draft = { ...file, text: applyEdits(file.text, [edit]) };
  const start = edit.start + edit.text.lastIndexOf(lesson);
  const written = statementsOf(parseMarkdown(draft.text)).find(({ span }) => span.start <= start && start < span.end);
  if (!written || written.span.end < start + lesson.length || (!old && written.span.start < start)) {
    const cause = `would not read as one rule in ${file.path}: it starts with a Markdown mark, or a block above it is left open`;
    return { outcome: 'refused', objections: [notOneLine(cause)] };
  }

  const claims = await claimObjections(subject, draft, { start, end: start + lesson.length });
  if (refuses(claims)) return { outcome: 'refused', objections: claims };
  const others = rulesInForce(subject, file).filter((rule) => rule.file !== old?.file || rule.line !== old.line);
  const related = relatedRules(lesson, others);
  const verdict = verdictOn(request, related, old);
  if (verdict) return verdict;

  const objections = [...claims, ...readsAsBan(written), ...(await capObjections(subject, file, draft))];
  if (refuses(objections)) {
    const isFull = objections.some(({ rule }) => rule === LINE_CAP);
    return { outcome: 'refused', objections, cuts: isFull ? await cutsFor(subject, file) : [] };
  }
  return {
    outcome: old ? 'replaced' : 'added',
    text: draft.text,
    line: locator(draft.text)(start).line,
    section: written.section.title || undefined,
    created,
    replaced: old && { ...old, lost: lostFrom(old.text, lesson) },
    related,
    objections,
    copies: file.copies,
  };
}

/** Only a warning, since such a list rightly has items like "Push to main". */
function readsAsBan(lesson: Statement): Objection[] {
  const title = prohibitionOver(lesson);
  if (title === undefined || isProhibition(lesson.text)) return [];
  const hint = 'If it is a thing to do, move it to another section.';
  return [{ rule: 'section', severity: 'warn', message: `Under "${title}", the lesson reads as a prohibition.`, hint }];
}

function addition(document: Document, { lesson, section: name }: LearnRequest, room: number): Placement {
  // With one line left there is none for a new heading.
  const lastResort = room === 1 ? openSections(document, lesson).at(-1) : undefined;
  const section = name === undefined ? (fittingSection(document, lesson) ?? lastResort) : sectionNamed(document, name);
  if (section && document.text.trim() !== '') return { edit: addToSection(document, section, lesson) };
  return {
    edit: addSection(document, name ?? rulesTitleFor(document.text.trim() || lesson), lesson),
    created: 'section',
  };
}

function replacement(
  file: string,
  document: Document,
  { lesson, replace }: LearnRequest & { replace: number },
): Placement {
  const locate = locator(document.text);
  const old = statementsOf(document).find(
    ({ span }) => locate(span.start).line <= replace && replace <= locate(span.end).line,
  );
  if (!old) {
    throw new GuardError(`Line ${replace} of ${file} holds no rule.`, {
      hint: 'Give --replace the line of a list item or a paragraph.',
    });
  }
  return { edit: { ...old.span, text: lesson }, old: { file, line: locate(old.span.start).line, text: old.text } };
}

async function cutsFor({ snapshot, config }: Subject, file: InstructionFile): Promise<LearnResult['cuts']> {
  const { findings } = await inspect(snapshot, { config, only: [file.path] });
  const lines = splitLines(file.text);
  const openingOf = (line: number, lastLine: number): string =>
    lines.slice(line - 1, lastLine).find((each) => !/^\s*(?:```|~~~)/.test(each)) ?? '';
  return cutsIn(file, findings).map((cut) => ({ ...cut, text: openingOf(cut.line, cut.lastLine).trim() }));
}
