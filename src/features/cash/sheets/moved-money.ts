import { asyncNoop, sortBy, union } from 'es-toolkit';
import type { CashSheet } from '../../../domain/cash/cash-sheet';
import { sheetsInOrder } from '../../../domain/cash/sheets-in-order';
import { inSlices } from '../../../platform/threads/in-slices';
import type { PlayedTournament } from '../../tournaments/play/results';
import { decide, withSheet, type SheetNight, type SheetReader } from './sheet-reader';

interface MovedMoney {
  night: SheetNight;
  playerId: string;
  before: number;
  after: number;
}

/** Whose winnings would differ, on any night, if these tournaments stood in place of the stored ones. */
export async function findMovedMoney(
  reader: SheetReader,
  clubId: string,
  changed: PlayedTournament[],
): Promise<MovedMoney[]> {
  const [nights] = await reader.read(clubId, asyncNoop);
  const byId = new Map(changed.map((played) => [played.tournament.id, played]));
  const stored = sortBy(nights, ['order']);
  const supposed = stored.map((night) => {
    const played = byId.get(night.tournamentId);
    return played ? withSheet(decide(played), night) : night;
  });
  return inSlices(compare(stored, supposed));
}

function* compare(stored: SheetNight[], supposed: SheetNight[]): Generator<void, MovedMoney[]> {
  const moved: MovedMoney[] = [];
  const later = sheetsInOrder(supposed);
  for (const { night, sheet } of sheetsInOrder(stored)) {
    const [was, now] = [winningsOf(sheet), winningsOf(later.next().value!.sheet)];
    for (const playerId of union([...was.keys()], [...now.keys()])) {
      const [before, after] = [was.get(playerId) ?? 0, now.get(playerId) ?? 0];
      if (before !== after) moved.push({ night, playerId, before, after });
    }
    yield;
  }
  return moved;
}

function winningsOf({ lines }: CashSheet): Map<string, number> {
  const won = new Map<string, number>();
  for (const { playerId, amount } of lines.flatMap(({ payOuts }) => payOuts)) {
    won.set(playerId, (won.get(playerId) ?? 0) + amount);
  }
  return won;
}
