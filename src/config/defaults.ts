import type { Settings } from './config.js';

export const DEFAULTS: Omit<Settings, 'rules'> = {
  maxLines: 120,
  maxBytes: 32_768,
  maxLineLength: 600,
  maxSections: 9,
  maxSectionItems: 8,
  minProhibitions: 2,
  filler: { phrases: [], allow: [] },
  commands: { allow: [] },
};
