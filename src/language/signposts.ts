// What a section is about, told by its title, and the sentence that sends a reader to it once it stands elsewhere.
import { mainLanguageOf } from './alphabets.js';
import { signposts as en } from './en/signposts.js';
import { LEXICONS } from './lexicons.js';
import { type Family, type Signposts, type Topic, TOPICS } from './lists/signposts.js';
import { isGeneralTitle } from './statements/scope.js';
import { TRADITIONAL } from './zh/signposts.js';

export type { Family, Signposts, Topic };

type Cue =
  | 'warning'
  | 'emphasis'
  | 'order'
  | 'conduct'
  | 'rules'
  | 'style'
  | 'backward'
  | 'git'
  | 'programming'
  | 'beyondCode'
  | 'reference';

const LANGUAGES = LEXICONS.flatMap(({ signposts }) => signposts ?? []);

/** In languages with no signposts, only the titles of what must stay are known. */
const IN_OTHERS: Partial<Record<Topic, RegExp>> = {
  safety:
    /^(?:s[eé][cg]uri[td][ée]\b|seguridad|segurança|sicherheit|sicurezza|prohibi[dc]|proibi|verbot|interdi)|sécurité|セキュリティ|보안|금지/i,
  everyday: /\bcomand[io]|commandes|befehle|コマンド|명령어|指令/i,
  conduct:
    /\b(?:reglas|regras|règles|regeln|regole|importante?s?|wichtig\w*|idioma|sprache)\b|ルール|規則|言語|重要|注意|コミット|ブランチ|ワークフロー|규칙|언어|주의|커밋|브랜치/i,
};

export function topicOf(title: string): Topic | undefined {
  return TOPICS.find(
    (topic) => LANGUAGES.some(({ topics }) => topics[topic].title.test(title)) || IN_OTHERS[topic]?.test(title),
  );
}

/** Whether the text, outside its code spans, has such a cue in any language. */
export function hasCue(text: string, cue: Cue): boolean {
  const words = text.replace(/`[^`]*`/g, 'x').replace(/[*_]/g, '');
  return LANGUAGES.some((language) => language[cue].test(words));
}

/** Without the phrases that read like a prohibition and only say what a thing does. */
export function withoutDescriptions(text: string): string {
  return LANGUAGES.reduce((rest, { description }) => (description ? rest.replace(description, '') : rest), text);
}

/** Whether the title names no subject: "Common patterns", "Examples", "Notes". */
export function isVagueTitle(title: string): boolean {
  return isGeneralTitle(LANGUAGES.reduce((rest, { vague }) => rest.replace(vague, ' '), title));
}

/** Of the language in which most of `prose` is written; English for one that we do not know. */
export function signpostsFor(prose: string): Signposts {
  return mainLanguageOf(prose, 'signposts')?.signposts ?? en;
}

const KNOWN_LETTERS = LEXICONS.flatMap(({ letters, signposts }) => (signposts ? letters : [])).join('');
const KNOWN_WORD = new RegExp(`^[${KNOWN_LETTERS}]+$`, 'i');
/** Common words of languages that share those letters: Italian, Spanish, French, German, Dutch, Indonesian. */
const FOREIGN_WORD =
  /^(?:il|di|del|della|con|una?|el|la|los|en|que|para|de|les?|des|et|pour|und|der|die|mit|nicht|het|een|yang|untuk)$/;
/** A text in another language passes this share; names in an English text do not. */
const FOREIGN = 0.03;

/** Whether `prose` is in a language whose orders and warnings we can tell from its descriptions. */
export function isReadable(prose: string): boolean {
  const words = prose.match(/\p{L}+/gu) ?? [];
  return (
    words.filter((word) => !KNOWN_WORD.test(word) || FOREIGN_WORD.test(word) || TRADITIONAL.test(word)).length <=
    words.length * FOREIGN
  );
}
