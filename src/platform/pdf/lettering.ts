import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { memoize } from 'es-toolkit';
import { PACKAGE_ROOT } from '../config/package';

type FontFile = 'sans.ttf' | 'sans-bold.ttf' | 'thai.ttf' | 'han.otf';

/** A stretch of text that one font can print. */
export interface Run {
  font: FontFile;
  text: string;
}

export const loadFont = memoize((font: FontFile): Buffer => {
  return brotliDecompressSync(readFileSync(join(PACKAGE_ROOT, 'fonts', `${font}.br`)));
});

const RUNS =
  /(?<thai>\p{Script=Thai}+)|(?<han>[\u3000-\u9fff\uff00-\uffef]+)|[^\p{Script=Thai}\u3000-\u9fff\uff00-\uffef]+/gu;

export function runsOf(text: string, bold: boolean): Run[] {
  return [...text.matchAll(RUNS)].map(({ 0: run, groups }): Run => {
    if (groups?.thai) return { font: 'thai.ttf', text: splitSaraAm(run) };
    if (groups?.han) return { font: 'han.otf', text: run };
    return { font: bold ? 'sans-bold.ttf' : 'sans.ttf', text: run };
  });
}

/** The PDF library's shaper does not know that this vowel's ring goes under a tone mark. */
function splitSaraAm(text: string): string {
  return text.replace(/([\u0e48-\u0e4b]?)\u0e33/g, '\u0e4d$1\u0e32');
}
