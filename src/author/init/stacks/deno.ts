import { type Stack, textAt } from '../stack.js';

const FILES = ['deno.json', 'deno.jsonc'];

export const deno: Stack = {
  manifests: FILES,
  sources: /\.[jt]sx?$/,
  survey: ({ data, above }) => ({
    language: 'Deno',
    name: textAt(data('deno.json'), 'name'),
    isMember: above().some((view) => FILES.some((file) => view.data(file).workspace)),
    launchers: { deno: 'deno task' },
    commands: { test: 'deno test', lint: 'deno lint', format: 'deno fmt' },
  }),
};
