// The commands and flags of npm from version 6, pnpm from 7, yarn and bun.
const words = (text: string): string[] => text.split(/\s+/);

/** The newest releases whose commands are listed here, as major and minor version. */
export const NEWEST_KNOWN = { npm: [12, 2], pnpm: [12, 30], yarn: [4, 19], bun: [1, 5] } as const;

/** npm also takes any prefix of these that is unambiguous. */
export const NPM_COMMANDS = words(`access add add-user adduser approve-scripts audit author bin bugs c cache ci cit
  clean-install clean-install-test completion config create ddp dedupe deny-scripts deprecate diff dist-tag dist-tags docs
  doctor edit exec explain explore find find-dupes fund get help help-search hlep home hook i ic info init innit install
  install-ci-test install-clean install-scripts install-test isnt isnta isntal isntall isntall-clean issues it la link list
  ll ln login logout ls ogr org outdated owner pack patch ping pkg prefix profile prune publish query r rb rebuild remove repo
  restart rm root s sbom se search set set-script show shrinkwrap sit stage star stars team token trust u udpate un
  undeprecate uninstall unlink unpublish unstar up update upgrade v verison version view whoami why x`);

export const PNPM_COMMANDS =
  words(`access add adduser approve-builds audit bin bugs c cache cat-file cat-index completion
  config create dedupe deprecate dislink dist-tag dlx doctor edit env exec fetch find find-hash get help home i
  ignored-builds import info init install install-test it issues la licenses link list ll ln login logout ls outdated owner
  pack patch patch-commit patch-remove ping pkg prefix profile prune publish rb rebuild remove repo restart rm root s se search
  self-update server set set-script show star stars store team token un uni uninstall unlink unpublish unstar up update
  upgrade v version view whoami why xmas`);

/** Commands in some versions of pnpm. Where a script has the name, the text means the script. */
export const PNPM_NEWER_COMMANDS = words(
  'ci clean clean-install deploy docs ic install-clean pack-app peers pm purge runtime sbom setup stage tasks with',
);

/** Commands of pnpm 12. Under an older version each is free to be a script's name. */
export const PNPM_12_COMMANDS = words(
  'approve catalog change dist-tags fund lane licences owners permissions pipeline rt shim ss undeprecate',
);

export const YARN_COMMANDS =
  words(`add bin cache config create dlx exec help info init install link node npm pack remove
  unlink unplug upgrade-interactive version why`);

export const YARN_CLASSIC_COMMANDS =
  words(`access audit autoclean check generate-lock-entry global import licenses list login
  logout outdated owner policies publish tag team upgrade versions`);

export const YARN_BERRY_COMMANDS = words(
  'constraints dedupe explain patch patch-commit plugin rebuild search set stage up',
);

export const BUN_COMMANDS =
  words(`a add audit build c ci completions create discord exec help i info init install link list
  outdated patch patch-commit pm publish remove repl rm test uninstall unlink update upgrade whoami why x`);

/** Commands since bun 1.5, where no script has the name. */
export const BUN_NEWER_COMMANDS = words('check compile dedupe fmt lint prune');

export const RUN_COMMANDS = words('run run-script rum urn');

/** Flags that take no value. After any other, the next word may be its value. */
export const SWITCHES = words(`-s --silent -q --quiet -d --verbose --if-present --ignore-scripts --foreground-scripts -r
  --recursive -w --workspace-root -ws --ws --workspaces --include-workspace-root --parallel --sequential --stream
  --aggregate-output --no-bail --bail --no-sort --reverse --fail-if-no-match --color --no-color --offline -T --top-level
  --inspect --inspect-brk -b --bun --watch --hot --smol -A --all -R -p -t -i -v --topological --topological-dev --interlaced`);

/** With these, the program runs no script, or runs on without it. */
export const EXCUSES = words('--if-present -h --help --version -g --global');
