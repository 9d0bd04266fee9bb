// What people call a thing that the code names: "Tailwind CSS" for `tailwindcss`, "retried" for `MAX_RETRIES`.

/** Names are compared without letter case and punctuation. */
export const keyOf = (name: string): string => name.toLowerCase().replace(/[^a-z\d#]/g, '');

/** The keys of names that mean the same: the code's first, then what a text may say. */
const ALIASES = new Map(
  `go golang, golang go, nodejs node, rust rustc msrv, python cpython, java jdk openjdk, jvm java jdk, net dotnet netcore,
  dotnetsdk netsdk, agp androidgradleplugin, postgres postgresql, mongo mongodb, tailwindcss tailwind, antd antdesign,
  reactrouterdom reactrouter, playwrighttest playwright, muimaterial mui materialui, drizzleorm drizzle, prismaclient prisma,
  biomejsbiome biome, tanstackreactquery tanstackquery reactquery, tanstackreactrouter tanstackrouter, laravelframework laravel,
  symfonyframeworkbundle symfony, springbootstarterparent springboot, orgspringframeworkboot springboot`
    .split(/,\s+/)
    .map((row) => [row.split(' ')[0], row.split(' ')]),
);

/** Parts of a key that a text leaves out or words otherwise. */
const GENERIC =
  /^(?:v|ver|versions?|requires?|required|tools|toolchain|setup|action|channel|language|max|min|minimum|default|limit|ms|secs?|seconds|num|count|in|of)$/;

export const partsOf = (key: string): string[] =>
  key
    .replace(/([a-z]{2})(?=[A-Z])/g, '$1 ')
    .toLowerCase()
    .match(/[a-z][a-z\d]*/g) ?? [];

export const tellingPartsOf = (key: string): string[] => partsOf(key).filter((part) => !GENERIC.test(part));

export const stemsOf = (words: string): string[] =>
  tellingPartsOf(words).map((part) => part.replace(/(?<=...)(?:ie[sd]|e[sd]|[sye])$/, ''));

export function namesOf(token: string): string[] {
  // The last part of an npm name is no name by itself: `@types/node` is not Node.
  const short = token.startsWith('@') ? /^@(.+)\/core$/.exec(token)?.[1] : token.split('/').findLast(keyOf);
  const keys = [token, short ?? token].flatMap((name) => [keyOf(name), tellingPartsOf(name).join('')]);
  return keys.filter(Boolean).flatMap((key) => [key, `${key}js`, ...(ALIASES.get(key) ?? [])]);
}

/** The languages, whose names no other thing has. */
const LANGUAGES = new Set(['node', 'python', 'go', 'rust', 'ruby', 'php', 'java', 'dotnet-sdk'].flatMap(namesOf));

export const isLanguage = (key: string): boolean => LANGUAGES.has(key);
