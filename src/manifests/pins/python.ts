import { asRecord, asStrings } from '../../text/json.js';
import { parseToml } from '../../text/toml.js';
import { dependency, type Pin, pinsMatching, toolPin } from './pin.js';

/** `name[extra] >=1, <2 ; marker` */
const REQUIREMENT = /^([A-Za-z][\w.-]*) *(?:\[[^\]]*\])? *(?:\(?([<>=!~][^;#)\\]*)|[;#@]|$)/;

function fromRequirement(line: string): Pin[] {
  const [, name, version] = REQUIREMENT.exec(line.trim()) ?? [];
  return name ? [dependency(name, version)] : [];
}

/** Poetry and Pipenv list dependencies as a table from name to version. */
function fromTable(table: unknown): Pin[] {
  return Object.entries(asRecord(table)).flatMap(([name, spec]) =>
    name === 'python' ? toolPin('supported', name, spec) : dependency(name, asRecord(spec).version ?? spec),
  );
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
    ...lists.flatMap(asStrings).flatMap(fromRequirement),
  ];
}

export function pipfile(text: string): Pin[] {
  const data = asRecord(parseToml(text).value);
  return [
    ...toolPin('selected', 'python', asRecord(data.requires).python_version),
    ...[data.packages, data['dev-packages']].flatMap(fromTable),
  ];
}

export function requirements(text: string): Pin[] {
  return text.split('\n').flatMap(fromRequirement);
}

export function setupPy(text: string): Pin[] {
  const list = /\binstall_requires *= *\[([^]*?)\][,)\s]/.exec(text)?.[1] ?? '';
  return [
    ...pinsMatching(text, /\bpython_requires *= *["']?(?<version>[<>=~][^"'\n]+)/g, 'supported', 'python'),
    ...Array.from(list.matchAll(/(["'])(.+?)\1/g)).flatMap(([, , line = '']) => fromRequirement(line)),
  ];
}
