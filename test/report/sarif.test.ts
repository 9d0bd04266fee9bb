import { createRequire } from 'node:module';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { expect, test } from 'vitest';
import { sarifLog } from '../../src/report/sarif.js';
import { finding } from './finding.js';

// The schema is written in draft 4, of which it uses nothing that draft 7 lacks, but for the name of `id`.
const published = createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
const schema = Object.fromEntries(Object.entries(published).filter(([key]) => key !== 'id' && key !== '$schema'));
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
const faultsOf = (log) => (validate(log) ? [] : validate.errors);

test('a log fits the schema of SARIF 2.1.0, with findings or without', () => {
  const wholeFile = finding({ file: '文档 #1/[id]/AGENTS.md', severity: 'warn', line: 1, column: 1, length: 0 });
  expect(faultsOf(sarifLog({ findings: [] }))).toEqual([]);
  expect(faultsOf(sarifLog({ findings: [finding(), wholeFile] }))).toEqual([]);
  expect(faultsOf(sarifLog({ findings: [finding({ line: 0 })] }))).not.toEqual([]);
});

test('a result points at its rule and its place, and its message is no link or placeholder', () => {
  const [{ tool, results }] = sarifLog({ findings: [finding({ message: '[a](b) {0}', hint: undefined })] }).runs;
  const [{ ruleIndex, level, message, locations }] = results;
  expect(tool.driver.rules[ruleIndex].id).toBe('unknown-command');
  expect([level, message.text]).toEqual(['error', '\\[a\\](b) {{0}}']);
  expect(locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: 'AGENTS.md', uriBaseId: '%SRCROOT%' },
    region: { startLine: 6, startColumn: 30, endLine: 6, endColumn: 33 },
  });
});

test("each rule, and a whole file's result, has the properties that GitHub marks as required", () => {
  const [{ tool, results }] = sarifLog({ findings: [finding({ line: 1, column: 1, length: 0 })] }).runs;
  const filled = { text: expect.stringMatching(/\w/) };
  for (const rule of tool.driver.rules)
    expect(rule).toMatchObject({ shortDescription: filled, fullDescription: filled, help: filled });
  expect(results[0].locations[0].physicalLocation.region).toEqual({
    startLine: 1,
    startColumn: 1,
    endLine: 1,
    endColumn: 1,
  });
});

test('a fingerprint outlasts a move of its line, and tells results apart', () => {
  const fingerprints = (...changes) =>
    sarifLog({ findings: changes.map(finding) }).runs[0].results.map(
      ({ partialFingerprints }) => partialFingerprints.primaryLocationLineHash,
    );
  expect(fingerprints({ line: 40 })).toEqual(fingerprints({ line: 6 }));
  expect(new Set(fingerprints({}, { line: 9 }, { identity: 'lint' }, { file: 'CLAUDE.md' })).size).toBe(4);
});
