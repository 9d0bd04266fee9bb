// Keeps one comment on a pull request.
import { GuardError } from '../text/errors.js';
import { asRecord } from '../text/json.js';
import { type Api, request, TransientError, withRetries } from './api.js';

export interface PullRequest {
  api: Api;
  /** owner/name */
  repository: string;
  number: number;
}

export interface CommentFailure {
  error: GuardError;
  /** False only when the pull request is known to have no comment of ours. */
  mayBeStale: boolean;
}

const MARK = '<!-- agents-guard -->';

/** With `onlyUpdate`, no comment is started. Returns why the comment could not be written, if so. */
export async function keepComment(
  pull: PullRequest,
  text: string,
  onlyUpdate: boolean,
): Promise<CommentFailure | undefined> {
  const issues = `/repos/${pull.repository}/issues`;
  const comments = `${issues}/${pull.number}/comments`;
  const body = `${MARK}\n${text}`;
  let mayBeStale = true;
  try {
    // Each attempt looks first, since GitHub can store a comment and still answer with an error.
    await withRetries(async () => {
      const ours = await findComment(pull.api, comments);
      mayBeStale = ours !== undefined;
      if (!ours && !onlyUpdate) await request(pull.api, 'POST', comments, { body });
      if (ours && ours.body !== body)
        await request(pull.api, 'PATCH', `${issues}/comments/${Number(ours.id)}`, { body });
    });
    return undefined;
  } catch (error) {
    if (error instanceof GuardError) return { error, mayBeStale };
    throw error;
  }
}

async function findComment(api: Api, route: string): Promise<Record<string, unknown> | undefined> {
  let login: Promise<unknown> | undefined;
  for (let page = 1, more = true; more; page++) {
    const { data, headers } = await request(api, 'GET', `${route}?per_page=100&page=${page}`);
    if (!Array.isArray(data)) throw new GuardError('GitHub did not answer with a list of comments');
    for (const comment of data.map(asRecord).filter(({ body }) => String(body).startsWith(MARK))) {
      // Anyone can paste the mark, and the token could overwrite their words.
      const author = asRecord(comment.user);
      if (author.type === 'Bot' || author.login === (await (login ??= ownLogin(api)))) return comment;
    }
    more = data.length > 0 && /rel="next"/.test(headers.get('link') ?? '');
  }
  return undefined;
}

/** Whose personal token it is. GitHub refuses the question when the token is a workflow's or an app's. */
async function ownLogin(api: Api): Promise<unknown> {
  try {
    return asRecord((await request(api, 'GET', '/user')).data).login;
  } catch (error) {
    if (error instanceof TransientError) throw error;
    return null;
  }
}
