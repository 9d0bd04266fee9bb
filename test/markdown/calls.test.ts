import fc from 'fast-check';
import { expect, test } from 'vitest';
import { callsIn } from '../../src/markdown/calls.js';
import { parseMarkdown } from '../../src/markdown/document.js';
import { readCalls } from '../../src/shell/calls.js';

const texts = (words) => words.map(({ text }) => text);
const lineOf = ({ program, args }) => texts([program, ...args]).join(' ');
const linesIn = (markdown) => callsIn(parseMarkdown(markdown)).map(lineOf);

test.each([
  ['CI=1 sudo -u app make a | tee log # make b', ['make a', 'tee log']],
  ['uv run --with x poe a; npx -y turbo@2 run b; pnpm nx c', ['poe a', 'turbo run b', 'nx c']],
  ['env A=1 timeout 60 mise exec node@22 -- npm test', ['npm test']],
  ['make a \\\n    b &&\n  make c', ['make a b', 'make c']],
  ['$ make a\nmake b is what it prints\nme@box:~/x$ make c', ['make a', 'make c']],
  ['cat > x <<EOF\nmake a\nEOF\nmake b', ['cat', 'make b']],
  ['sh -c "\n  make a\n"\nmake b', [expect.stringMatching(/^sh/), 'make b']],
  ["it's slow\nmake a", [expect.any(String), 'make a']],
  [
    'make a     Builds it\nmake b - tests it\nmake c (slow)\nmake d：构建\nmake e // note',
    ['make a', 'make b', 'make c', 'make d', 'make e'],
  ],
  ['for x in 1 2; do\n  make a\ndone', ['make a']],
])('the calls in %j', (source, expected) => expect(readCalls(source).map(lineOf)).toEqual(expected));

test('a placeholder or a variable is one word, and not literal', () => {
  const [{ args }] = readCalls('make <the target> test:{{x}} $GOAL [a b] t:(a|b) "real"');
  expect(args.map(({ text, isLiteral }) => [text, isLiteral])).toEqual([
    ['<the target>', false],
    ['test:{{x}}', false],
    ['$GOAL', false],
    ['[a b]', false],
    ['t:(a|b)', false],
    ['real', true],
  ]);
});

test('a cd holds for its command and is remembered after it, unless it is in a subshell', () => {
  const calls = readCalls('(cd a && make x)\ncd b && make y\nmake z').filter(({ program }) => program.text === 'make');
  expect(calls.map(({ cds, earlierCds }) => [texts(cds), texts(earlierCds)])).toEqual([
    [['a'], []],
    [['b'], []],
    [[], ['b']],
  ]);
});

test('a cd in a step of its own holds until the next heading', () => {
  const calls = callsIn(parseMarkdown('1. `cd web`\n2. `make a`\n\n# Other\n\n`make b`'));
  expect(calls.slice(1).map(({ earlierCds }) => texts(earlierCds))).toEqual([['web'], []]);
});

test('what follows a shell in a container runs there, until exit', () => {
  const calls = readCalls('docker exec -it app bash\nmake a\nexit\nmake b').filter(
    ({ program }) => program.text === 'make',
  );
  expect(calls.map(({ isRemote }) => isRemote)).toEqual([true, false]);
});

test('code is read in spans, tables, tags and shell blocks, but not in comments or other languages', () => {
  const markdown = [
    '`make\na`',
    '| x |\n|---|\n| `make b \\| less` |',
    '<rules>\n- `make c` <!-- `make hidden` -->\n</rules>',
    '```console\n$ make d\n```',
    '    make e',
    '```python\nmake f\n```',
  ].join('\n\n');
  expect(linesIn(markdown)).toEqual(['make a', 'make b', 'less', 'make c', 'make d', 'make e']);
});

test('a word keeps its place in a quoted list with Windows line ends', () => {
  const markdown = '> 1. Build:\r\n>    ```sh\r\n>\r\n>    make \\\r\n>      "site"\r\n>    ```\r\n';
  const [{ args }] = callsIn(parseMarkdown(markdown));
  expect(args.map(({ start, end }) => markdown.slice(start, end))).toEqual(['site']);
});

test('any text gives words that lie within it', () => {
  const piece = fc.constantFrom(...'make| |a|cd|&&|\\|\n|"|\'|(|)|<|>|<<|$|{|}|[|]|#|`|;|npx|--|if|&'.split('|'), '|');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
      const source = pieces.join('');
      for (const { program, args } of readCalls(source))
        for (const { start, end } of [program, ...args])
          expect(start >= 0 && start <= end && end <= source.length).toBe(true);
    }),
    { seed: 11, numRuns: 1000 },
  );
});

test('a tab or two spaces before the task in a span, and a stray byte order mark, hide nothing', () => {
  const spans = '`make\ta`, `npm  run\tb`, `make c  builds it`';
  expect(linesIn(`\uFEFF${spans}\n\uFEFF~~~\nmake d\nmake\teverything\n~~~`)).toEqual([
    'make a',
    'npm run b',
    'make c',
    'make d',
    'make',
  ]);
});
