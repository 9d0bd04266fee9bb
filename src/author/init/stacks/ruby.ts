import type { Stack } from '../stack.js';

export const ruby: Stack = {
  manifests: ['Gemfile'],
  sources: /\.rb$/,
  survey({ snapshot, folder, has }) {
    // A Gemfile also comes with Jekyll, CocoaPods and fastlane.
    if (!has('lib', 'app') || !snapshot.files(folder).some((file) => file.endsWith('.rb'))) return undefined;
    const rails = (command: string): string | undefined => (has('bin/rails') ? `bin/rails ${command}` : undefined);
    const minitest = has('test')
      ? (rails('test') ?? (has('Rakefile') ? 'bundle exec rake test' : undefined))
      : undefined;
    return {
      language: 'Ruby',
      commands: {
        install: 'bundle install',
        test: has('.rspec', 'spec/spec_helper.rb') ? 'bundle exec rspec' : minitest,
        lint: has('.rubocop.yml') ? 'bundle exec rubocop' : undefined,
        migrate: rails('db:migrate'),
        dev: rails('server'),
      },
    };
  },
};
