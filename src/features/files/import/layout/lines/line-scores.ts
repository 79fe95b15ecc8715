import { groupBy } from 'es-toolkit';
import type { Line } from '../line';
import type { Column } from '../tables/table';
import { scoreIn } from '../words/figures';
import type { DraftLine } from './given-date';
import type { TableReading } from './sheet-reading';

/** The scores of a line's games, or else its total. Null for one that cannot be read. */
export function scoresOf({ texts, shape }: Line): (number | null)[] {
  const ofGames = [texts.Score, ...shape.games.map((game) => texts[`Game ${game}`])].filter(
    (text) => text !== undefined,
  );
  return (ofGames.length > 0 ? ofGames : [texts.Total ?? '']).map(scoreIn);
}

export function isTotalAlone({ texts, shape }: Line): boolean {
  return !texts.Score && !texts.Game && shape.games.every((game) => !texts[`Game ${game}`]);
}

/** Where every night has several scores of one player, and no count of games, they are its games in order. */
export function numberGames({ table, lines }: TableReading<DraftLine>): void {
  const isOpen = ({ meaning, heading, origin }: Column): boolean =>
    meaning === 'Player in heading' ||
    (meaning === 'Total' && !origin && /^(score|result|คะแนน$)/i.test(heading));
  if (
    !table.columns.some(isOpen) ||
    !lines.every((line) => isTotalAlone(line) && !line.texts.Games)
  )
    return;
  const nights = Object.values(
    groupBy(lines, ({ date, texts }) => `${date?.text} ${texts.Tournament}`),
  );
  const players = nights.map((night) =>
    Object.values(groupBy(night, ({ texts }) => `${texts.Player} ${texts['Member No']}`)),
  );
  const isOfGames = (night: DraftLine[][]): boolean =>
    night.filter((own) => own.length > 1).length * 2 > night.length;
  if (!players.every(isOfGames)) return;
  for (const own of players.flat()) {
    for (const [index, { texts, shape }] of own.entries()) {
      Object.assign(texts, { Game: String(index + 1), Score: texts.Total, Total: undefined });
      shape.sources.Score = shape.sources.Total;
    }
  }
}
