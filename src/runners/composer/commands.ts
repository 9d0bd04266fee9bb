const words = (text: string): readonly string[] => text.split(/\s+/);

/** Composer's own commands and their aliases. Each outranks a script of the same name. */
export const COMPOSER_COMMANDS = words(`about archive audit browse bump cc check-platform-reqs clear-cache clearcache
  completion config create-project depends diagnose dump-autoload dumpautoload exec fund global help home i info init
  install licenses list outdated policy prohibits r reinstall remove repo repository require rm run run-script search
  self-update selfupdate show status suggests u uninstall update upgrade validate why why-not`);

/** Commands of plugins that people install globally, where no manifest shows them. */
export const GLOBAL_PLUGIN_COMMANDS = words('bin diff link normalize require-checker unlink unused');

/** Plugins that are common and add no command. */
export const PLUGINS_WITHOUT_COMMANDS = words(`composer/installers composer/package-versions-deprecated
  dealerdirect/phpcodesniffer-composer-installer infection/extension-installer ocramius/package-versions
  php-http/discovery phpstan/extension-installer rector/extension-installer symfony/runtime`);
