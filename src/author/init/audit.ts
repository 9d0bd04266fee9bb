// Runs the rules over what is now there, and answers four questions about the instructions.
import { PRESETS, RULES } from '../../../rules/index.js';
import type { FullFinding, Report } from '../../check/finding.js';
import { inspect } from '../../check/inspect.js';
import { type Config, resolveConfig } from '../../config/config.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';

export interface Verdict {
  name: string;
  passed: boolean;
  findings: FullFinding[];
}

export interface Audit {
  /** None where there are no instructions to judge. */
  verdicts: Verdict[];
  /** What `check` now reports. */
  report: Report;
}

const QUESTIONS = ['length', 'real commands', 'no filler', 'prohibitions'] as const;

/** Each question is answered even where the config turns its rules off, so that "pass" always means that they ran. */
export async function audit(snapshot: Snapshot, config: Config): Promise<Audit> {
  const off = RULES.flatMap(({ id, audit }) => (audit ? [id] : [])).filter(
    (id) => config.settingsFor('').rules[id] === 'off',
  );
  const rules = { ...config.written.rules, ...Object.fromEntries(off.map((id) => [id, 'warn' as const])) };
  const report = await inspect(snapshot, {
    config: resolveConfig({ ...config.written, rules }, config.source, PRESETS),
  });
  const verdicts = (report.files.length > 0 ? QUESTIONS : []).map((name) => {
    const findings = report.findings.filter(
      ({ rule, onlyIfNew }) => !onlyIfNew && RULES.some(({ id, audit }) => id === rule && audit === name),
    );
    return { name, passed: findings.length === 0, findings };
  });
  const counts = ({ rule, file }: FullFinding): boolean => config.settingsFor(file).rules[rule] !== 'off';
  return { verdicts, report: { ...report, findings: report.findings.filter(counts) } };
}
