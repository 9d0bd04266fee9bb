// All that `init` learns from the repository itself.
import path from 'node:path';
import { type RecentCommit, recentCommits } from '../../map/frequency.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { listed } from '../../text/wording.js';
import { describe } from './descriptions.js';
import { findHazards, type Hazard } from './hazards.js';
import { findProjects, type Project } from './projects.js';

export interface Scan {
  snapshot: Snapshot;
  name: string;
  /** Plain text. */
  description: string | undefined;
  /** "Go and TypeScript"; empty where no stack is known. */
  languages: string;
  projects: [Project, ...Project[]];
  hazards: Hazard[];
  commits: RecentCommit[];
}

export function scan(snapshot: Snapshot): Scan {
  const projects = findProjects(snapshot);
  const [root] = projects;
  const stated = root.toolchains[0]?.name?.replace(/\/v\d+$/, '');
  const name = stated
    ?.replace(/^@([^/]+)\/(?:root|monorepo|source|workspace)$/, '$1')
    .replace(/^[\w-]+\.[\w.-]+\/(?:.*\/)?|-(?:monorepo|root|workspace)$/, '');
  const leading = projects
    .filter(({ size }) => size * 10 >= root.size)
    .flatMap(({ toolchains }) => toolchains.slice(0, 1));
  const languages = [...new Set(leading.map(({ language }) => language))];
  const commits = recentCommits(snapshot.repository);
  return {
    snapshot,
    name: name ?? path.basename(snapshot.repository.root),
    description: describe(snapshot, '', root),
    languages: listed(languages, languages.length),
    projects,
    hazards: findHazards(snapshot, projects),
    commits,
  };
}
