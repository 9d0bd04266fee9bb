// The thread that searches history. Git is called synchronously, so on the server's own thread it would hold up typing.
import { parentPort } from 'node:worker_threads';
import { writeNoCaches } from '../cache/file.js';
import { startRemembering } from '../cache/remembered.js';
import type { Repository } from '../repo/repository.js';
import { Snapshot } from '../repo/snapshot/snapshot.js';
import { errorMessage } from '../text/errors.js';
import { judgeText, type Verdict } from './verdict.js';

export interface Question {
  repository: Repository;
  path: string;
  text: string;
}

export type Answer = Verdict | { failure: string };

writeNoCaches();
startRemembering();
parentPort?.on('message', ({ repository, path, text }: Question) => {
  void judgeText(Snapshot.ofWorkingTree(repository), path, text, { usesHistory: true })
    .catch((error: unknown) => ({ failure: errorMessage(error) }))
    // As JSON, since a finding may hold functions, which cannot pass between threads.
    .then((answer: Answer) => parentPort?.postMessage(JSON.stringify(answer)));
});
