# Without `verbose` the notes are hidden, and without `always_run` a commit that only deletes is skipped.
- id: agents-guard
  name: agents-guard
  description: Shows the map's notes for the staged files, and keeps AGENTS.md short and true.
  entry: agents-guard hook pre-commit
  language: node
  stages: [pre-commit]
  always_run: true
  pass_filenames: false
  verbose: true
  minimum_pre_commit_version: 3.2.0

- id: agents-guard-post-merge
  name: agents-guard
  description: Checks the map after a merge. Needs `pre-commit install --hook-type post-merge`.
  entry: git -c alias.sh=!sh sh -c 'agents-guard hook post-merge "$PRE_COMMIT_IS_SQUASH_MERGE"'
  language: node
  stages: [post-merge]
  always_run: true
  pass_filenames: false
  verbose: true
  minimum_pre_commit_version: 3.2.0

- id: agents-guard-post-rewrite
  name: agents-guard
  description: Checks the map after a rebase. Needs `pre-commit install --hook-type post-rewrite`.
  entry: git -c alias.sh=!sh sh -c 'agents-guard hook post-rewrite "$PRE_COMMIT_REWRITE_COMMAND"'
  language: node
  stages: [post-rewrite]
  always_run: true
  pass_filenames: false
  verbose: true
  minimum_pre_commit_version: 3.2.0
