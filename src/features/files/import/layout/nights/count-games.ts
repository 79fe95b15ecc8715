import type { FileNightDto } from '../../preview.dto';
import { isTotalAlone } from '../lines/line-scores';
import type { LayoutSettings } from '../settings';
import type { ReadSheet } from '../sheets/read-sheet';

/** Gives each total its count of games where the file does not. It is asked for, and never guessed. */
export function countGames(
  sheets: ReadSheet[],
  { query, choices }: LayoutSettings,
): FileNightDto[] {
  const chosen = new Map(choices.nights?.map(({ date, games }) => [date, games]));
  const nights = new Map<string, number | null>();
  let isAsked = false;

  for (const { tables, faults } of sheets) {
    for (const line of tables.flatMap(({ lines }) => lines)) {
      const { texts, shape, number } = line;
      if (texts.Games || !texts.Total || !isTotalAlone(line)) continue;
      const games = chosen.get(texts.Date ?? '') ?? query.games ?? null;
      if (texts.Date) nights.set(texts.Date, games);
      if (games !== null) texts.Games = String(games);
      if (games !== null || isAsked) continue;
      isAsked = true;
      const { label, column } = shape.sources.Total!;
      faults.push({
        row: number,
        column: label,
        columnNumber: column,
        reason: { code: 'games-not-given' },
      });
    }
  }
  return [...nights]
    .map(([date, games]) => ({ date, games }))
    .sort((a, b) => a.date.localeCompare(b.date));
}
