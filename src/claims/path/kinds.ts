import type { ClaimKind } from '../claim.js';
import { headingClaims } from './heading.js';
import { pathClaims } from './index.js';
import { patternClaims } from './pattern.js';
import { rulePathClaims } from './rule-paths.js';

/** What `missing-path` and `removed-path` judge. */
export const PATH_KINDS: readonly ClaimKind<unknown>[] = [pathClaims, patternClaims, headingClaims, rulePathClaims];
