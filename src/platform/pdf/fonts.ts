import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { memoize } from 'es-toolkit';
import { create, type Font } from 'fontkit';
import { PACKAGE_ROOT } from '../config/package';

export const SANS = 'sans.ttf';
export const SANS_BOLD = 'sans-bold.ttf';

const SCRIPTS = [
  'Arabic',
  'Armenian',
  'Bengali',
  'Devanagari',
  'Georgian',
  'Gujarati',
  'Gurmukhi',
  'Hebrew',
  'Kannada',
  'Khmer',
  'Lao',
  'Malayalam',
  'Myanmar',
  'Sinhala',
  'Tamil',
  'Telugu',
  'Thai',
];

/** Each font with the letters that it may hold, so that none is loaded in vain. */
const FONTS: [file: string, letters: RegExp][] = [
  [SANS, /./su],
  ...SCRIPTS.map((script): [string, RegExp] => [
    `${script.toLowerCase()}.ttf`,
    new RegExp(`\\p{Script_Extensions=${script}}`, 'u'),
  ]),
  ['hangul.otf', /\p{Script=Hangul}/u],
  ['han.otf', /[\u3000-\u30ff\u4e00-\u9fff\uff01-\uff5e]/u],
  ['han-rare.otf', /[\p{Script=Han}\uff61-\uff9f]/u],
];

/** The shaper gets these wrong: the Burmese kinzi, and a Kannada reph before two consonants. */
export const MISSHAPEN = /\u1004\u103a\u1039|\u0cb0\u0ccd.\u0ccd/u;

export const loadFont = memoize((file: string): Buffer => {
  return brotliDecompressSync(readFileSync(join(PACKAGE_ROOT, 'fonts', `${file}.br`)));
});

export const openFont = memoize((file: string) => create(loadFont(file)) as Font);

/** The font that has a glyph for every part of a letter, by the font's own table. */
export const fontFor = memoize((letter: string): string | undefined => {
  const holdsIt = (file: string): boolean =>
    [...letter].every((part) => openFont(file).hasGlyphForCodePoint(part.codePointAt(0)!));
  return FONTS.find(([file, letters]) => letters.test(letter) && holdsIt(file))?.[0];
});
