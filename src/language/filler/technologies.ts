// The name of a language or framework anchors nothing by itself: "write clean Python code" fits any Python project.
import { says } from '../cues.js';

/** Stands for such a name in a text. */
export const TECHNOLOGY = '§';

/** SQL, CSS and Bash are left out: they name one part of a project, so "keep SQL simple" says where logic goes. */
const NAMES = `TypeScript, JavaScript, ECMAScript, TS, JS, Python, Golang, Java, Kotlin, Scala, Clojure, Groovy, C++, C#, F#,
  Objective-C, PHP, Perl, Ruby on Rails, Ruby, Elixir, Erlang, Haskell, OCaml, Lua, Zig, Dart, Julia, Solidity,
  Node.js, NodeJS, Deno, React Native, ReactJS, React.js, Next.js, NextJS, Vue.js, Vue, Nuxt,
  Angular, SvelteKit, Svelte, Astro, NestJS, Express.js, Tailwind CSS, Tailwind, Django, FastAPI, Flask, PyTorch, Laravel,
  Symfony, Spring Boot, ASP.NET, .NET, Flutter, SwiftUI, Jetpack Compose, Android, iOS, Rust`;
/** Also ordinary words, so they count only with a capital and inside a sentence. */
const AMBIGUOUS = 'Go, React, Swift, Node, Express, Spring, Rails, Electron, Unity, C, R';

const anyOf = (names: string): string =>
  `(?<![\\w./-])(?:${names.replace(/[.+]/g, '\\$&').replace(/,\s+/g, '|')})(?![\\w+#/]|[.-]\\w)`;
const [NAME, AMBIGUOUS_NAME] = [new RegExp(anyOf(NAMES), 'gi'), new RegExp(`(?<=[^.!\\s] ?)${anyOf(AMBIGUOUS)}`, 'g')];

export function withTechnologiesMarked(text: string): string {
  return text.replace(NAME, TECHNOLOGY).replace(AMBIGUOUS_NAME, TECHNOLOGY);
}

/** "Use TypeScript" chooses one, which is a decision. `text` has its technologies marked. */
export function choosesTechnology(text: string): boolean {
  return text.includes(TECHNOLOGY) && says(text, '<choosing>§(?! ?<bestPractice>)');
}
