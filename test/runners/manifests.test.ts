import { expect, test } from 'vitest';
import { isLockfile, mayDefineTasks } from '../../src/manifests/file-names.js';

const words = (text) => text.trim().split(/\s+/);

test.each(
  words(`
    package.json web/package.json pnpm-workspace.yaml .yarnrc.yml yarn.lock bun.lockb
    Makefile GNUmakefile Makefile.common docker.Makefile mk/release.mk rules.make config.inc make/docker Makefile.am
    configure.ac CMakeLists.txt justfile .justfile tools/db.just tools/mod.just
    Taskfile.yml taskfile.dist.yaml DockerTasks.yml .taskfiles/db/local.yml
    mise.toml .mise.ci.toml .config/mise.toml .config/mise/conf.d/db.toml mise/config.toml mise-tasks/test/unit
    .mise/tasks/build.sh tasks/release.sh turbo.jsonc nx.json apps/web/project.json deno.jsonc composer.json composer.lock
    pyproject.toml poe_tasks.yaml hatch.toml tox.ini setup.cfg noxfile.py
  `),
)('%s may define tasks', (path) => {
  expect(mayDefineTasks(path)).toBe(true);
});

test.each(
  words(`
    src/index.ts src/tasks/queue.ts src/make/car.go src/just.rs app/tasks.py README.md docs/mise.md promise.toml
    tsconfig.json .github/workflows/ci.yml src/promise/tasks/all.js
  `),
)('%s defines none', (path) => {
  expect(mayDefineTasks(path)).toBe(false);
});

test('a lockfile is known by its whole name', () => {
  expect(['web/pnpm-lock.yaml', 'package.json', 'old-yarn.lock'].filter(isLockfile)).toEqual(['web/pnpm-lock.yaml']);
});
