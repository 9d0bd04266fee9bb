import { init } from '../../../src/author/init/index.js';
import { Project } from '../../support/project.js';

/** Runs `init` on a new repository. With `answers` it is as on a terminal, and `asked` has the questions. */
export async function drafted(files, answers) {
  const project = files instanceof Project ? files : Project.staged(files);
  const asked = [];
  const ask = answers && (async (question) => answers[asked.push(question) - 1] ?? '');
  const result = await init(project.repository(), ask);
  const read = (file) => (project.exists(file) ? project.read(file) : undefined);
  const map = () => JSON.parse(read('.agents/map.json'));
  return {
    project,
    result,
    asked,
    text: read('AGENTS.md'),
    group: (id) => map().groups.find((group) => group.id === id),
    risks: () => map().groups.flatMap(({ files, risks = [] }) => risks.map((risk) => ({ files, ...risk }))),
  };
}
