// The claim that a number is the repository's own: a version (versions.ts), or a port or limit (settings.ts).
import type { Claim, ClaimKind } from '../../claim.js';
import type { VersionMention } from './mentions.js';
import { type SettingMention, statedSettings } from './settings.js';
import { statedVersions } from './versions.js';

type Mention = VersionMention | SettingMention;

const kindOf = ({ target }: Claim<Mention>): ClaimKind<Mention> =>
  target.kind === 'version' ? statedVersions : statedSettings;

export const versionClaims: ClaimKind<Mention> = {
  find: (...where) => [...statedVersions.find(...where), ...statedSettings.find(...where)],
  resolve: (claim, snapshot) => kindOf(claim).resolve(claim, snapshot),
  firmness: (claim) => kindOf(claim).firmness(claim),
  loss: (claim, change) => kindOf(claim).loss(claim, change),
  explain: (claim, snapshot) => kindOf(claim).explain(claim, snapshot),
};
