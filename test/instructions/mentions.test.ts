import { expect, test } from 'vitest';
import { PRESETS } from '../../rules/index.js';
import { resolveConfig } from '../../src/config/config.js';
import { mentionsOf } from '../../src/instructions/mentions.js';
import { Project, scratchFolder } from '../support/project.js';

const shown = (files, path, config = {}) =>
  mentionsOf(new Project(scratchFolder()).write(files).dir, resolveConfig(config, undefined, PRESETS), [path]);

test.each([
  ['After changing `api/proto/`, run `buf generate`.', 'api/proto/a.proto'],
  ['`db/schema.sql` comes from `./scripts/dump.sh`.', 'db/schema.sql'],
  ['Snapshots of `ui/grid.ts`: `cd ui && UPDATE=1 npm test`', 'ui/grid.ts'],
  ['`api/gen/` is generated: run make api after a change.', 'api/gen/a.go'],
  ['Never edit `app/(shop)/[id]/page.tsx`.', 'app/(shop)/[id]/page.tsx'],
  ['Do **not** edit `press kit/read me.txt`.', 'press kit/read me.txt'],
  ['Editing `src/gen/a.ts` is prohibited.', 'src/gen/a.ts'],
  ['Changes to `src/gen/a.ts` are not allowed.', 'src/gen/a.ts'],
  ['Don’t forget the docs of `src/gen/a.ts`.', 'src/gen/a.ts'],
  ['Не редактируйте `src/gen/a.ts`.', 'src/gen/a.ts'],
  ['Avoid editing src/gen/a.ts.', 'src/gen/a.ts'],
  ['不要修改src/gen/a.ts文件', 'src/gen/a.ts'],
  ['Never edit `api/v1/*.pb.go`.', 'api/v1/user.pb.go'],
  ['Never edit **api/v1/**.', 'api/v1/user.go'],
])('shows "%s"', (text, path) => {
  expect(shown({ 'AGENTS.md': `# Rules\n- ${text}\n` }, path)).toEqual([{ file: 'AGENTS.md', line: 2, text }]);
});

test.each([
  ['`src/gen/a.ts` holds the types.', 'src/gen/a.ts'],
  ['Never put tests in `src/`.', 'src/a.ts'],
  ['Never edit `api/v1/*.pb.go`.', 'api/v1/server.go'],
  ['Never edit `lib/src/gen/a.ts`.', 'src/gen/a.ts'],
])('leaves out "%s"', (text, path) => expect(shown({ 'AGENTS.md': text }, path)).toEqual([]));

test.each([['.claude/rules/db/sql.md'], ['.cursor/rules/db.mdc'], ['docs/rules.md', { files: ['docs/rules.md'] }]])(
  'reads %s too',
  (file, config) => expect(shown({ [file]: 'Never edit `db/a.sql`.' }, 'db/a.sql', config)).toMatchObject([{ file }]),
);
