import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** From the top down: a folder imports only from those after it. */
const layers = [
  'src/cli',
  'src/install',
  'src/editor',
  'src/action',
  'src/agents',
  'src/author',
  'src/report',
  'src/knowledge',
  'src/check',
  'src/reminders',
  'rules',
  'src/lint',
  'src/claims',
  'src/texts',
  'src/imports',
  'src/map',
  'src/runners',
  'src/manifests',
  'src/instructions',
  'src/language',
  'src/markdown',
  'src/shell',
  'src/config',
  'src/repo',
  'src/{cache,text}',
];

const layerRules = layers.slice(1).flatMap((layer, index) => {
  const above = layers.slice(0, index + 1).map((folder) => folder.replace('src/', ''));
  const upward = `^(\\.\\./)+(src/)?(${above.join('|')})/`;
  const message = `${layer} imports only from the layers below it (docs/architecture.md).`;
  const printing = "MemberExpression[object.name='process'][property.name=/^(stdout|stderr|exit|exitCode)$/]";
  const ourCommand = 'Literal[value=/`agents-guard [a-z]/], TemplateElement[value.cooked=/`agents-guard [a-z]/]';
  return {
    files: [`${layer}/**/*.ts`],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex: upward, message }] }],
      'no-restricted-syntax': [
        'error',
        { selector: printing, message: 'Only src/cli prints or sets an exit code.' },
        { selector: ourCommand, message: 'Give a command of ours as a Hint, { text, command } (src/text/hint.ts).' },
      ],
      'no-console': 'error',
    },
  };
});

export default tseslint.config(
  { ignores: ['**/dist', 'test/tools/.conda*', 'test/tools/.runners'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  {
    files: ['src/**/*.ts', 'rules/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  layerRules,
);
