import { beforeAll, expect, test } from 'vitest';
import { taskCallsOf, verdictOn } from '../../src/runners/resolve.js';
import { readCalls } from '../../src/shell/calls.js';
import { Project } from './project.js';

/** Declares a test for each line: `expected` holds the lines by their verdict, and under `none` those that name no task. */
export function testVerdicts(files, expected, folder = '') {
  let snapshot;
  beforeAll(() => void (snapshot = Project.staged(files).snapshot()));
  const cases = Object.entries(expected).flatMap(([status, lines]) => lines.map((line) => [line, status]));
  test.each(cases)('%s: %s', (line, status) => {
    const statuses = new Set(resolveLine(snapshot, line, folder).map(({ verdict }) => verdict.status));
    expect([...statuses]).toEqual(status === 'none' ? [] : [status]);
  });
}

/** The tasks that a shell line names when it is started in `folder`, each with its verdict. */
export function resolveLine(snapshot, line, folder = '') {
  return readCalls(line)
    .flatMap((call) => taskCallsOf(snapshot, call, { starts: [folder], isCertain: true }))
    .map((each) => ({ runner: each.runner, task: each.request.task, verdict: verdictOn(snapshot, each) }));
}
