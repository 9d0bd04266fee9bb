import type { Word } from '../../shell/word.js';
import { cached, Catalog, fromFile, fromNearest, withSpelling } from '../catalog.js';
import { readNoxfile } from './noxfile.js';
import type { Request, Runner } from '../runner.js';
import { valuesAfter } from '../word-lists.js';

const sessionsIn = cached((snapshot, file) => {
  const catalog = new Catalog(snapshot, file);
  const { sessions, doubt } = readNoxfile(catalog.text(file) ?? '');
  for (const [name, body] of sessions) catalog.add(name, { file, body });
  if (doubt) catalog.leaveOpen(`${file} ${doubt}.`);
  return catalog;
});

const tasksAt = fromNearest(['noxfile.py'], sessionsIn);

function requests(args: readonly Word[]): Request[] {
  const [noxfile] = valuesAfter(args, ['-f', '--noxfile']);
  const pinned = noxfile && fromFile(noxfile, sessionsIn);
  return valuesAfter(args, ['-e', '-s', '--session', '--sessions']).map((task) => {
    // An interpreter and parameters may follow the name: tests-3.12(django='5').
    const [call = ''] = task.text.split('(', 1);
    const meant = (names: string[]): string | undefined =>
      names.find((name) => call.startsWith(name) && /^(?:-(?:\d|py|graalpy).*)?$/.test(call.slice(name.length)));
    return { task, ...pinned, tasksAt: withSpelling(pinned?.tasksAt ?? tasksAt, task.text, meant) };
  });
}

export const nox: Runner = {
  program: 'nox',
  noun: 'session',
  manifest: 'noxfile.py',
  manifests: (snapshot) => snapshot.named('noxfile.py'),
  computedIn: /\.py$/,
  requests,
  tasksAt,
};
