import { asRecord, asStrings } from '../../text/json.js';
import { parseToml } from '../../text/toml.js';
import { dependenciesIn, type Pin, pinsMatching, toolPin } from './pin.js';

/** `name[extra] >=1, <2 ; marker` */
const REQUIREMENT = /^ *(?<name>[A-Za-z][\w.-]*) *(?:\[[^\]]*\])? *(?:\(?[<>=!~]|[;#@]|$)/gm;

export const requirements = (text: string): Pin[] => pinsMatching(text, REQUIREMENT, 'dependency');

/** Poetry and Pipenv list dependencies as a table from name to version. */
function fromTable(table: unknown): Pin[] {
  const { python, ...packages } = asRecord(table);
  return [...toolPin('supported', 'python', python), ...dependenciesIn(packages)];
}

export function pyproject(text: string): Pin[] {
  const data = asRecord(parseToml(text).value);
  const [project, tool] = [asRecord(data.project), asRecord(data.tool)];
  const poetry = asRecord(tool.poetry);
  const groups = [project['optional-dependencies'], data['dependency-groups'], asRecord(tool.pdm)['dev-dependencies']];
  const lists = [
    project.dependencies,
    asRecord(tool.uv)['dev-dependencies'],
    asRecord(data['build-system']).requires,
    ...groups.flatMap((group) => Object.values(asRecord(group))),
  ];
  const poetryGroups = Object.values(asRecord(poetry.group)).map((group) => asRecord(group).dependencies);
  return [
    ...toolPin('supported', 'python', project['requires-python']),
    ...[poetry.dependencies, poetry['dev-dependencies'], ...poetryGroups].flatMap(fromTable),
    ...lists.flatMap(asStrings).flatMap(requirements),
  ];
}

export function pipfile(text: string): Pin[] {
  const data = asRecord(parseToml(text).value);
  return dependenciesIn(data.packages, data['dev-packages']);
}

export function setupPy(text: string): Pin[] {
  const list = /\binstall_requires *= *\[([^]*?)\][,)\s]/.exec(text)?.[1] ?? '';
  return [
    ...pinsMatching(text, /\bpython_requires *= *["']?(?<version>[<>=~][^"'\n]+)/g, 'supported', 'python'),
    ...Array.from(list.matchAll(/(["'])(.+?)\1/g)).flatMap(([, , line = '']) => requirements(line)),
  ];
}
