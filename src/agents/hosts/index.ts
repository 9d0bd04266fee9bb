import type { Host } from '../host.js';
import { claude } from './claude.js';
import { codex } from './codex.js';
import { copilot } from './copilot.js';
import { cursor } from './cursor.js';
import { gemini } from './gemini.js';

export const HOSTS: readonly Host[] = [claude, codex, gemini, cursor, copilot];

/** The arguments with which a host's config calls us, and by which its entry is known. */
export function hookArguments({ name }: Host): string[] {
  return ['hook', 'agent', name];
}
