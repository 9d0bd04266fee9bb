// Loaded by commits that edit a package.json: it imports no runner, and no parser but JSON's.
import { asRecord, isRecord, parseJson } from '../../text/json.js';

/** Besides the scripts, these decide which package a command means, which tasks it has, and who installs it. */
const DECISIVE = ['name', 'workspaces', 'nx', 'packageManager', 'devEngines'];

/** With no nx.json, Nx takes the package that installs it for the root. */
export function installsNx(packageJson: string): boolean {
  return /"nx"\s*:\s*"/.test(packageJson);
}

/** The scripts that the edit removes; undefined when it may break other commands as well. */
export function lostScripts(before: string, after: string): string[] | undefined {
  const [old, now] = [parseJson(before).value, parseJson(after).value];
  if (!isRecord(old) || !isRecord(now) || installsNx(before) !== installsNx(after)) return undefined;
  if (DECISIVE.some((key) => JSON.stringify(old[key]) !== JSON.stringify(now[key]))) return undefined;
  const kept = asRecord(now.scripts);
  return Object.keys(asRecord(old.scripts)).filter((name) => typeof kept[name] !== 'string');
}
