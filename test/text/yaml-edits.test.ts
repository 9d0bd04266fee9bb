import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { addYaml, removeYaml } from '../../src/text/yaml-edits.js';
import { parseYaml } from '../../src/text/yaml.js';

const ENTRY = { run: `sh -c 'a "b"; ${'long: line # '.repeat(12)}' {0}` };

test.each([
  '',
  '# nothing yet',
  '---\nother: 1\n\n# the end\n\n',
  'hook:\n',
  'hook: {} # none\n',
  'hook:\r\n    commands:\r\n        # first\r\n        lint: {run: x}',
  'hook:\n  commands:\n        # lint:\n  parallel: true\n',
  'hook: # all of them\n  jobs:\n  - run: |\n      a\n\n      b\nother: 1\n',
  'hook:\n  commands: {}\n',
])('a key added to %j is there, and goes without a trace', (text) => {
  const added = addYaml(text, ['hook', 'commands'], { ours: ENTRY });
  expect(parseYaml(added).value.hook.commands.ours).toEqual(ENTRY);
  expect(removeYaml(added, ['hook', 'commands', 'ours'])).toBe(text);
});

test.each(['repos: []\n', 'repos:\n- a: 1\n', 'repos:\n\n  # ours\n  -   a: 1\n      b: 2\nci: {}', 'ci: {}\n'])(
  'so is an item added to %j',
  (text) => {
    const added = addYaml(text, ['repos'], [ENTRY]);
    expect(parseYaml(added).value.repos[0]).toEqual(ENTRY);
    expect(removeYaml(added, ['repos', 0])).toBe(text);
  },
);

test('a parent that we made stays once the user has put something in it', () => {
  const added = `${addYaml('a: 1', ['hook', 'commands'], { ours: ENTRY })}\n    lint: x\n`;
  expect(parseYaml(removeYaml(added, ['hook', 'commands', 'ours'])).value).toEqual({
    a: 1,
    hook: { commands: { lint: 'x' } },
  });
});

test.each([
  'hook: { commands: { lint: x } }\n',
  'hook: &shared\n  commands:\n    lint: x\npush: *shared\n',
  'base: &base\n  commands:\n    lint: x\nhook:\n  <<: *base\n',
  'hook: just text\n',
])('%j is refused, since more than our key would change', (text) => {
  expect(() => addYaml(text, ['hook', 'commands'], { ours: ENTRY })).toThrow('cannot be added safely');
});

test('any block-style document comes back byte for byte', () => {
  const others = fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.jsonValue({ maxDepth: 2 }));
  const layout = fc.record({ indent: fc.constantFrom(2, 4), indentSeq: fc.boolean() });
  fc.assert(
    fc.property(others, others, others, layout, fc.constantFrom('\n', '\r\n'), (top, hook, commands, options, eol) => {
      const text = stringify({ hook: { ...hook, commands }, ...top }, options).replaceAll('\n', eol);
      for (const name of ['hook', 'new'])
        expect(removeYaml(addYaml(text, [name, 'commands'], { ours: ENTRY }), [name, 'commands', 'ours'])).toBe(text);
    }),
    { seed: 6, numRuns: 50 },
  );
});
