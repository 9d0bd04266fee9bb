#!/bin/sh
# Runs the differential test against every runner, and fails if one is absent. Needs micromamba and Composer on the
# PATH. The programs that `npm run test:tools` does not bring go into test/tools/.runners.
set -eu
cd "$(dirname "$0")/../.."
for program in micromamba composer; do
  command -v "$program" >/dev/null || { echo "Install $program first." >&2 && exit 2; }
done

more="$PWD/test/tools/.runners"
[ -x test/tools/.conda/bin/just ] || sh scripts/install-tools.sh
[ -x "$more/conda/bin/mise" ] || micromamba create --yes --quiet --prefix "$more/conda" --channel conda-forge mise deno tox nox hatch
[ -x "$more/node_modules/.bin/nx" ] || npm install --prefix "$more" --ignore-scripts turbo@2 nx@24

PATH="$PATH:$more/node_modules/.bin:$more/conda/bin" ALL_RUNNERS=1 npx vitest run --project tools runners "$@"
