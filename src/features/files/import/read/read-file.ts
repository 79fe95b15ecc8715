import { readSheets } from '../../../../platform/sheets/read-sheets';
import type { Row } from '../../../../platform/sheets/sheet';
import { MOST_CARDS, refuseIfOver } from '../limits';
import { Header, namesAPlayer } from './headings';

// This runs in a thread of its own.

const CELLS_IN_A_BATCH = 20_000;

/** Its rows are batches of JSON, since taking them all in at once would hold up the server's thread. */
export interface PackedSheet {
  name: string | null;
  batches: string[];
}

export async function readFile(bytes: Uint8Array, countsCards: boolean): Promise<PackedSheet[]> {
  const sheets = await readSheets(bytes);
  if (countsCards) {
    const count = cardCounter();
    for (const { cells } of sheets.flatMap(({ rows }) => rows)) count(cells);
  }
  return sheets.map(({ name, rows }) => ({ name, batches: pack(rows) }));
}

/** A row with a column for each game holds many cards, so the limit on rows does not bound them. */
function cardCounter(): (cells: string[]) => void {
  let header = new Header([], []);
  let cards = 0;
  return (cells) => {
    const candidate = namesAPlayer(cells) && new Header(cells, ['Player', 'Game']);
    if (candidate && candidate.has('Player')) header = candidate;
    else if (header.games.length === 0) cards++;
    else
      cards += header.games.filter((game) => isScore(header.cellOf(cells, `Game ${game}`))).length;
    refuseIfOver(cards, MOST_CARDS, 'cards');
  };
}

function isScore(cell: string): boolean {
  return /[^\s\p{Pd}0.,]/u.test(cell);
}

function pack(rows: Row[]): string[] {
  const batches: Row[][] = [];
  let room = 0;
  for (const row of rows) {
    if (room <= 0) {
      batches.push([]);
      room = CELLS_IN_A_BATCH;
    }
    batches.at(-1)!.push(row);
    room -= row.cells.length;
  }
  return batches.map((batch) => JSON.stringify(batch));
}
