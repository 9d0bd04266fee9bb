import { expect, test } from 'vitest';
import { fix } from '../../src/author/fix/index.js';
import { runCheck } from '../../src/check/request.js';
import { Project, scratchFolder } from '../support/project.js';

const MAILER = 'package app\n\nfunc Retry() {}\n';
const APP = { 'app/mailer.go': MAILER, 'app/main.go': 'package app // main\n' };
const SAYS_MAILER = 'Copy the retry loop from `mailer.go`.\n';

/** A project with one commit for each of `steps`. */
function history(first, ...steps) {
  const project = Project.committed(first);
  for (const files of steps) project.commit(files);
  return project;
}

const idOf = (project, revision) => project.git('rev-parse', revision).trim();
const unrelated = (count) => Array.from({ length: count }, (_, at) => ({ 'notes.txt': `${at}\n` }));

test.each([
  ['a script that became TypeScript', '`app/mail.js`', 'app/mail.js', { 'app/mail.ts': 'export {};\n' }],
  ['a document written from the root with @/', '`@/app/mail.md`', 'app/mail.md', {}],
])('%s is reported after the commit too', async (_, written, path, successor) => {
  const start = { ...APP, [path]: 'send();\n', 'AGENTS.md': `Retries are in ${written}.\n` };
  const project = history(start, { [path]: null, ...successor }, ...unrelated(1));
  expect(await project.findings()).toMatchObject([{ rule: 'missing-path', subject: path }]);
});

test('a bare name that was a file when the line was written is reported, with the commit that deleted it', async () => {
  const project = history({ ...APP, 'AGENTS.md': SAYS_MAILER }, { 'app/mailer.go': null }, ...unrelated(2));
  const commit = idOf(project, 'HEAD~2');
  const date = project.git('log', '-1', '--format=%cs', commit).trim();
  expect(await project.findings()).toMatchObject([
    {
      rule: 'missing-path',
      severity: 'warn',
      since: { commit, date },
      message: `Commit ${commit.slice(0, 9)} (${date}) deleted app/mailer.go, which this line still names.`,
    },
  ]);
});

test('without history, only what the files themselves show is reported', async () => {
  const text = `${SAYS_MAILER}\nRun \`make mail\`.\n`;
  const project = history(
    { ...APP, Makefile: 'mail:\n', 'AGENTS.md': text },
    { 'app/mailer.go': null, Makefile: 'all:\n' },
  );
  const { findings } = JSON.parse(project.guard('check', '--no-history', '--format', 'json').stdout);
  expect(findings.map(({ subject, since }) => [subject, since])).toEqual([['mail', undefined]]);
  expect(await project.findings({ history: false })).toHaveLength(1);
  expect(await project.findings()).toHaveLength(2);
});

test('a name that was gone before the line was written is not reported', async () => {
  expect(await history(APP, { 'app/mailer.go': null }, { 'AGENTS.md': SAYS_MAILER }).findings()).toEqual([]);
});

test.each([
  ['reflowed', { 'AGENTS.md': '- Copy the retry\n  loop from `mailer.go`, and no other.\n' }, 'AGENTS.md'],
  ['moved to another file', { 'AGENTS.md': '# App\n', 'app/AGENTS.md': SAYS_MAILER }, 'app/AGENTS.md'],
  ['renamed with its file', { 'AGENTS.md': null, 'CLAUDE.md': SAYS_MAILER }, 'CLAUDE.md'],
])('a line that is %s after it went stale is still found', async (_, edit, file) => {
  const project = history({ ...APP, 'AGENTS.md': SAYS_MAILER }, { 'app/mailer.go': null }, edit);
  expect(await project.findings()).toMatchObject([{ file, since: { commit: idOf(project, 'HEAD~1') } }]);
});

test.each(['`mailer.go` was removed.\n', 'Never bring back `mailer.go`.\n'])('"%s" is not reported', async (text) => {
  const project = history({ ...APP, 'AGENTS.md': SAYS_MAILER }, { 'app/mailer.go': null }, { 'AGENTS.md': text });
  expect(await project.findings()).toEqual([]);
});

test('what the gate would block is reported before it is committed too', async () => {
  const project = history({ ...APP, 'AGENTS.md': SAYS_MAILER }).stage({ 'app/mailer.go': null });
  expect(await project.findings()).toMatchObject([
    { message: 'An uncommitted change deletes app/mailer.go, which this line still names.', since: undefined },
  ]);
});

test('a command in prose is found by bisecting, and stays a warning', async () => {
  const manifest = (name, version) => ({ 'package.json': { version, scripts: { [name]: 'node seed.js' } } });
  const project = history(
    { ...manifest('db:seed', '1'), 'AGENTS.md': 'First run npm run db:seed once.\n' },
    manifest('db:seed', '2'),
    ...unrelated(1),
    manifest('db:fill', '2'),
    manifest('db:fill', '3'),
    { 'README.md': '# App\n' },
  );
  expect(await project.findings()).toMatchObject([
    { rule: 'unknown-command', severity: 'warn', since: { commit: idOf(project, 'HEAD~2') } },
  ]);
});

test('fix follows a file and a script through two renames each', async () => {
  const step = (file, script) => ({ [file]: MAILER, 'package.json': { scripts: { [script]: 'go run ./app' } } });
  const project = history(
    { ...APP, ...step('app/mailer.go', 'send'), 'AGENTS.md': '- `npm run send` starts `app/mailer.go`.\n' },
    { 'app/mailer.go': null, ...step('app/mail.go', 'mail') },
    { 'app/mail.go': null, ...step('app/post.go', 'post') },
  );
  await fix(project.repository());
  expect(project.read('AGENTS.md')).toBe('- `npm run post` starts `app/post.go`.\n');
});

test('fix does not follow a rename to something that is gone too', async () => {
  const text = 'Mail is sent by `app/mailer.go`.\n';
  const project = history(
    { ...APP, 'AGENTS.md': text },
    { 'app/mailer.go': null, 'app/mail.go': MAILER },
    { 'app/mail.go': null },
  );
  expect((await fix(project.repository())).left).toMatchObject([{ subject: 'app/mailer.go' }]);
  expect(project.read('AGENTS.md')).toBe(text);
});

test('a shallow clone says once that history is missing', async () => {
  const project = history({ ...APP, 'AGENTS.md': SAYS_MAILER }, { 'app/mailer.go': null }, ...unrelated(1));
  const clone = new Project(scratchFolder());
  project.git('clone', '-q', '--depth=1', `file://${project.dir}`, clone.dir);
  expect(await runCheck(clone.repository())).toMatchObject({ findings: [], notice: expect.stringMatching(/shallow/) });
  expect((await runCheck(project.repository())).notice).toBeUndefined();
});
