// What a command's options can choose in a manifest, and the commands and flags that do.
import { asRecord, valueAt } from '../text/json.js';
import { parseToml } from '../text/toml.js';

export interface Choice {
  noun: string;
  manifest: string;
  /** By program: the commands that need the name to exist ("" for any), and the flags that take it. */
  flags: Record<string, [commands: string, flags: string]>;
  /** Undefined when the manifest leaves it open. */
  namesIn(text: string): string[] | undefined;
  /** One may also come from outside the repository, as from a parent pom or the user's settings. */
  mayBeInherited?: boolean;
}

const keysAt = (data: unknown, ...paths: string[]): string[] =>
  paths.flatMap((path) => Object.keys(asRecord(valueAt(data, path.split('.')))));

const inToml = (read: (data: unknown) => string[] | undefined) => (text: string) => {
  const { value } = parseToml(text);
  return value === undefined ? undefined : read(value);
};

const UV = 'sync run export';

export const EXTRA: Choice = {
  noun: 'extra',
  manifest: 'pyproject.toml',
  flags: { uv: [UV, '--extra'], poetry: ['install sync', '-E --extras'] },
  namesIn: inToml((data) => {
    const isComputed = String(valueAt(data, ['project', 'dynamic'])).includes('optional-dependencies');
    // With neither table, setup.py or setup.cfg describes the package.
    if (isComputed || keysAt(data, 'project', 'tool.poetry', 'tool.uv').length === 0) return undefined;
    return keysAt(data, 'project.optional-dependencies', 'tool.poetry.extras');
  }),
};

export const CHOICES: readonly Choice[] = [
  EXTRA,
  {
    noun: 'dependency group',
    manifest: 'pyproject.toml',
    flags: {
      uv: [UV, '--group --only-group --no-group'],
      poetry: ['install sync', '--with --without --only'],
      pip: ['install', '--group'],
    },
    namesIn: inToml((data) => [
      ...keysAt(data, 'dependency-groups', 'tool.poetry.group'),
      ...(keysAt(data, 'tool.uv', 'tool.poetry').includes('dev-dependencies') ? ['dev'] : []),
      'main',
    ]),
  },
  {
    noun: 'feature',
    manifest: 'Cargo.toml',
    flags: { cargo: ['build b check c test t run r bench clippy doc nextest llvm-cov', '--features -F'] },
    // An optional dependency is a feature too.
    namesIn: inToml((data) =>
      [data, ...Object.values(asRecord(asRecord(data).target))]
        .flatMap((owner) => ['dependencies', 'build-dependencies'].map((key) => asRecord(asRecord(owner)[key])))
        .flatMap((table) => Object.keys(table).filter((name) => asRecord(table[name]).optional))
        .concat(keysAt(data, 'features'), 'default'),
    ),
  },
  {
    noun: 'profile',
    manifest: 'pom.xml',
    flags: { mvn: ['', '-P --activate-profiles'], mvnw: ['', '-P --activate-profiles'] },
    namesIn: (text) => Array.from(text.matchAll(/<profile>[^]*?<id>\s*([^<\s]+)/g), ([, id = '']) => id),
    mayBeInherited: true,
  },
];
