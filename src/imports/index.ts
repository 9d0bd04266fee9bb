import { go } from './go.js';
import { javascript } from './javascript.js';
import type { Language } from './language.js';
import { python } from './python.js';

export const LANGUAGES: readonly Language[] = [javascript, python, go];
