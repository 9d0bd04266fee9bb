import type { FixWording } from '../repo/history/fixes.js';
import { cuesOf, says } from './cues.js';

export function fixWording(): FixWording {
  return { searched: cuesOf('fixSearch'), isFix: (subject) => says(subject, '<fix>') && !says(subject, '<cosmetic>') };
}
