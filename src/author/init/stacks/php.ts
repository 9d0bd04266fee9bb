import { type Stack, textAt } from '../stack.js';

export const php: Stack = {
  manifests: ['composer.json'],
  sources: /\.php$/,
  survey({ has, data }) {
    const manifest = data('composer.json');
    const withConfig = (command: string, ...files: string[]): string | undefined =>
      has(...files) ? `vendor/bin/${command}` : undefined;
    const unit = has('tests/Pest.php')
      ? 'vendor/bin/pest'
      : withConfig('phpunit', 'phpunit.xml', 'phpunit.xml.dist', 'phpunit.dist.xml');
    return {
      language: 'PHP',
      name: textAt(manifest, 'name'),
      description: textAt(manifest, 'description'),
      launchers: { composer: 'composer' },
      commands: {
        install: 'composer install',
        test: has('artisan') ? 'php artisan test' : unit,
        lint: withConfig('phpcs', 'phpcs.xml', 'phpcs.xml.dist'),
        typecheck: withConfig('phpstan analyse', 'phpstan.neon', 'phpstan.neon.dist', 'phpstan.dist.neon'),
        format: withConfig('php-cs-fixer fix', '.php-cs-fixer.php', '.php-cs-fixer.dist.php'),
        migrate: has('artisan') ? 'php artisan migrate' : undefined,
      },
      fewerTests: () => unit && `For fewer tests, give \`${unit}\` a file, or \`--filter\` with a test's name.`,
    };
  },
};
