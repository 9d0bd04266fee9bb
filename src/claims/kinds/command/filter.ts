// The claim that a filter gives a package's name. pnpm and turbo take a bare word for a name, never for a folder. A filter
// that fits neither is left to the claim about its task.
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import type { Package } from '../../../runners/node/packages.js';
import { workspaceAround } from '../../../runners/node/workspaces.js';
import { readArguments } from '../../../shell/arguments.js';
import { nameOf } from '../../../text/paths.js';
import type { Claim, ClaimKind } from '../../claim.js';
import { claimOn, type PlacedCall, placedCallsIn } from './find.js';

const FLAGS = ['--filter', '-F'];

export const filterClaims: ClaimKind<PlacedCall> = {
  id: 'option',
  find: (file) =>
    placedCallsIn(file, /--filter|-F /)
      .filter(({ call }) => /^(?:pnpm|turbo)$/.test(call.program.text))
      .flatMap((placed) =>
        readArguments(placed.call.args, {
          valued: FLAGS,
          stopAfter: placed.call.program.text === 'pnpm' ? 1 : Infinity,
        })
          .values(...FLAGS)
          .filter((filter) => /^\w[\w./-]*$/.test(filter.text))
          .map((filter) => claimOn(file, filter, placed)),
      ),
  resolve: (claim, snapshot) => ({ status: misnamed(claim, snapshot) ? 'missing' : 'found' }),
  loss: () => undefined,
  explain(claim, snapshot) {
    const { file, name } = misnamed(claim, snapshot) ?? {};
    return {
      message: `"${claim.subject}" selects no package: ${file} calls it "${name}".`,
      hint: `Write "${name}", or "./${claim.subject}".`,
    };
  },
};

function misnamed({ subject, file }: Claim<PlacedCall>, snapshot: Snapshot): Package | undefined {
  const { members = [], root } = workspaceAround(snapshot, file.folder) ?? {};
  const inFolder = members.find(({ folder, name }) => folder === subject && name !== undefined);
  return inFolder && ![...members, root].some((each) => nameOf(each?.name ?? '') === subject) ? inFolder : undefined;
}
