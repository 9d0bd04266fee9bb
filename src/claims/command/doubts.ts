// Wordings that may or may not deny a command. They are too weak to set it aside, as a stance does: the command is no
// error while it is merely missing, but a change that removes its task is still blocked.
import type { Stance } from '../../language/stance/stance.js';
import { says } from '../../language/cues.js';

/** A use of the command that only some would make, or one that is yet to be set up. */
const UNSURE = [
  /\b(?:has no effect|does nothing|is an? (?:common )?mistake|etc\b)/,
  /\b(?:consumers|users of|in your (?:own )?(?:app|application|project|site))\b/,
  /\b(?:if|when|once) (?:you|we) (?:add|introduce|set up) (?:an? |automated )?(?:tests|test (?:suite|runner|framework)|lint(?:er|ing)|tooling)\b/,
  /(?:如需|如果|若)(?:添加|新增|引入)(?:自动化|单元)?测试/,
];

/** The commonest denials of languages whose grammar is not read. They count anywhere in the sentence. */
const OTHER_DENIALS = [
  // Spanish, Portuguese, French, Italian, German, Dutch, Polish, Ukrainian, Turkish, Vietnamese, Indonesian
  /(?<!\p{L})(?:no (?:uses|usar|utili[cz]\p{L}+|ejecut\p{L}+|corras|existe|hay|está)|nunca|en (?:vez|lugar) de)(?!\p{L})/u,
  /(?<![\p{L}-])(?:não|em vez de|pas|jamais|aucune?|au lieu de|non|invece di|nicht|nie(?:mals)?|kein\p{L}*|(?:an)?statt)(?![\p{L}-])/u,
  /(?<!\p{L})(?:niet|nooit|geen|zamiast|немає|замість|yok|yerine|kullanma\p{L}*|không|đừng|jangan|tidak)(?!\p{L})/u,
  // Japanese, Korean, traditional Chinese
  /ない|ません|ではなく|代わりに|は禁止|禁止です|廃止|未設定|未定義|지 ?(?:마|말|않)|없|금지|대신|아님|아니|沒有|廢棄|不執行|無需/,
];

const MISTAKES = /\b(?:mistakes|(?:don't|do not) exist)\b/;

/** `label` is the heading or the line under which the command stands. */
export function isDoubted({ sentence: { before, after } }: Stance, label: string): boolean {
  const whole = `${before}§${after}`.toLowerCase();
  const lead = label.toLowerCase();
  return (
    UNSURE.some((pattern) => pattern.test(whole)) ||
    OTHER_DENIALS.some((pattern) => pattern.test(whole) || (/[:：]\W*$/.test(lead) && pattern.test(lead))) ||
    (MISTAKES.test(lead) && (before.trim() === '' || says(before, '^<running> $')))
  );
}
