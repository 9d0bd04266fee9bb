import { RULES } from '../../rules/index.js';
import type { FullFinding, Report } from '../check/finding.js';
import { VERSION } from '../text/version.js';
import { printableLines } from '../text/wording.js';

const LEVELS = { error: 'error', warn: 'warning', off: 'error' } as const;

/** A SARIF 2.1.0 log of one run. */
export function sarifLog({ findings }: Report): object {
  const rules = RULES.map(({ id, level, summary }) => ({
    id,
    shortDescription: { text: summary },
    defaultConfiguration: { enabled: level !== 'off', level: LEVELS[level] },
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'agents-guard', version: VERSION, rules } },
        columnKind: 'utf16CodeUnits',
        results: findings.map(resultOf),
      },
    ],
  };
}

function resultOf({ rule, severity, file, line, column, length, message, hint }: FullFinding): object {
  const region = { startLine: line, startColumn: column, ...(length > 0 && { endColumn: column + length }) };
  const artifactLocation = { uri: file.split('/').map(encodeURIComponent).join('/'), uriBaseId: '%SRCROOT%' };
  return {
    ruleId: rule,
    ruleIndex: RULES.findIndex(({ id }) => id === rule),
    level: LEVELS[severity],
    message: { text: literal([message, hint].filter(Boolean).join('\n')) },
    locations: [{ physicalLocation: { artifactLocation, region } }],
  };
}

/** Even in a plain SARIF message, `{0}` is a placeholder and `[text](target)` is a link. */
function literal(text: string): string {
  const doubled = printableLines(text).replace(/[{}]/g, '$&$&');
  return doubled.includes('](') ? doubled.replace(/[\\[\]]/g, '\\$&') : doubled;
}
