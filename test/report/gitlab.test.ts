import { expect, test } from 'vitest';
import { Project } from '../support/project.js';
import { AGENTS, SHOP } from '../support/shop.js';

const FAULTS = '- Run `make coffee`.\n- Write clean, maintainable code.\n- At night, run `make coffee` too.\n';

function reportOf(files) {
  const { code, stdout } = Project.committed({ ...SHOP, ...files }).guard('check', '--format', 'gitlab');
  return { code, issues: JSON.parse(stdout) };
}

test('with no finding, the report is an empty list', () => {
  expect(reportOf({})).toEqual({ code: 0, issues: [] });
});

test('each finding has the fields that GitLab reads, and a fingerprint of its own that outlives a move', () => {
  const { code, issues } = reportOf({ 'src/cart/AGENTS.md': FAULTS });
  expect([code, issues.length]).toEqual([1, 3]);
  expect(issues[0]).toEqual({
    description: expect.stringMatching(/^[^\n]*"coffee"[^\n]*$/),
    check_name: 'unknown-command',
    fingerprint: expect.any(String),
    severity: 'major',
    location: { path: 'src/cart/AGENTS.md', lines: { begin: 1 } },
  });
  const fingerprints = issues.map(({ fingerprint }) => fingerprint);
  expect(new Set(fingerprints).size).toBe(3);
  const moved = reportOf({ 'src/cart/AGENTS.md': `- Dates are in UTC.\n${FAULTS}` });
  expect(moved.issues.map(({ fingerprint }) => fingerprint)).toEqual(fingerprints);
});

test('a warning is minor', () => {
  const { issues } = reportOf({ 'AGENTS.md': AGENTS + FAULTS, '.agentsrc': { rules: { 'no-filler': 'warn' } } });
  expect(issues.find(({ check_name }) => check_name === 'no-filler').severity).toBe('minor');
});
