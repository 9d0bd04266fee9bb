/** The commands of mise and their aliases. Each outranks a task of the same name in `mise <name>`. */
export const MISE_COMMANDS: ReadonlySet<string> = new Set(
  `activate alias aliases asdf b backend backend-list backends bin-paths bootstrap cache cfg complete completion
  completions config current daemons deactivate deps direnv doctor dr e edit en env env-vars ev exec fmt g gen generate
  github global help hook-env hook-not-found i implode install install-into l latest link list list-all list-remote ln
  local lock ls ls-remote mcp outdated p plugin plugin-list plugins prep prepare prune r registry remove reshim rm run
  search self-update set settings sh shell shell-alias sync t task tasks test-tool toml tool tool-alias tool-stub trust
  u uninstall unset unuse up upgrade usage use v version w watch where which x`.split(/\s+/),
);
