// The build files of .NET and the JVM. They are programs or XML, so only what is written out plainly is read.
import { asRecord, parseJson } from '../../text/json.js';
import { parseToml } from '../../text/toml.js';
import { dependency, type Pin, pinsMatching, toolPin } from './pin.js';

const withoutComments = (xml: string): string => xml.replace(/<!--[^]*?(?:-->|$)/g, '');
const element = (xml: string, name: string): string | undefined =>
  xml.split(`<${name}>`, 2)[1]?.split('<', 1)[0]?.trim();

/** Java 8 is also written 1.8. */
const asJava = (pin: Pin): Pin => ({ ...pin, version: pin.version?.replace(/^1[._]/, '') });

export function globalJson(text: string): Pin[] {
  const { version } = asRecord(asRecord(parseJson(text).value).sdk);
  // No older SDK builds the project, whatever frameworks it targets.
  return [...toolPin('supported', 'dotnet-sdk', version), ...toolPin('selected', 'dotnet', version)];
}

export function msbuild(text: string): Pin[] {
  const xml = withoutComments(text);
  const frameworks = xml.match(/<TargetFrameworks?\b[^<]*/g)?.join(' ') ?? '';
  const reference = /<Package(?:Reference|Version)\s+Include="(?<name>[^"]+)"(?:\s+Version="(?<version>\d[^"]*))?/g;
  return [
    ...pinsMatching(frameworks, /[>;]\s*net(?<version>\d+\.\d)/g, 'supported', 'dotnet'),
    ...pinsMatching(xml, /<LangVersion>(?<version>\d[\d.]*)/g, 'selected', 'c#'),
    ...pinsMatching(xml, reference, 'dependency'),
  ];
}

export function gradle(text: string): Pin[] {
  const code = text.replace(/^[ \t]*\/\/.*/gm, '');
  const toolchain = /(?:JavaLanguageVersion\.of|jvmToolchain)\((?<version>\d+)/g;
  const level = /(?:source|target)Compatibility[ =]+(?:JavaVersion\.VERSION_|["'])?(?<version>\d[\d._]*)/g;
  const kotlin = /\bkotlin\("\w+"\) version "(?<version>\d[^"]*)/g;
  const plugin = /\bid[ (]+["'](?<name>[\w.-]+)["']\)? version ["'](?<version>\d[^"'\n]*)/g;
  const library = /["'](?<name>\w+\.[\w.-]+:[\w.-]+)(?::(?<version>\d[\w.+-]*)|:\$[^"'\n]*)?["']/g;
  return [
    ...pinsMatching(code, toolchain, 'selected', 'java'),
    ...pinsMatching(code, level, 'supported', 'java').map(asJava),
    ...pinsMatching(code, kotlin, 'selected', 'kotlin'),
    ...pinsMatching(code, plugin, 'dependency'),
    ...pinsMatching(code, library, 'dependency'),
  ];
}

/** The names under `[versions]` are the project's own, and as a rule those of the libraries. */
export function gradleCatalog(text: string): Pin[] {
  const { versions, libraries } = asRecord(parseToml(text).value);
  const fromLibrary = (spec: unknown): Pin => {
    const { module, group, name, version } = asRecord(spec);
    if (typeof spec === 'string') return dependency(spec.split(':', 2).join(':'), spec.split(':')[2]);
    return dependency(
      String(module ?? `${group}:${name}`),
      asRecord(versions)[String(asRecord(version).ref)] ?? version,
    );
  };
  return [
    ...Object.entries(asRecord(versions)).flatMap(([name, version]) => toolPin('selected', name, version)),
    ...Object.values(asRecord(libraries)).map(fromLibrary),
  ];
}

export function wrapper(text: string): Pin[] {
  return pinsMatching(text, /^distributionUrl.*[/-](?<name>gradle|maven)-(?<version>\d[\d.]*)/gm, 'selected');
}

export function maven(text: string): Pin[] {
  const xml = withoutComments(text);
  const level = /<(?:java\.version|maven\.compiler\.(?:release|source|target)|release)>(?<version>\d[\d.]*)</g;
  const fromElement = (part: string): Pin => {
    const version = element(part, 'version');
    const property = /^\$\{(.+)\}$/.exec(version ?? '')?.[1];
    const name = `${element(part, 'groupId')}:${element(part, 'artifactId')}`;
    return dependency(name, property === undefined ? version : element(xml, property));
  };
  const parts = xml.split(/<(?:dependency|parent)>/).slice(1);
  return [
    ...pinsMatching(xml, level, 'supported', 'java').map(asJava),
    ...toolPin('selected', 'kotlin', element(xml, 'kotlin.version')),
    ...parts.map((part) => fromElement(part.split(/<\/(?:dependency|parent)>|<exclusions>/, 1)[0] ?? '')),
  ];
}
