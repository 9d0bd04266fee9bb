name: agents-guard
description: Fails a pull request that makes AGENTS.md or the map false, and comments with the notes on its files.
branding:
  icon: shield
  color: blue

inputs:
  token:
    description: Writes the comment, and fetches the commits that a shallow checkout lacks.
    default: ${{ github.token }}
  comment:
    description: Set it to false to have the report in the job summary instead of a comment.
    default: 'true'
  path:
    description: Where the repository is checked out, from the workspace.
    default: .

runs:
  using: composite
  steps:
    - name: Build agents-guard
      shell: bash
      working-directory: ${{ github.action_path }}
      # Without --ignore-scripts, npm would run `prepare`, which installs git hooks.
      run: |
        npm ci --ignore-scripts --include=dev --no-audit --no-fund
        npm run --ignore-scripts bundle
    - name: Judge the change
      shell: bash
      working-directory: ${{ inputs.path }}
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        INPUT_COMMENT: ${{ inputs.comment }}
      run: node "$GITHUB_ACTION_PATH/dist/agents-guard.cjs" action
