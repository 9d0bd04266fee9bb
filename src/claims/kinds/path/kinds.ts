import type { ClaimKind } from '../../claim.js';
import { callableClaims } from './callable.js';
import { citedLineClaims } from './cited-line.js';
import { headingClaims } from './heading.js';
import { homeClaims } from './home.js';
import { pathClaims } from './index.js';
import { patternClaims } from './pattern.js';
import { rulePathClaims } from './rule-paths.js';
import { scriptClaims } from './script.js';

/** What `missing-path` and `removed-path` judge. */
export const PATH_KINDS: readonly ClaimKind<unknown>[] = [
  pathClaims,
  patternClaims,
  headingClaims,
  rulePathClaims,
  citedLineClaims,
  scriptClaims,
  callableClaims,
  homeClaims,
];
