import { readLayout } from '../../src/features/files/import/layout/read-layout';

/** Sheets typed as text: a line a row, and bars between cells. A plain string is a CSV file. */
export function sheetsOf(file) {
  const named = typeof file === 'string' ? [[null, file]] : Object.entries(file);
  return named.map(([name, text]) => ({
    name,
    rows: text
      .replace(/^\n/, '')
      .split('\n')
      .map((line, index) => ({
        number: index + 1,
        cells: line.split('|').map((cell) => cell.trim()),
      }))
      .filter(({ cells }) => cells.some(Boolean)),
  }));
}

export const settingsOf = ({ choices = {}, remembered = [], playerNames = [], ...query } = {}) => ({
  query,
  choices,
  remembered,
  playerNames,
  thisYear: 2026,
});

export const layoutOf = (file, settings?, kind = 'results') =>
  readLayout(sheetsOf(file), kind, settingsOf(settings));

/** Each fault as its cell, and its code or its sentence. */
export const faultsOf = ({ faults }) =>
  faults.map(({ row, columnNumber, reason }) => {
    const cell = `${columnNumber ? String.fromCharCode(64 + columnNumber) : ''}${row ?? ''}`;
    return `${cell} ${reason.code ?? reason}`.trim();
  });

/** By date and player: the games' scores, or "total/games". */
export function resultsOf({ lines }) {
  const results = {};
  for (const { texts, shape } of lines) {
    const scores = (results[`${texts.Date} ${texts.Player}`] ??= []);
    for (const game of shape.games)
      if (texts[`Game ${game}`]) scores[game - 1] = texts[`Game ${game}`];
    if (texts.Score) scores[texts.Game - 1] = texts.Score;
    if (scores.length === 0) scores.push(`${texts.Total}/${texts.Games}`);
  }
  return Object.fromEntries(
    Object.entries(results).map(([key, scores]) => [key, scores.join(' ')]),
  );
}
