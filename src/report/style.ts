import { styleText } from 'node:util';
import { eastAsianWidth } from 'get-east-asian-width';

const FORMATS = ['bold', 'dim', 'red', 'green', 'yellow', 'cyan'] as const;

export type Style = Record<(typeof FORMATS)[number], (text: string) => string>;

export function styleFor(colour: boolean): Style {
  const painters = FORMATS.map((format) => [
    format,
    // The caller has decided on colour, without the cost of opening `process.stdout`.
    (text: string): string => (colour ? styleText(format, text, { validateStream: false }) : text),
  ]);
  return Object.fromEntries(painters) as Style;
}

export const PLAIN: Style = styleFor(false);

/**
 * The columns that `text` takes on a terminal. string-width also joins emoji sequences, but the segmenter and the
 * expressions that it sets up cost more than a whole run of the hook.
 */
export function widthOf(text: string): number {
  let width = 0;
  for (const character of text) {
    const code = character.codePointAt(0) ?? 0;
    if (code < 0x300) width += 1;
    else if (!/[\p{M}\u200B-\u200D]/u.test(character)) width += eastAsianWidth(code);
  }
  return width;
}
