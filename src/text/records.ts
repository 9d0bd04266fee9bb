// Recognises, by its path, a document that does not describe the code as it is today.

/** Such a document tells what was done, decided or planned at one time, and stays true when the code moves on; or nobody
 * writes it by hand. */
const RECORD = new RegExp(
  [
    String.raw`(?<![a-z])(?:change[-_]?logs?|changes(?:ets?)?|history|news|release[-_]?notes|migrat(?:ion|ing)s?|upgrad(?:e|ing)`,
    String.raw`archived?|archives|adrs?|decisions?|rfcs?|rfds?|proposals?|plans?|planning|roadmap|post-?mortems?|incidents?`,
    String.raw`retros?|retrospectives?|journal|(?:work|dev)[-_]?logs?|progress|lessons|learnings|reports?|audits?|analysis`,
    String.raw`research|prds?|todos?|backlog|blog|legacy|deprecated|generated|licen[sc]es?|notices?)(?![a-z])|(?:^|/)specs?/|20\d\d-?[01]\d-?[0-3]\d`,
  ].join('|'),
  'i',
);

export function isRecordOfWork(path: string): boolean {
  return RECORD.test(path);
}

const PROPOSAL = /(?:^|\/)(?:adrs?|decisions|designs?|plans?|proposals?|rfcs?|specs?)\/|migrat|upgrad/i;

/** Such a document may name code that is gone, or is yet to be written. */
export function isProposal(path: string): boolean {
  return PROPOSAL.test(path);
}

const CHANGELOG = /(?:^|\/)(?:change(?:log|s)|history|news|release[-_]?notes)(?:\.txt)?$/i;
const CHANGELOG_ENTRY = /(?:^|\/)(?:\.change(?:s|set|log)|changelog(?:s|\.d)|newsfragments|releasenotes)\//;

/** One in plain text, or an entry for one. Unlike `isRecordOfWork`, it takes no source file such as `history.ts`. */
export function isChangelog(path: string): boolean {
  return CHANGELOG.test(path) || CHANGELOG_ENTRY.test(path);
}
