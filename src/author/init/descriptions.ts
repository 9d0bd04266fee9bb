// What a folder is for, in the repository's own words.
import type { PhrasingContent } from 'mdast';
import { says } from '../../language/cues.js';
import { splitSentences } from '../../language/sentences.js';
import { parseMarkdown } from '../../markdown/document.js';
import { pastLimit } from '../../markdown/limits.js';
import { readStart } from '../../repo/disk/file-start.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { asStrings } from '../../text/json.js';
import { inFolder } from '../../text/paths.js';
import type { Project } from './projects.js';

const READMES = ['README.md', 'readme.md', 'Readme.md'];
const README_BYTES = 6000;
const LONGEST = 200;
const NOT_AN_INTRODUCTION = '^<notAnIntro>|https?:|[|｜]';

/** One sentence of plain text, from the folder's manifest or else from the opening of its README. */
export function describe(snapshot: Snapshot, folder: string, project?: Project): string | undefined {
  const stated = asStrings(project?.toolchains[0]?.description);
  // A legacy encoding leaves holes in the words.
  const isFit = (text: string): boolean =>
    text.length <= LONGEST &&
    !text.includes('\uFFFD') &&
    !says(text, '<boilerplate>') &&
    /\s|\p{Script=Han}/u.test(text);
  const own = stated.map(firstSentence).find(isFit);
  // "Shop server" is a name and no description.
  const isName = own !== undefined && /^[\w-]+(?: [\w-]+){1,2}\.?$/.test(own);
  if (own !== undefined && !isName) return own;
  return readmeOpening(snapshot, folder).find((text) => isFit(text) && (!isName || says(text, '<definition>'))) ?? own;
}

function firstSentence(text: string): string {
  const line = text
    .replace(/\s+/g, ' ')
    .replace(/^[^\p{L}\p{N}@]+/u, '')
    .trim();
  return splitSentences(line, { cautious: true })[0]?.text ?? line;
}

/** The first paragraphs that say something, before any heading but the title or an "About". */
function readmeOpening(snapshot: Snapshot, folder: string): string[] {
  const file = READMES.map((name) => inFolder(folder, name)).find((path) => snapshot.isFile(path));
  const text = file ? readStart(snapshot.repository.root, snapshot.realPath(file) ?? file, README_BYTES) : '';
  if (text === '' || pastLimit(text)) return [];
  const paragraphs: string[] = [];
  let headings = 0;
  for (const block of parseMarkdown(text).tree.children) {
    if (block.type === 'heading' && ++headings > 1 && !says(textOf(block.children), '<introTitle>')) break;
    const paragraph = block.type === 'blockquote' ? block.children[0] : block;
    if (paragraph?.type === 'html')
      paragraphs.push(
        ...Array.from(paragraph.value.matchAll(/<(?:p|h[23])\b[^<>]{0,80}>([^<>&]+)</g), (match) => match[1] ?? ''),
      );
    if (
      paragraph?.type === 'paragraph' &&
      paragraph.children.some((node) => node.type !== 'link' && textOf([node]).trim().length > 8)
    )
      paragraphs.push(textOf(paragraph.children));
  }
  const sentences = paragraphs
    .map((each) => firstSentence(each.replace(/:[a-z_]+:/g, '')))
    .filter(
      (each) =>
        each.length > 12 &&
        !/[:：]$/.test(each) &&
        !says(each, NOT_AN_INTRODUCTION) &&
        !/^(?:NOTE|TIP|WARNING|IMPORTANT|CAUTION)\]/.test(each),
    );
  // A slogan often stands before the sentence that says what the thing is.
  return [...sentences.slice(0, 4).filter((each) => says(each, '<definition>')), ...sentences.slice(0, 1)];
}

/** Without the text of badges and of HTML tags. */
function textOf(nodes: readonly PhrasingContent[]): string {
  const textOfNode = (node: PhrasingContent): string => {
    if ('children' in node) return textOf(node.children);
    return node.type === 'text' || node.type === 'inlineCode' ? node.value : ' ';
  };
  return nodes.map(textOfNode).join('');
}
