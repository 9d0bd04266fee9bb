// Requests to GitHub's REST API, and when to try one again.
import { setTimeout as sleep } from 'node:timers/promises';
import { errorMessage, GuardError } from '../text/errors.js';
import { asRecord, parseJson } from '../text/json.js';

export interface Api {
  /** The API's root, with no slash at its end. */
  url: string;
  token: string;
}

const NEEDS_PERMISSION = 'A comment needs `pull-requests: write`, which a pull request from a fork does not get.';
const TIMEOUT_MS = 30_000;
/** The pause before each further attempt, unless GitHub asks for a longer one. */
const PAUSES_MS = [1000, 4000, 16_000];
/** What GitHub's docs advise after a rate limit that names no time. */
const RATE_LIMIT_PAUSE_MS = 60_000;
/** An hourly limit can be an hour from its end, and the generated workflow gives the job ten minutes. */
const LONGEST_PAUSE_MS = 90_000;

/** A failure that may pass: a server error, a rate limit, or no answer. */
export class TransientError extends GuardError {
  readonly retryAfterMs: number;

  constructor(message: string, retryAfterMs = 0) {
    super(message);
    this.retryAfterMs = retryAfterMs;
  }
}

/** Runs `attempt` again after a TransientError, a few times. */
export async function withRetries(attempt: () => Promise<void>): Promise<void> {
  for (const pause of PAUSES_MS) {
    try {
      await attempt();
      return;
    } catch (error) {
      if (!(error instanceof TransientError) || error.retryAfterMs > LONGEST_PAUSE_MS) throw error;
      await sleep(Math.max(pause, error.retryAfterMs));
    }
  }
  await attempt();
}

/** Throws a GuardError when GitHub refuses or cannot be reached. */
export async function request(
  { url, token }: Api,
  method: string,
  route: string,
  content?: object,
): Promise<{ data: unknown; headers: Headers }> {
  let response: Response;
  let data: unknown;
  try {
    response = await fetch(url + route, {
      method,
      headers: {
        accept: 'application/vnd.github+json',
        authorization: `Bearer ${token}`,
        'content-type': 'application/json',
        'user-agent': 'agents-guard',
        'x-github-api-version': '2022-11-28',
      },
      body: content && JSON.stringify(content),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    data = parseJson(await response.text()).value;
  } catch (error) {
    // The message of an invalid header would quote the token.
    const cause = errorMessage(asRecord(error).cause ?? error).replaceAll(token, '***');
    throw new TransientError(`GitHub could not be reached: ${cause}`);
  }
  if (response.ok) return { data, headers: response.headers };
  throw failureOf(response, String(asRecord(data).message ?? response.statusText));
}

function failureOf({ status, headers }: Response, reason: string): GuardError {
  const message = `GitHub answered ${status}: ${reason}`;
  const pause = requestedPause(headers);
  if (status >= 500) return new TransientError(message, pause);
  // A rate limit can come as a 403, like a missing permission.
  if (status === 429 || (status === 403 && /rate limit/i.test(reason)))
    return new TransientError(message, pause ?? RATE_LIMIT_PAUSE_MS);
  return new GuardError(message, { hint: status === 403 ? NEEDS_PERMISSION : undefined });
}

/** In milliseconds. */
function requestedPause(headers: Headers): number | undefined {
  const seconds = Number.parseInt(headers.get('retry-after') ?? '');
  if (seconds >= 0) return seconds * 1000;
  const reset = Number.parseInt(headers.get('x-ratelimit-reset') ?? '');
  return headers.get('x-ratelimit-remaining') === '0' && reset >= 0 ? reset * 1000 - Date.now() : undefined;
}
