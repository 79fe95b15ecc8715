import anyAscii from 'any-ascii';
import bidiFactory from 'bidi-js';
import { fontFor, MISSHAPEN, SANS, SANS_BOLD } from './fonts';

/** A stretch of text that one font can print. */
export interface Run {
  font: string;
  text: string;
}

/** Nearly all text, which needs no closer look. */
const PLAIN = /^[ -~\u00b0-\u00ff]*$/;
/** What is never seen, but for the two joiners, which change the shape of their neighbours. */
const INVISIBLE = /(?![\u200c\u200d])\p{Default_Ignorable_Code_Point}/gu;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

const graphemes = new Intl.Segmenter();
const bidi = bidiFactory();

/** Spells what no font holds in Latin letters, in square brackets, and says what that was. */
export function respell(written: string): { text: string; lacking: string[] } {
  if (PLAIN.test(written)) return { text: written, lacking: [] };
  const stretches: { text: string; isLacking: boolean }[] = [];
  for (const segment of partsOf(written.replace(INVISIBLE, ''))) {
    const isLacking = MISSHAPEN.test(segment) || !fontFor(segment);
    const last = stretches.at(-1);
    if (last?.isLacking === isLacking) last.text += segment;
    else stretches.push({ text: segment, isLacking });
  }
  const spelt = stretches.map(({ text, isLacking }) => (isLacking ? `[${inLatin(text)}]` : text));
  const lacking = stretches.filter(({ isLacking }) => isLacking).map(({ text }) => text);
  return { text: spelt.join(''), lacking };
}

/** Letter by letter, but a word that would be misshapen goes whole. */
function partsOf(text: string): string[] {
  const lettersOf = (word: string): string[] =>
    [...graphemes.segment(word)].map(({ segment }) => segment);
  return text.split(/( )/).flatMap((word) => (MISSHAPEN.test(word) ? [word] : lettersOf(word)));
}

/** What has no spelling goes by its number, so that two such names still differ. */
function inLatin(text: string): string {
  const numbers = [...text].map((part) => `U+${part.codePointAt(0)!.toString(16).toUpperCase()}`);
  return anyAscii(text).trim() || numbers.join(' ');
}

/** The runs of a line that has been respelt, from left to right. */
export function runsOf(text: string, bold: boolean): Run[] {
  const sans = bold ? SANS_BOLD : SANS;
  if (PLAIN.test(text)) return text ? [{ font: sans, text }] : [];

  const embedding = bidi.getEmbeddingLevels(text, 'ltr');
  const runs: (Run & { start: number; level: number })[] = [];
  for (const { segment, index } of graphemes.segment(text)) {
    const font = fontFor(segment) ?? SANS;
    const level = embedding.levels[index]!;
    const last = runs.at(-1);
    if (last?.font === font && last.level === level) last.text += segment;
    else runs.push({ font, text: segment, start: index, level });
  }
  const order = bidi.getReorderedIndices(text, embedding);
  return runs
    .sort((a, b) => order.indexOf(a.start) - order.indexOf(b.start))
    .map((run) => ({
      font: run.font === SANS ? sans : run.font,
      text: splitSaraAm(directed(run.text, run.level % 2 === 1)),
    }));
}

/** The shaper turns a run round by its script alone: wrongly for Arabic digits, and for punctuation. */
function directed(text: string, isRightToLeft: boolean): string {
  if (RIGHT_TO_LEFT.test(text) === isRightToLeft) return text;
  const mirrored = [...text].map((letter) => bidi.getMirroredCharacter(letter) ?? letter);
  return mirrored.reverse().join('');
}

/** The shaper does not know that this vowel's ring goes under a tone mark. */
function splitSaraAm(text: string): string {
  return text.replace(/([\u0e48-\u0e4b]?)\u0e33/g, '\u0e4d$1\u0e32');
}
