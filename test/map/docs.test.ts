import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT, Project } from '../support/project.js';

test('the map in the docs is right for the repository that it describes, and is checked against it', async () => {
  const [, map] = /```jsonc\n([^]*?)```/.exec(fs.readFileSync(path.join(PACKAGE_ROOT, 'docs/map.md'), 'utf8'));
  const project = Project.committed({
    '.agents/map.json': map,
    'package.json': { scripts: { test: 'vitest' } },
    'api/schema.graphql': '',
    'db/orders.sql': '',
    'src/billing/charge.ts': 'export const charge = (amountCents) => amountCents;\n',
    'src/generated/types.ts': '',
  });
  expect(await project.findings()).toEqual([]);
  const findings = await project.write({ 'src/billing/charge.ts': 'export const euros = 1;\n' }).findings();
  expect(findings.map(({ rule }) => rule)).toEqual(['map-evidence', 'map-evidence']);
});
