import { beforeAll, describe, expect, test } from 'vitest';
import { Project } from '../support/project.js';
import { STORIES } from './stories/index.js';
import { casesOf } from './stories/story.js';
import { resolveLine } from '../support/verdicts.js';

describe.each(STORIES)('$runner: $title', (story) => {
  let snapshot;
  beforeAll(() => {
    snapshot = Project.staged(story.files).snapshot();
  });

  test.each(casesOf(story))('$written is $status', ({ line, folder, status }) => {
    const statuses = resolveLine(snapshot, line, folder).map(({ verdict }) => verdict.status);
    expect(['missing', 'unknown', 'found'].find((each) => statuses.includes(each)) ?? 'silent').toBe(status);
  });
});
