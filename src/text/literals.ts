// Compiling a long regular expression costs far more than looking for the words that it needs.

/** Any one of the branches; a branch needs all of its parts. */
type Needs = (string | Needs)[][];

const TOKEN = /\\u\w{4}|\\[^]|\[(?:\\[^]|[^\]])*\]|\((?:\?(?::|<?[=!]))?|\{[\d,]+\}|[^\\[(){|?*+.^$]+|[^]/g;
const OPTIONAL = /^(?:[?*]|\{0)/;

/** Returns a test that is false only for a text in which `source` cannot match. It heeds letter case. */
export function couldMatch(source: string): (text: string) => boolean {
  const tokens = source.match(TOKEN) ?? [];
  let at = 0;
  const isOptional = (): boolean => OPTIONAL.test(tokens[at] ?? '');
  const branches = (): Needs => {
    let branch: Needs[number] = [];
    const all = [branch];
    for (let token; (token = tokens[at++]) !== undefined && token !== ')';) {
      if (token === '|') all.push((branch = []));
      else if (token.startsWith('(')) {
        const inner = branches();
        if (!token.endsWith('!') && !isOptional()) branch.push(inner);
      } else if (!/^[\\[{?*+.^$]/.test(token)) branch.push(isOptional() ? token.slice(0, -1) : token);
    }
    return all;
  };
  const needs = branches();
  return (text) => holds(needs, text);
}

function holds(needs: Needs, text: string): boolean {
  return needs.some((branch) =>
    branch.every((part) => (typeof part === 'string' ? text.includes(part) : holds(part, text))),
  );
}
