// The claim that a path in one person's home folder is there. It is, but only on that person's machine.
import { isPlaceholder } from '../../../language/placeholders.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import type { ClaimKind } from '../../claim.js';

interface Home {
  /** The names after the person's. */
  rest: string[];
}

const HOME =
  /(?<![\w.~}:/-]|\w\/)(?:file:\/\/)?(?:\/(?:mnt\/)?[a-z](?=\/)|[A-Za-z]:)?[/\\]+(?:Users|home)[/\\]+([\w.-]+)((?:[/\\]+[\w.@+-]*[\w@+-])+)/g;
/** Names that stand for any person, and the accounts of containers and servers, which are the same for everyone. */
const NOBODY =
  /^(?:\.+|users?\d*|you\w*|me|test\w*|demo|dev\w*|john\w*|jane\w*|joe|alice|bob|shared|public|default|admin\w*|root|runner\w*|node|ubuntu|debian|ec2-user|vscode|codespace|gitpod|jovyan|linuxbrew|vagrant|app\w*|deploy\w*|build\w*|agent|sandbox|claude|www.*|site|git|pi)$/i;
const OF_CHECKOUTS = /^(?:code|coding|work\w*|projects|src|sources?|dev\w*|repos?\w*|git(?:hub)?|documents|desktop)$/i;

export const homeClaims: ClaimKind<Home> = {
  id: 'home',
  find: (file, snapshot) =>
    Array.from(file.text.matchAll(HOME)).flatMap(({ 0: subject, 1: person = '', 2: tail = '', index: start }) => {
      const target = { rest: tail.split(/[/\\]+/).slice(1) };
      if (NOBODY.test(person) || [person, target.rest[1] ?? '-'].some(isPlaceholder)) return [];
      // Servers have a /home too, so there the path must lead into the repository.
      const isCheckout = OF_CHECKOUTS.test(target.rest[0] ?? '') && !subject.startsWith('/home/');
      if (!isCheckout && fromRoot(snapshot, target) === undefined) return [];
      return [{ file, span: { start, end: start + subject.length }, subject, identity: `home of ${person}`, target }];
    }),
  resolve: () => ({ status: 'suspect', reason: 'It works for one person.' }),
  loss: () => undefined,
  mayBreak: () => false,
  explain({ subject, target }, snapshot) {
    const path = fromRoot(snapshot, target);
    return {
      message: `${subject} lies in one person's home folder, so it leads nowhere for anyone else.`,
      hint: path === undefined ? "Give the path from the repository's root." : `Write ${path}.`,
    };
  },
};

/** The longest end of the path that the repository has. What comes before it is the clone. */
function fromRoot(snapshot: Snapshot, { rest }: Home): string | undefined {
  if (rest[0]?.startsWith('.')) return undefined;
  return rest.map((_, at) => rest.slice(at + 1).join('/')).find((path) => path !== '' && snapshot.kind(path));
}
