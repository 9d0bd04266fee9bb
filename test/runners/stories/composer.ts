export default [
  {
    title: 'scripts and abbreviations',
    files: {
      'composer.json': {
        scripts: { phpstan: 'echo', 'test:unit': 'echo', 'style-check': 'echo', 'style-fix': 'echo' },
        config: { 'allow-plugins': { 'phpstan/extension-installer': true, 'acme/off': false } },
      },
      'tools/composer.json': { scripts: { mutate: 'echo' } },
    },
    found: [
      'composer phpstan',
      'composer run phpstan',
      'composer run-script --timeout 0 test:unit',
      'composer t:u',
      'composer phps',
      'composer -d tools mutate',
      'composer mutate --working-dir=tools',
    ],
    missing: [
      'composer psalm',
      'composer run-script psalm',
      'composer run phps',
      'composer style',
      'composer -d tools phpstan',
    ],
    supplied: ['composer dump'],
    unknown: ['composer normalize'],
    silent: ['composer install', 'composer require acme/lib', 'composer run-script --list', 'composer global nope'],
  },
  {
    title: 'aliases, which Composer has had since 2.7',
    program: 'none',
    files: { 'composer.json': { scripts: { phpstan: 'echo' }, 'scripts-aliases': { phpstan: ['types'] } } },
    found: ['composer types'],
  },
  {
    title: 'a plugin from before allow-plugins',
    program: 'none',
    files: { 'composer.json': {}, 'composer.lock': { packages: [{ name: 'symfony/flex', type: 'composer-plugin' }] } },
    unknown: ['composer recipes'],
  },
  {
    title: 'a plugin that may add commands',
    files: { 'composer.json': { config: { 'allow-plugins': { 'symfony/flex': true } } } },
    missing: ['composer run recipes'],
    unknown: ['composer recipes'],
  },
];
