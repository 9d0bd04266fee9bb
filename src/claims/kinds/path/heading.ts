// The claim that the heading which a link names is there: `[aims](README.md#aims)`, `[below](#releases)`.
import { parseMarkdown } from '../../../markdown/document.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { isDocs } from '../../../text/file-roles.js';
import { nearest } from '../../../text/nearest.js';
import { onceForEachText } from '../../../text/once.js';
import { capitalised } from '../../../text/wording.js';
import type { Claim, ClaimKind } from '../../claim.js';
import { titlesIn } from './anchors.js';
import { headingLinksIn, type PathMention } from './mentions.js';
import { placesOf } from './places.js';

interface Target {
  /** Its `path` is empty for a heading of the same file. */
  link: PathMention;
  fragment: string;
}

/** Anchors that the site adds: lines, and the top of the page. */
const BUILT_IN = /^(?:L\d+.*|top|readme)$/i;

export const headingClaims: ClaimKind<Target> = {
  id: 'heading',
  find: (file) =>
    (file.embedded ? [] : headingLinksIn(parseMarkdown(file.text)))
      .filter(({ link, fragment }) => /^$|\.(?:md|mdc|markdown)$/i.test(link.path) && !BUILT_IN.test(fragment))
      .map(({ link, fragment, span }) => ({
        file,
        span,
        subject: file.text.slice(span.start, span.end),
        target: { link, fragment },
        // A documentation site may add headings to a page, by an include or a plugin.
        clarity: isDocs(link.path.replace(/^[./]+/, '')) ? 'unclear' : undefined,
        context: link.context,
        isLink: true,
      })),
  resolve(claim, snapshot) {
    const { file, text } = documentOf(claim, snapshot);
    // A file that is missing is for the claim about its path.
    if (text === undefined) return { status: 'unknown', reason: 'The file that it leads to is not there.' };
    return anchorsIn(text).has(keyOf(claim.target.fragment)) ? { status: 'found', file } : { status: 'missing' };
  },
  prepare: (claims, snapshot) => snapshot.preload(claims.flatMap((claim) => fileOf(claim, snapshot) ?? [])),
  loss(claim, { snapshot, parents }) {
    const [{ file, text }, key] = [documentOf(claim, snapshot), keyOf(claim.target.fragment)];
    if (file === undefined || text === undefined || anchorsIn(text).has(key)) return undefined;
    if (!parents.every((parent) => anchorsIn(parent.text(file) ?? '').has(key))) return undefined;
    const old = anchorsIn(parents[0].text(file) ?? '');
    const [gained, another] = snapshot.memo(`new headings of ${file}`, () =>
      [...anchorsIn(text)].filter(([each]) => !old.has(each)),
    );
    return {
      caveat: 'The link still opens the right file.',
      explain: ({ did }) => ({
        message: `${capitalised(did('remove'))} the heading "${old.get(key)}" from ${file}.`,
        hint: gained && !another ? `Did you mean "${gained[1]}"?` : 'Link to another heading, or to the file.',
      }),
    };
  },
  explain(claim, snapshot) {
    const { subject, target } = claim;
    const { file = 'this file', text = '' } = documentOf(claim, snapshot);
    const anchors = anchorsIn(text);
    const meant = anchors.get(nearest(keyOf(target.fragment), [...anchors.keys()]) ?? '');
    return {
      message: `The link leads to ${subject}, but ${file} has no such heading.`,
      hint: meant ? `Did you mean "${meant}"?` : 'Correct the link, or remove it.',
    };
  },
};

function fileOf({ file, target: { link } }: Claim<Target>, snapshot: Snapshot): string | undefined {
  return link.path === '' ? undefined : placesOf(snapshot, file, link)[0]?.path;
}

function documentOf(claim: Claim<Target>, snapshot: Snapshot): { file?: string; text?: string } {
  if (claim.target.link.path === '') return { text: claim.file.text };
  const file = fileOf(claim, snapshot);
  return { file, text: file === undefined ? undefined : snapshot.text(file) };
}

/** Each heading by its key. */
const anchorsIn = onceForEachText((text): ReadonlyMap<string, string> => {
  const visible = (title: string): string => title.replace(/\]\([^)]*\)|<\/?\w[^<>]*>|\{#[^}]*\}/g, '');
  return new Map(titlesIn(text).flatMap((title) => [title, visible(title)].map((each) => [keyOf(each), title])));
});

/** Sites differ in the punctuation that they keep, and number a heading that comes again. Neither counts here. */
function keyOf(title: string): string {
  return title
    .toLowerCase()
    .replace(/^user-content-/, '')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/(?<=\D)\d+$/, '');
}
