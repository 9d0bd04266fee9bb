import type { Place, Stack, Toolchain } from '../stack.js';

const GRADLE_FILES = ['settings.gradle', 'settings.gradle.kts', 'build.gradle', 'build.gradle.kts'];

export const jvm: Stack = {
  manifests: ['pom.xml', ...GRADLE_FILES],
  sources: /\.(?:java|kt)$/,
  survey(place) {
    const files = place.snapshot.files(place.folder);
    const language = files.some((file) => file.endsWith('.kt')) ? 'Kotlin' : 'Java';
    return { language, ...(place.has('pom.xml') ? maven(place) : gradle(place)) };
  },
};

function maven(place: Place): Omit<Toolchain, 'language'> {
  const program = wrapper(place, 'mvnw') ?? 'mvn';
  return {
    isMember: place
      .upward()
      .some(({ folder, text }) => folder !== place.folder && text('pom.xml').includes('<module>')),
    commands: { build: `${program} package`, test: `${program} test` },
    fewerTests: () => 'For one test class, add `-Dtest=` and its name.',
  };
}

function gradle(place: Place): Omit<Toolchain, 'language'> {
  const program = wrapper(place, 'gradlew') ?? 'gradle';
  const build = place.upward().find(({ has }) => has('settings.gradle', 'settings.gradle.kts'));
  return {
    isMember: build !== undefined && build.folder !== place.folder,
    commands: { build: `${program} build`, test: `${program} test` },
    fewerTests: () => 'For one test class, add `--tests` and its name.',
  };
}

function wrapper(place: Place, name: string): string | undefined {
  const levels = place.upward().findIndex(({ has }) => has(name));
  return levels < 0 ? undefined : ('../'.repeat(levels) || './') + name;
}
