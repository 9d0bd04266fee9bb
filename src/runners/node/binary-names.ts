/** The programs of well-known packages, where they are not named after the package. */
export const BINARIES: Record<string, string> = {
  '@angular/cli': 'ng',
  '@antfu/ni': 'ni nr nlx nup nun nci na',
  '@arethetypeswrong/cli': 'attw',
  '@changesets/cli': 'changeset',
  '@cloudflare/vite-plugin': 'wrangler',
  '@graphql-codegen/cli': 'graphql-codegen gql-gen',
  '@microsoft/rush': 'rush rushx',
  '@nestjs/cli': 'nest',
  '@playwright/test': 'playwright',
  '@react-native-community/cli': 'react-native rnc-cli',
  '@react-router/dev': 'react-router',
  '@remix-run/dev': 'remix',
  '@storybook/cli': 'sb storybook',
  '@storybook/test-runner': 'test-storybook',
  '@sveltejs/kit': 'svelte-kit',
  '@tauri-apps/cli': 'tauri',
  '@typescript/native-preview': 'tsgo',
  '@vue/cli-service': 'vue-cli-service',
  '@capacitor/cli': 'cap capacitor',
  '@11ty/eleventy': 'eleventy',
  '@web/test-runner': 'wtr web-test-runner',
  '@moonrepo/cli': 'moon moonx',
  '@rspack/cli': 'rspack',
  '@rsbuild/core': 'rsbuild',
  '@docusaurus/core': 'docusaurus',
  'aws-cdk': 'cdk',
  commitizen: 'cz git-cz',
  concurrently: 'conc',
  'dependency-cruiser': 'depcruise',
  'firebase-tools': 'firebase',
  netlify: 'ntl',
  'netlify-cli': 'netlify ntl',
  'npm-check-updates': 'ncu',
  'npm-run-all': 'run-p run-s',
  'npm-run-all2': 'npm-run-all run-p run-s',
  nuxt: 'nuxi',
  serverless: 'sls',
  storybook: 'sb',
  typescript: 'tsc tsserver',
  vercel: 'vc',
  'vite-plus': 'vp',
};

/** `pnpm x` and `bun x` fall back on any program of the system. */
export const SYSTEM_PROGRAMS = new Set(
  'bash bun cargo deno docker git go make node npm npx pnpm python python3 sh yarn'.split(' '),
);

/** Words that name scripts everywhere. That one occurs in a package's name says nothing about its programs. */
export const SCRIPT_WORDS = new Set(
  `all analyze api app bench build bundle check ci clean cli client codegen compile config core
  coverage db deploy dev doc docs e2e fix fmt format gen generate lint migrate package plugin prepare preview release run
  seed serve server setup start sync test tests type typecheck types ui unit update validate verify watch web`.split(
    /\s+/,
  ),
);
