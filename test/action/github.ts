// GitHub on loopback: the part of its REST API that deals with an issue's comments, and a private repository.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';

export const TOKENS = { workflow: 'workflow-token', readOnly: 'fork-token', personal: 'personal-token' };
const BOT = { login: 'github-actions[bot]', type: 'Bot' };
const USERS = { [TOKENS.workflow]: BOT, [TOKENS.readOnly]: BOT, [TOKENS.personal]: { login: 'keeper', type: 'User' } };
const FORBIDDEN = [403, { message: 'Resource not accessible by integration' }];

/** Git's smart HTTP, version 2, for those who give the workflow's token. */
function serveGit({ method, headers }, input, response, folder) {
  const [scheme, credentials = ''] = headers.authorization?.split(' ') ?? [];
  if (scheme !== 'Basic' || atob(credentials) !== `x-access-token:${TOKENS.workflow}`)
    return response.writeHead(401).end();
  const [kind, flags] = method === 'GET' ? ['advertisement', ['--advertise-refs']] : ['result', []];
  const env = { ...process.env, GIT_PROTOCOL: 'version=2' };
  const output = execFileSync('git', ['upload-pack', '--stateless-rpc', ...flags, folder], { input, env });
  response.writeHead(200, { 'content-type': `application/x-git-upload-pack-${kind}` }).end(output);
}

export async function startGitHub(folder, comments = []) {
  const writes = [];
  /** Each replaces one answer to a request that starts with its `route`. With `handled`, the request still takes effect. */
  const faults = [];

  function answer({ method, headers }, url, body) {
    const token = headers.authorization?.replace('Bearer ', '');
    const user = USERS[token];
    if (!user) return [401, { message: 'Bad credentials' }];
    if (!headers['user-agent']) return [403, { message: 'A User-Agent header is required' }];
    const route = `${method} ${url.pathname}`;
    if (route === 'GET /user') return user === BOT ? FORBIDDEN : [200, user];
    if (route === 'GET /repos/books/shop/issues/7/comments') {
      const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
      const page = Number(url.searchParams.get('page') ?? 1);
      url.searchParams.set('page', page + 1);
      const link = page * size < comments.length ? { link: `<${url}>; rel="next"` } : {};
      return [200, comments.slice((page - 1) * size, page * size), link];
    }
    const edited = comments.find(({ id }) => route === `PATCH /repos/books/shop/issues/comments/${id}`);
    if (!edited && route !== 'POST /repos/books/shop/issues/7/comments') return [404, { message: 'Not Found' }];
    if (token === TOKENS.readOnly) return FORBIDDEN;
    if (body.length > 65_536) return [422, { message: 'Validation Failed' }];
    writes.push(method);
    if (edited) return [200, Object.assign(edited, { body })];
    comments.push({ id: 1000 + comments.length, user, body });
    return [201, comments.at(-1)];
  }

  const server = http.createServer(async (request, response) => {
    const input = Buffer.concat(await request.toArray());
    if (request.url.startsWith('/books/shop/')) return serveGit(request, input, response, folder);
    const { body } = JSON.parse(input.toString() || '{}');
    const index = faults.findIndex(({ route }) => `${request.method} ${request.url}`.startsWith(route));
    const [fault] = index < 0 ? [] : faults.splice(index, 1);
    const url = new URL(request.url, `http://${request.headers.host}`);
    if (fault?.handled) answer(request, url, body);
    const [status, data, headers] = fault
      ? [fault.status, { message: fault.message }, fault.headers]
      : answer(request, url, body);
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(data));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  return { url, comments, writes, faults, stop: () => server.close().closeAllConnections() };
}
