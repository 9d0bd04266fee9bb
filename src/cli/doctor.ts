import type { Command } from 'commander';
import { diagnoseAgents } from '../install/agents.js';
import { diagnoseCi } from '../install/ci.js';
import { printable } from '../text/wording.js';
import { print } from './output.js';
import { siteHere } from './setup.js';

export function define(command: Command): void {
  command.action(async () => {
    const site = await siteHere();
    const diagnoses = [...diagnoseAgents(site), ...diagnoseCi(site)];
    print(...diagnoses.map(({ status, subject, message }) => printable(`${status}  ${subject}  ${message}`)));
  });
}
