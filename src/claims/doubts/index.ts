import { OF_COMMANDS } from './commands.js';
import type { Doubt } from './doubt.js';
import { OF_EVIDENCE } from './evidence.js';
import { OF_LISTS } from './lists.js';
import { OF_NAMES } from './names.js';
import { OF_NUMBERS } from './numbers.js';
import { OF_ABSENT_PATHS } from './paths/absent.js';
import { OTHER_MEANING } from './paths/other-meaning.js';
import { OUTSIDE_GIT } from './paths/outside-git.js';
import { NO_SIGN } from './paths/signs.js';
import { OF_TEXTS } from './texts.js';
import { OF_TOOLS } from './tools.js';
import { OF_WORDING } from './wording.js';

/** The order changes no verdict. It only picks the reason that is shown, and has the costly ones asked last. */
export const DOUBTS: readonly Doubt[] = [
  ...OF_WORDING,
  ...OF_COMMANDS,
  ...OF_TOOLS,
  ...OF_NAMES,
  ...OF_NUMBERS,
  ...OF_EVIDENCE,
  ...OF_LISTS,
  ...OF_TEXTS,
  ...OTHER_MEANING,
  ...OUTSIDE_GIT,
  NO_SIGN,
  ...OF_ABSENT_PATHS,
];
