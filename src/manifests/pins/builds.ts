// The build files of .NET and the JVM. They are programs or XML, so only what is written out plainly is read.
import { asRecord, parseJson } from '../../text/json.js';
import { parseToml } from '../../text/toml.js';
import { dependency, type Pin, pinsMatching, toolPin } from './pin.js';

const withoutComments = (xml: string): string => xml.replace(/<!--[^]*?(?:-->|$)/g, '');
const element = (xml: string, name: string): string | undefined =>
  xml.split(`<${name}>`, 2)[1]?.split('<', 1)[0]?.trim();

/** Java 8 is also written 1.8. */
const asJava = (pin: Pin): Pin => ({ ...pin, version: pin.version?.replace(/^1[._]/, '') });

/** No older SDK builds the project, whatever frameworks it targets. */
export function globalJson(text: string): Pin[] {
  return toolPin('supported', 'dotnet-sdk', asRecord(asRecord(parseJson(text).value).sdk).version);
}

export function msbuild(text: string): Pin[] {
  return pinsMatching(withoutComments(text), /<Package(?:Reference|Version)\s+Include="(?<name>[^"]+)"/g, 'dependency');
}

export function gradle(text: string): Pin[] {
  const code = text.replace(/^[ \t]*\/\/.*/gm, '');
  const level = /(?:source|target)Compatibility[ =]+(?:JavaVersion\.VERSION_|["'])?(?<version>\d[\d._]*)/g;
  const plugin = /\bid[ (]+["'](?<name>[\w.-]+)["']\)? version ["']\d/g;
  const library = /["'](?<name>\w+\.[\w.-]+:[\w.-]+)(?::[\d$][^"'\n]*)?["']/g;
  return [
    ...pinsMatching(code, level, 'supported', 'java').map(asJava),
    ...[plugin, library].flatMap((pattern) => pinsMatching(code, pattern, 'dependency')),
  ];
}

export function gradleCatalog(text: string): Pin[] {
  return Object.values(asRecord(asRecord(parseToml(text).value).libraries)).map((spec) => {
    const { module, group, name } = asRecord(spec);
    return dependency(typeof spec === 'string' ? spec.split(':', 2).join(':') : String(module ?? `${group}:${name}`));
  });
}

export function maven(text: string): Pin[] {
  const xml = withoutComments(text);
  const level = /<(?:java\.version|maven\.compiler\.(?:release|source|target)|release)>(?<version>\d[\d.]*)</g;
  const parts = xml.split(/<(?:dependency|parent)>/).slice(1);
  return [
    ...pinsMatching(xml, level, 'supported', 'java').map(asJava),
    ...parts.map((part) => dependency(`${element(part, 'groupId')}:${element(part, 'artifactId')}`)),
  ];
}
