import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseMakefile } from '../../src/runners/make/syntax.js';
import { Variables } from '../../src/runners/make/variables.js';
import { Project } from '../support/project.js';
import { resolveLine, testVerdicts } from '../support/verdicts.js';

const lines = (...all) => `${all.join('\n')}\n`;

describe('rules', () =>
  testVerdicts(
    {
      Makefile: lines(
        'URL = http://localhost:80 # a: b',
        'export MODE := fast',
        '.PHONY: ghost',
        'boil pour \\',
        '  stir: ## Makes tea: hot',
        '\tsteep: 3',
        'db\\:reset:: ; echo',
        'only-variable: A = 1',
        'export: boil',
        'define HELP',
        'fake: line',
        'endef',
        'ifdef CI',
        '  report:',
        'endif',
        'cup-%: ; echo',
        '%: %.c ; cc $<',
      ),
      'spoon.c': '',
      'docs/GNUmakefile': 'html:\r\n\techo\r\n',
      'other.mk': 'extra:\n',
    },
    {
      found: [
        'make -j 4 boil A=1 stir',
        'make db:reset',
        'make export',
        'make report',
        'make -sC docs html',
        'make -f other.mk extra',
      ],
      missing: [
        'make URL',
        'make b',
        'make ghost',
        'make steep',
        'make only-variable',
        'make fake',
        'make html',
        'make extra',
        'make docs',
      ],
      unknown: ['make cup-large', 'make spoon', 'make -f gone.mk x'],
      none: ['make', 'make -j8', 'make $GOAL'],
    },
  ));

describe('computed names', () =>
  testVerdicts(
    {
      Makefile: lines(
        'TEAS := green black',
        'TEAS += white',
        '$(TEAS:%=brew-%) $(addsuffix -pot,$(filter-out black,$(TEAS))):',
        'define shop',
        'buy-$(1): ; echo',
        'endef',
        '$(foreach tea,$(TEAS),$(eval $(call shop,$(tea))))',
        '$(notdir $(wildcard cmd/*)):',
        'ifdef WINDOWS',
        'OS = win',
        'else',
        'OS = unix',
        'endif',
        'pack-$(OS) $(OS) $(UNSET):',
        'tag-$(shell date):',
        '$(shell go env GOPATH)/bin/tool $(shell find . -name "*.pb"):',
      ),
      'cmd/kettle/main.go': '',
    },
    {
      found: ['make brew-white green-pot buy-black kettle win unix'],
      missing: ['make brew-red black-pot buy-red coffee'],
      unknown: ['make pack-win tag-monday'],
    },
  ));

describe('includes', () =>
  testVerdicts(
    {
      'app/Makefile': lines(
        'HERE := $(dir $(abspath $(lastword $(MAKEFILE_LIST))))',
        'TOP := $(shell git rev-parse --show-toplevel)',
        'include $(HERE)../mk/a.mk $(TOP)/mk/b*.mk .env',
        '-include local.mk $(OBJECTS:.o=.d)',
      ),
      'mk/a.mk': 'a:\ninclude Makefile\n',
      'mk/b1.mk': 'b:\n',
      'sdk/Makefile': 'include $(SDK)/rules.mk\n',
      'fetched/Makefile': '-include shared.mk\nshared.mk:\n\tcurl\n',
    },
    { found: ['make -C app a b'], missing: ['make -C app c'], unknown: ['make -C sdk c', 'make -C fetched c'] },
  ));

describe('a Makefile that is generated', () =>
  testVerdicts(
    {
      'a/Makefile.am': 'extra:\n\techo\n',
      'c/CMakeLists.txt': '',
      'c/build/.keep': '',
      'g/.gitignore': 'Makefile\n',
      'n/x': '',
    },
    {
      found: ['make -C a extra'],
      unknown: ['make -C a distcheck', 'make -C c/build all', 'make -C g all'],
      missing: ['make -C n all'],
    },
  ));

describe('rules that only take arguments', () =>
  testVerdicts(
    { Makefile: lines('ARGS := $(wordlist 2,9,$(MAKECMDGOALS))', '$(eval $(ARGS):;@:)', 'run:', '\t./app $(ARGS)') },
    { missing: ['make walk'], found: ['make run'] },
  ));

test('a word after the first target may be an argument that such a rule takes', () => {
  const snapshot = Project.staged({ Makefile: lines('$(MAKECMDGOALS):', '\t@:', 'run:') }).snapshot();
  expect(resolveLine(snapshot, 'make run fast').map(({ verdict }) => verdict.status)).toEqual(['found', 'unknown']);
});

describe('a file that make has a rule of its own for', () =>
  testVerdicts(
    { Makefile: 'all:\n', 'tool.c': '', 'ship.sh': '' },
    { unknown: ['make tool'], missing: ['make ship'] },
  ));

describe('variables that double or loop', () => {
  const doubling = Array.from({ length: 50 }, (_, at) => `V${at + 1} = $(V${at}) $(V${at})`);
  testVerdicts(
    { Makefile: lines('V0 = x', ...doubling, 'L = $(L) $(L)', '$(V50) $(L):', 'plain:') },
    { found: ['make plain'], unknown: ['make other'] },
  );
});

test('no text makes the reader throw', () => {
  const piece = fc.constantFrom(
    ...'$( ) $ A : = := , \\ # % ; define endef ifdef endif foreach call eval subst word'.split(' '),
    ' ',
    '\n',
    '\t',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 60 }), (pieces) => {
      const text = pieces.join('');
      const variables = new Variables({ root: '.', wildcard: () => [], evaluate: () => {} });
      for (const statement of parseMakefile(text)) if (statement.kind === 'assignment') variables.assign(statement);
      expect(variables.expand(text)).toBeTypeOf('string');
    }),
    { seed: 3, numRuns: 500 },
  );
});
