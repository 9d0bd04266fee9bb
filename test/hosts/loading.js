// With no hook installed, `context --host` names exactly the files whose text the real program sends to its model.
import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { converse, name, program, repositoryWith } from './conversation.js';
import { layoutsFor, MARK, SUBJECT } from './layouts.js';

const marksIn = (text) => [...new Set(Array.from(text.matchAll(MARK), ([, file]) => file))].sort();

for (const { title, files, startIn } of layoutsFor(name)) {
  test(`${program.package} loads what context --host says: ${title}`, async () => {
    const repository = repositoryWith(files);
    const turns = await converse(repository, [program.read(path.join(repository.project, SUBJECT))], { startIn });
    assert.equal(turns.length, 2);
    assert.deepEqual(marksIn(repository.guard('context', startIn ?? SUBJECT, '--host', name)), marksIn(turns[1]));
  });
}
