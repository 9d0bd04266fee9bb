// With no package.json to install us, the team commits a script that does. It is for Node, which every teammate needs
// anyway: a shell script would not start from cmd.exe, or with CRLF line ends.
import { GuardError } from '../../text/errors.js';
import { NPX_COMMAND } from '../origin.js';
import { editFile, NOTHING, type Plan } from '../plan.js';
import { type Site, textOf } from '../site.js';

export const SCRIPT = '.agents/setup.mjs';
export const RUN_SCRIPT = `node ${SCRIPT}`;
const PURPOSE = 'installs this version for a teammate';
const HEADER = "// Guards this clone's commits with the agents-guard that the team has pinned.";

const scriptFor = (pin: string): string => `${HEADER}
// Run it once in each clone, and again when it changes: ${RUN_SCRIPT}
import { spawnSync } from "node:child_process";

const command = "${pin} install";
const options = { cwd: new URL("..", import.meta.url), stdio: "inherit" };
process.exit(spawnSync(command, { ...options, shell: true }).status ?? 1);
`;

export function hasScript(site: Site): boolean {
  return textOf(site, SCRIPT)?.includes(HEADER) ?? false;
}

/** A script that is there only gets the new pin: the team may have reformatted it. */
export function planScript(site: Site, pin: string): Plan {
  return editFile(site, {
    file: SCRIPT,
    purpose: PURPOSE,
    edit(text) {
      if (text === undefined) return scriptFor(pin);
      if (!text.includes(HEADER)) throw new GuardError(`${SCRIPT} is not ours, so it is left alone. Rename it first.`);
      return text.replace(NPX_COMMAND, pin);
    },
  });
}

export function planScriptRemoval(site: Site): Plan {
  return hasScript(site) ? editFile(site, { file: SCRIPT, purpose: PURPOSE, edit: () => undefined }) : NOTHING;
}
