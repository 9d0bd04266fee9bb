// A small repository with instructions and a map that are true.
export const RISK = 'prices are kept in cents';
export const CHECK = 'npm test -- cart';

export const SCRIPTS = { test: 'node --test', 'test:e2e': 'node e2e.js', build: 'node build.js' };

export const AGENTS = `# Bookshop

## Commands

- Tests: \`npm test\`
- Browser tests: \`npm run test:e2e\`
- Sample data: \`make seed\`

## Rules

- Never edit \`src/api/client.ts\`; \`npm run build\` writes it.
`;

export const MAP = {
  groups: [
    {
      id: 'cart',
      title: 'the cart',
      files: ['src/cart/**'],
      checks: [{ run: CHECK, why: 'totals' }],
      risks: [{ text: RISK }],
    },
    { id: 'rest', title: 'the rest', files: ['src/api/**', 'src/pages/**', '*'] },
  ],
};

export const SHOP = {
  'AGENTS.md': AGENTS,
  'package.json': { name: 'bookshop', private: true, scripts: SCRIPTS },
  Makefile: 'seed:\n\t@echo seeded\n',
  '.agents/map.json': MAP,
  'src/cart/total.ts': 'export const total = (priceCents: number) => priceCents;\n',
  'src/api/client.ts': 'export const client = {};\n',
  'src/pages/home.ts': 'export const home = 1;\n',
};

/** So many distinct, specific rules, one a line. */
export const ruleLines = (count) =>
  Array.from({ length: count }, (_, i) => `- Shelf \`s${i}\` is restocked on day ${i}.\n`).join('');
