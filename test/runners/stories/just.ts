const JUSTFILE = `set shell := ["sh", "-c"]
import 'tools/db.just'
mod web
mod ops 'tools/operations'

alias t := check
alias ship := web::bundle
port := "80"
export URL := "http://localhost:" + port
banner := '''
fake: not a recipe
'''
mode := if port == "80" {
  "plain"
} else { "other" }

# comment: not a recipe
[group('quality'), no-cd]
@check *files:
  echo {{files}}

deploy stage region=("eu" + ":1") $LEVEL='a: b': check
  echo {{ stage }} '{{{{'
  echo indented: not a recipe

[private]
_clean:

format: \\
    _clean
  #!/bin/sh
  true

mod:
import name=port:
`;

export default [
  {
    title: 'recipes, parameters, imports and modules',
    files: {
      justfile: JUSTFILE,
      'tools/db.just': "import 'deep/more.just'\nseed:\n  echo\n",
      'tools/deep/more.just': 'reseed: seed\n',
      'web/mod.just': 'bundle:\n  echo\nserve port:\n  echo\n',
      'tools/operations/justfile': 'mod cloud\npage:\n  echo\n',
      'tools/operations/cloud.just': 'scale:\n  echo\n',
      'site/.Justfile': 'set fallback\nrender:\n  echo\n',
      'site/pages/home.md': '',
    },
    found: [
      'just check',
      'just t',
      'just check nope and more',
      'just deploy prod',
      'just deploy prod eu 3 format',
      'just _clean',
      'just format seed reseed',
      'just mod',
      'just import x format',
      'just web',
      'just web bundle',
      'just web::bundle',
      'just web serve 80',
      'just ship',
      'just ops cloud scale',
      'just ops::cloud::scale',
      'just port=81 format',
      'just --dry-run format',
      'just --color never format',
      'just -f site/.Justfile render',
      'just site/render',
      'site/pages$ just render',
      'site$ just format',
    ],
    missing: [
      'just nope',
      'just port',
      'just URL',
      'just fake',
      'just comment',
      'just indented',
      'just format nope',
      'just bundle',
      'just web nope',
      'just web::format',
      'just deploy prod eu 3 nope',
      'just ops cloud page',
      'just site/nope',
      'just -f web/mod.just format',
    ],
    lenient: ['just deploy'],
    silent: [
      'just',
      'just --list',
      'just --list web',
      'just --evaluate port',
      'just -g nope',
      'just --allow-missing nope',
    ],
  },
  {
    title: 'an import or module that is not in the repository',
    files: {
      justfile: 'mod? private\nbuild:\n  echo\n',
      'app/justfile': "import? 'local.just'\nserve:\n  echo\n",
    },
    found: ['just build', 'app$ just serve'],
    missing: ['just publish'],
    unknown: ['just private deploy', 'app$ just mine'],
  },
  {
    title: 'saved on Windows',
    files: { justfile: '\uFEFFname := "x"\r\n\r\nbuild:\r\n  echo\r\n\r\ntest: build\r\n  echo\r\n' },
    found: ['just build test'],
    missing: ['just name'],
  },
];
