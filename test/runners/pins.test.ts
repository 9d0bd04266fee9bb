import { expect, test } from 'vitest';
import { pinFiles, pinsIn } from '../../src/manifests/pins/index.js';
import { Project } from '../support/project.js';

const CASES = {
  '.nvmrc': ['v22.1.0\r\n', ['node 22.1.0 selected']],
  '.tool-versions': ['# tools\nnodejs 22.1.0\njava temurin-21.0.2\n', ['nodejs - selected', 'java - selected']],
  'mise.toml': ['[tools]\n"aqua:cli/gh" = { version = "2.4" }\n', ['gh - selected']],
  'rust-toolchain': ['1.80.0\n', ['rust 1.80.0 selected']],
  'rust-toolchain.toml': ['[toolchain]\nchannel = "1.81"\n', ['rust 1.81 selected']],
  'package.json': [
    '\uFEFF{ "packageManager": "pnpm@9.1.0+sha1.0", "engines": { "node": ">=20" }, "dependencies": { "vue": "^3.4.0", "ky": "catalog:" } }',
    ['pnpm 9.1.0 selected', 'node >=20 supported', 'vue ^3.4.0 dependency', 'ky - dependency'],
  ],
  'broken/package.json': ['{ "dependencies": ', []],
  'pnpm-workspace.yaml': ['catalog:\n  ky: ^1.2.0\n', ['ky ^1.2.0 dependency']],
  'composer.json': [
    '{ "require": { "php": "^8.2", "slim/slim": "^4.0" } }',
    ['php ^8.2 supported', 'slim/slim ^4.0 dependency'],
  ],
  'pyproject.toml': [
    '[project]\nrequires-python = ">=3.10"\ndependencies = ["httpx[http2]>=0.27; os_name == \'nt\'", "rich"]\n',
    ['python >=3.10 supported', 'httpx - dependency', 'rich - dependency'],
  ],
  'requirements/dev.txt': ['-r base.txt\nDjango==5.0.1  # web\n', ['Django - dependency']],
  'go.mod': [
    'module a.example/b\r\n\r\ngo 1.23.2\r\n\r\nrequire (\r\n\ta.example/web/v2 v2.1.0\r\n\ta.example/sys v0.1.0 // indirect\r\n)\r\n',
    ['go 1.23.2 supported', 'a.example/web/v2 - dependency'],
  ],
  'Cargo.toml': [
    '[package]\nrust-version = "1.80"\n[dependencies]\ntokio = { version = "1.38" }\n',
    ['rust 1.80 supported', 'tokio - dependency'],
  ],
  Gemfile: ["ruby '3.3.0'\ngem 'rails', '~> 7.1', require: false\n", ['rails - dependency']],
  'global.json': ['{ "sdk": { "version": "8.0.100" } }', ['dotnet-sdk 8.0.100 supported']],
  'Shop.csproj': [
    '<TargetFramework>net8.0</TargetFramework><!-- <LangVersion>9</LangVersion> --><PackageReference Include="Polly" Version="8.2.0" />',
    ['Polly - dependency'],
  ],
  'build.gradle.kts': [
    'kotlin { jvmToolchain(21) }\ndependencies { implementation("io.ktor:ktor-server:2.3.1") }\n',
    ['io.ktor:ktor-server - dependency'],
  ],
  'pom.xml': [
    '<java.version>1.8</java.version><v>2.1</v><dependency><groupId>a.b</groupId><artifactId>c</artifactId><version>${v}</version></dependency>',
    ['java 8 supported', 'a.b:c - dependency'],
  ],
};

test('the pins of each kind of file are read', () => {
  const files = Object.fromEntries(Object.entries(CASES).map(([path, [text]]) => [path, text]));
  const project = Project.committed({ ...files, 'notes.txt': 'rich\n' });
  const snapshot = project.snapshot();
  const read = (path) => pinsIn(snapshot, path).map(({ name, version = '-', role }) => `${name} ${version} ${role}`);
  expect(Object.fromEntries(pinFiles(snapshot).map((path) => [path, read(path)]))).toEqual(
    Object.fromEntries(Object.entries(CASES).map(([path, [, pins]]) => [path, pins])),
  );
});
