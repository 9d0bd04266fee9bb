import { RULES } from '../../rules/index.js';
import type { RenderedFinding, RenderedReport } from '../check/finding.js';
import { VERSION } from '../text/version.js';
import { printableLines } from '../text/wording.js';

const LEVELS = { error: 'error', warn: 'warning', off: 'error' } as const;

/** A SARIF 2.1.0 log of one run, with every property that GitHub's code scanning marks as required. */
export function sarifLog({ findings }: RenderedReport): object {
  const rules = RULES.map(({ id, level, summary }) => ({
    id,
    shortDescription: { text: summary },
    fullDescription: { text: summary },
    help: {
      text: `${summary} Each result gives its own cause. To change the rule's level, set "${id}" under "rules" in the config.`,
    },
    defaultConfiguration: { enabled: level !== 'off', level: LEVELS[level] },
  }));
  const fingerprints = fingerprintsOf(findings);
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'agents-guard', version: VERSION, rules } },
        columnKind: 'utf16CodeUnits',
        results: findings.map((finding, index) => ({
          ...resultOf(finding),
          partialFingerprints: { primaryLocationLineHash: fingerprints[index] },
        })),
      },
    ],
  };
}

function resultOf({ rule, severity, file, line, column, length, message, hint }: RenderedFinding): object {
  const region = { startLine: line, startColumn: column, endLine: line, endColumn: column + length };
  const artifactLocation = { uri: file.split('/').map(encodeURIComponent).join('/'), uriBaseId: '%SRCROOT%' };
  return {
    ruleId: rule,
    ruleIndex: RULES.findIndex(({ id }) => id === rule),
    level: LEVELS[severity],
    message: { text: literal([message, hint].filter(Boolean).join('\n')) },
    locations: [{ physicalLocation: { artifactLocation, region } }],
  };
}

/** They hold no line number, so an alert stays the same when its line moves. Repeats are numbered, as GitHub's are. */
export function fingerprintsOf(findings: readonly RenderedFinding[]): string[] {
  // Loaded late: it would take a twentieth of a quick `check` in any format.
  const { createHash } = process.getBuiltinModule('node:crypto');
  const counts = new Map<string, number>();
  return findings.map(({ rule, file, identity }) => {
    const hash = createHash('sha256')
      .update(JSON.stringify([rule, file, identity]))
      .digest('hex')
      .slice(0, 16);
    const occurrence = (counts.get(hash) ?? 0) + 1;
    counts.set(hash, occurrence);
    return `${hash}:${occurrence}`;
  });
}

/** Even in a plain SARIF message, `{0}` is a placeholder and `[text](target)` is a link. */
function literal(text: string): string {
  const doubled = printableLines(text).replace(/[{}]/g, '$&$&');
  return doubled.includes('](') ? doubled.replace(/[\\[\]]/g, '\\$&') : doubled;
}
