// The claims that a number is the repository's own: a version, or a port or limit.
import { statedSettings } from './settings.js';
import { statedVersions } from './versions.js';

export const VERSION_KINDS = [statedVersions, statedSettings];
