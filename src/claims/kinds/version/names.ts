// What people call a pin: "Tailwind CSS" for `tailwindcss`, "Echo" for `github.com/labstack/echo/v5`.
import type { Pin } from '../../../manifests/pins/pin.js';

/** Names are compared without letter case and punctuation. */
export const keyOf = (name: string): string => name.toLowerCase().replace(/[^a-z\d#]/g, '');

/** By the key of a pin's name, the other names that it goes by. */
const ALIASES = new Map(
  Object.entries({
    go: ['golang'],
    rust: ['rustc', 'msrv', 'rusttoolchain'],
    python: ['cpython', 'requirespython'],
    java: ['jdk', 'openjdk'],
    dotnet: ['net', 'netcore'],
    dotnetsdk: ['netsdk'],
    postgres: ['postgresql'],
    mongo: ['mongodb'],
    tailwindcss: ['tailwind'],
    reactrouterdom: ['reactrouter'],
    playwrighttest: ['playwright'],
    muimaterial: ['mui', 'materialui'],
    antd: ['antdesign'],
    drizzleorm: ['drizzle'],
    prismaclient: ['prisma'],
    biomejsbiome: ['biome'],
    tanstackreactquery: ['tanstackquery', 'reactquery'],
    tanstackreactrouter: ['tanstackrouter'],
    laravelframework: ['laravel'],
    symfonyframeworkbundle: ['symfony'],
    springbootstarterparent: ['springboot'],
    orgspringframeworkboot: ['springboot'],
  }),
);

/** The languages, whose names no other thing has. */
const LANGUAGES = ['node', 'python', 'go', 'rust', 'ruby', 'php', 'java', 'dotnet-sdk'];

export function namesOf({ name }: Pick<Pin, 'name'>): string[] {
  const whole = name.replace(/\/v\d+$/, '');
  // The last part of an npm name is no name by itself: `@types/node` is not Node.
  const short = whole.startsWith('@') ? /^@(.+)\/core$/.exec(whole)?.[1] : whole.split(/[/:]/).at(-1);
  const keys = [whole, short ?? whole].map(keyOf);
  const own = keys.filter((key, at) => at === 0 || !LANGUAGES.includes(key));
  return own.flatMap((key) => [key, `${key}js`, ...(ALIASES.get(key) ?? [])]);
}

const LANGUAGE_NAMES = new Set(LANGUAGES.flatMap((name) => namesOf({ name })));

export function isLanguage(key: string): boolean {
  return LANGUAGE_NAMES.has(key);
}
