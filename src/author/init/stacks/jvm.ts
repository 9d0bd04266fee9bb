import type { FolderView, Stack, Toolchain } from '../stack.js';

const GRADLE_FILES = ['settings.gradle', 'settings.gradle.kts', 'build.gradle', 'build.gradle.kts'];

export const jvm: Stack = {
  manifests: ['pom.xml', ...GRADLE_FILES],
  sources: /\.(?:java|kt)$/,
  survey(view) {
    const files = view.snapshot.files(view.folder);
    const language = files.some((file) => file.endsWith('.kt')) ? 'Kotlin' : 'Java';
    return { language, ...(view.has('pom.xml') ? maven(view) : gradle(view)) };
  },
};

function maven(view: FolderView): Omit<Toolchain, 'language'> {
  const program = wrapper(view, 'mvnw') ?? 'mvn';
  return {
    isMember: view.above().some(({ text }) => text('pom.xml').includes('<module>')),
    commands: { build: `${program} package`, test: `${program} test` },
    fewerTests: () => 'For one test class, add `-Dtest=` and its name.',
  };
}

function gradle(view: FolderView): Omit<Toolchain, 'language'> {
  const program = wrapper(view, 'gradlew') ?? 'gradle';
  const build = view.upward().find(({ has }) => has('settings.gradle', 'settings.gradle.kts'));
  return {
    isMember: build !== undefined && build.folder !== view.folder,
    commands: { build: `${program} build`, test: `${program} test` },
    fewerTests: () => 'For one test class, add `--tests` and its name.',
  };
}

function wrapper(view: FolderView, name: string): string | undefined {
  const levels = view.upward().findIndex(({ has }) => has(name));
  return levels < 0 ? undefined : ('../'.repeat(levels) || './') + name;
}
