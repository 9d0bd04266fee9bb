import fs from 'node:fs';
import { errorMessage, GuardError } from '../text/errors.js';
import { asRecord } from '../text/json.js';

/** A change that waits to be merged. One in a merge queue has no number, and no place for a comment. */
export interface Proposal {
  base: string;
  head: string;
  number?: number;
}

/** From the file in which GitHub describes the event. Undefined for a push, a schedule and the like. */
export function proposalIn(eventFile: string | undefined): Proposal | undefined {
  if (!eventFile) return undefined;
  const { pull_request: request, merge_group: queued } = readEvent(eventFile);
  if (queued) return { base: commitId(asRecord(queued).base_sha), head: commitId(asRecord(queued).head_sha) };
  if (!request) return undefined;
  const { base, head, number } = asRecord(request);
  return {
    base: commitId(asRecord(base).sha),
    head: commitId(asRecord(head).sha),
    number: typeof number === 'number' ? number : undefined,
  };
}

function readEvent(file: string): Record<string, unknown> {
  try {
    return asRecord(JSON.parse(fs.readFileSync(file, 'utf8')));
  } catch (error) {
    throw new GuardError(`The event in ${file} cannot be read: ${errorMessage(error)}`);
  }
}

function commitId(value: unknown): string {
  if (typeof value === 'string' && /^[0-9a-f]{40,64}$/.test(value)) return value;
  throw new GuardError('The event does not name the commits of its change.');
}
