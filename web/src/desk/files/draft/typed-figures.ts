import { dayInWords } from '../../../ui/words';
import type { Draft, Setting } from './draft';

const MOST_GAMES = 50;
const [FIRST_YEAR, LAST_YEAR] = [1900, 2199];

function isWholeWithin(text: string, least: number, most: number): boolean {
  return /^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most;
}

export function gamesMistake(text = ''): string | undefined {
  if (!text || isWholeWithin(text, 1, MOST_GAMES)) return;
  return `Give a number of games from 1 to ${MOST_GAMES}.`;
}

export function settingMistake(setting: Setting, text = ''): string | undefined {
  if (setting === 'games') return gamesMistake(text);
  if (!text || (setting !== 'year' && setting !== 'date')) return;
  const year = setting === 'date' ? text.split('-')[0]! : text;
  if (isWholeWithin(year, FIRST_YEAR, LAST_YEAR)) return;
  return `Give a year from ${FIRST_YEAR} to ${LAST_YEAR}.`;
}

/** What is half typed or mistyped is never left out of a request: it holds the request up. */
export function firstMistake({ settings, nights }: Draft): string | undefined {
  const ofNights = Object.entries(nights).map(([date, games]) => {
    const mistake = gamesMistake(games);
    return mistake && `${dayInWords(date)}: ${mistake}`;
  });
  const ofSettings = Object.entries(settings).map(([setting, text]) =>
    settingMistake(setting as Setting, text),
  );
  return [...ofSettings, ...ofNights].find(Boolean);
}
