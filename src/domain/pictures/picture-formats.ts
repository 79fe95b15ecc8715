/** How many of a file's first bytes tell its format. They are given as Latin-1 text. */
export const TELLING_BYTES = 1000;

const FORMATS = [
  { name: 'JPEG', begins: /^\xff\xd8\xff/ },
  { name: 'PNG', begins: /^\x89PNG/ },
  { name: 'WebP', begins: /^RIFF.{4}WEBP/s },
  { name: 'GIF', begins: /^GIF8/ },
];

const OTHER_FILES: [begins: RegExp, advice: string][] = [
  [/^$/, 'The file is empty.'],
  [/^%PDF/, 'This is a PDF. Take a screenshot of the crest in it.'],
  [/^.{4}ftyp(hei|hev|mif1)/s, 'This is a HEIC photo. Export it as a JPEG, or take a screenshot.'],
  [/<svg[\s>]/, 'This is an SVG drawing. Export it as a PNG.'],
];

export function pictureFormat(start: string): string | undefined {
  return FORMATS.find(({ begins }) => begins.test(start))?.name;
}

/** For a file that is in none of the formats. */
export function adviceOnFile(start: string): string {
  return OTHER_FILES.find(([begins]) => begins.test(start))?.[1] ?? 'This file cannot be used.';
}
