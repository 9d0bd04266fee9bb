import type { CheckRun, VerifyResult } from '../knowledge/verify.js';
import type { Invocation } from '../text/hint.js';
import { count, listed, printable } from '../text/wording.js';
import { aside } from './notes.js';
import type { Style } from './style.js';

const LABELS: Record<CheckRun['status'], string> = {
  passed: 'passed',
  failed: 'failed',
  'timed-out': 'timed out',
  interrupted: 'stopped',
  'not-run': 'not run',
};
const LABEL_WIDTH = 9;

/** `$ npm test  (totals)`, before the check's own output. */
export function checkHeading({ run, why }: CheckRun, style: Style): string {
  return `${style.bold(`$ ${printable(run)}`)}${aside(why, style)}`;
}

export function outcomeLine({ run, status, exitCode, seconds }: CheckRun, style: Style): string {
  const paint = status === 'passed' ? style.green : status === 'not-run' ? style.dim : style.red;
  const details = [
    status === 'failed' && (exitCode === null ? 'ended by a signal' : `exit ${exitCode}`),
    seconds !== undefined && `${seconds.toFixed(1)} s`,
    status === 'timed-out' && '--timeout allows more',
  ].filter(Boolean);
  return `${paint(LABELS[status].padEnd(LABEL_WIDTH))}  ${printable(run)}${aside(details.join(', '), style)}`;
}

export function unmetLines({ requires }: VerifyResult, style: Style): string[] {
  return requires.map(
    ({ also, why }) =>
      `${style.red('unmet'.padEnd(LABEL_WIDTH))}  ${printable(also.join(' or '))} must change too${aside(why, style)}`,
  );
}

export function verdictLine(
  { map, paths, checks, requires }: VerifyResult,
  dryRun: boolean,
  invocation: Invocation,
): string {
  if (map === null)
    return `agents-guard: there is no map, so no check to run. Start one with \`${invocation()} init\`.`;
  if (paths.length === 0) return 'agents-guard: no file has changed, so there is no check to run.';
  const passed = checks.filter(({ status }) => status === 'passed').length;
  const total = count(checks.length, 'check');
  const ran = dryRun ? `${total} would run` : `${passed} of ${total} passed`;
  const ofChecks = checks.length > 0 ? ran : `the map lists no check for ${printable(listed(paths))}`;
  const unmet =
    requires.length > 0 ? `; ${count(requires.length, 'required change is', 'required changes are')} missing` : '';
  return `agents-guard: ${ofChecks}${unmet}.`;
}
