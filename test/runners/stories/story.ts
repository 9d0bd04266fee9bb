// A story is a small repository and command lines, each with our verdict on it. test/runners/stories.test.ts holds the
// resolver to those verdicts, and test/tools/runners.test.ts holds them to what the real program does.
//
//   found, missing   the real program succeeds, or fails
//   silent           we see no task in the line; the real program is not asked
//   unknown          we cannot tell; the real program is not asked
//   supplied         we cannot tell, and it is well that we do not block: the real program succeeds
//   lenient          we find it, yet the real program fails: a difference that docs/runners.md states
//   strict           we call it missing, yet the real program exits 0: likewise
//
// `web$ just build` runs in the folder web.

const VERDICTS = {
  found: { status: 'found', succeeds: true },
  missing: { status: 'missing', succeeds: false },
  silent: { status: 'silent' },
  unknown: { status: 'unknown' },
  supplied: { status: 'unknown', succeeds: true },
  lenient: { status: 'found', succeeds: false },
  strict: { status: 'missing', succeeds: true },
};

export function casesOf(story) {
  return Object.entries(VERDICTS).flatMap(([kind, verdict]) =>
    (story[kind] ?? []).map((written) => {
      const [, folder = '', line] = /^(?:(\S+)\$ )?(.*)$/.exec(written);
      return { kind, written, folder, line, ...verdict };
    }),
  );
}

export const SCRIPT = '#!/bin/sh\necho done\n';
