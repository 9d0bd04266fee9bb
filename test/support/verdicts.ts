import { beforeAll, expect, test } from 'vitest';
import { resolveLine } from '../../src/runners/resolve.js';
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
