// Keeps one comment on a pull request, through GitHub's REST API.
import { errorMessage, GuardError } from '../text/errors.js';
import { asRecord, parseJson } from '../text/json.js';

export interface PullRequest {
  /** The API's root, with no slash at its end. */
  api: string;
  /** owner/name */
  repository: string;
  number: number;
  token: string;
}

const MARK = '<!-- agents-guard -->';
const NEEDS_PERMISSION = 'A comment needs `pull-requests: write`, which a pull request from a fork does not get.';
const TIMEOUT_MS = 30_000;

/** With `onlyUpdate`, no comment is started. Throws a GuardError when GitHub refuses or cannot be reached. */
export async function keepComment(pull: PullRequest, text: string, onlyUpdate: boolean): Promise<void> {
  const issues = `/repos/${pull.repository}/issues`;
  const body = `${MARK}\n${text}`;
  const ours = await findComment(pull, `${issues}/${pull.number}/comments`);
  if (!ours && !onlyUpdate) await request(pull, 'POST', `${issues}/${pull.number}/comments`, { body });
  if (ours && ours.body !== body) await request(pull, 'PATCH', `${issues}/comments/${Number(ours.id)}`, { body });
}

async function findComment(pull: PullRequest, route: string): Promise<Record<string, unknown> | undefined> {
  let login: Promise<unknown> | undefined;
  for (let page = 1, more = true; more; page++) {
    const { data, headers } = await request(pull, 'GET', `${route}?per_page=100&page=${page}`);
    if (!Array.isArray(data)) throw new GuardError('GitHub did not answer with a list of comments');
    for (const comment of data.map(asRecord).filter(({ body }) => String(body).startsWith(MARK))) {
      // Anyone can paste the mark, and the token could overwrite their words.
      const author = asRecord(comment.user);
      if (author.type === 'Bot' || author.login === (await (login ??= ownLogin(pull)))) return comment;
    }
    more = data.length > 0 && /rel="next"/.test(headers.get('link') ?? '');
  }
  return undefined;
}

/** Whose personal token it is. GitHub refuses the question when the token is a workflow's or an app's. */
function ownLogin(pull: PullRequest): Promise<unknown> {
  return request(pull, 'GET', '/user').then(
    ({ data }) => asRecord(data).login,
    () => null,
  );
}

async function request(
  { api, token }: PullRequest,
  method: string,
  route: string,
  content?: object,
): Promise<{ data: unknown; headers: Headers }> {
  let response: Response;
  let data: unknown;
  try {
    response = await fetch(api + route, {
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
    throw new GuardError(`GitHub could not be reached: ${cause}`);
  }
  if (response.ok) return { data, headers: response.headers };
  throw new GuardError(`GitHub answered ${response.status}: ${String(asRecord(data).message ?? response.statusText)}`, {
    hint: response.status === 403 ? NEEDS_PERMISSION : undefined,
  });
}
