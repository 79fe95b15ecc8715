/** The pages' own, from their `base.css`. */
export const COLOURS = {
  felt: '#17402f',
  onFelt: '#f7f2e6',
  gold: '#e3c77f',
  paper: '#f6f2e8',
  card: '#fffdf7',
  ink: '#20251f',
  muted: '#5c6158',
  rule: '#ddd6c3',
  accent: '#1d5c40',
  bad: '#9c2f2f',
  /** A gold that can be read on white. */
  oldGold: '#856419',
};

/** Gold, silver and bronze. All are light, so that a dark figure shows on them in grey too. */
export const METALS = [
  { light: '#f3dfa4', main: '#e3c77f', dark: '#c9a44e' },
  { light: '#eef0ea', main: '#d3d8d0', dark: '#aeb6ad' },
  { light: '#ecc9a4', main: '#d9aa7c', dark: '#bb8552' },
] as const;
