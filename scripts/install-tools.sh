#!/bin/sh
# Installs the real programs that test/tools runs against, inside that folder.
# Install scripts stay off: lefthook's and simple-git-hooks' would write hooks into this checkout.
set -eu
cd "$(dirname "$0")/../test/tools"
npm ci --ignore-scripts --loglevel=error

if command -v micromamba >/dev/null 2>&1 && [ ! -d .conda ]; then
  micromamba create --yes --quiet --prefix "$PWD/.conda" --channel conda-forge git just go-task pre-commit actionlint shellcheck rsync
fi

# A prefix of its own, so that a checkout which has the one above gets this too.
if command -v micromamba >/dev/null 2>&1 && [ ! -d .conda-nvim ]; then
  micromamba create --yes --quiet --prefix "$PWD/.conda-nvim" --channel conda-forge 'nvim>=0.12'
fi

# npm 12 does not start on Node 20. This has a prefix of its own, which is never on the tests' PATH.
if command -v micromamba >/dev/null 2>&1 && [ ! -d .conda-node ]; then
  micromamba create --yes --quiet --prefix "$PWD/.conda-node" --channel conda-forge 'nodejs>=26'
fi
