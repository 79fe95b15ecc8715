import { uniq, xor } from 'es-toolkit';
import { splitBy } from '../../../domain/ranking/check-cuts';
import { cutKindOf } from '../../../domain/ranking/cut-lines';
import { stagesOf } from '../../../domain/ranking/stages';
import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import { playsIn } from '../entries/entrants';
import type { Entrant } from '../entries/entries.queries';
import { selectStageCards, selectTotalsGames } from '../play/cuts.queries';
import { replaceKeptSeats } from '../removed-entries/kept-seats';
import { replaceDraw } from '../seating/replace-draw';
import {
  loadAllSeats,
  loadPadTables,
  loadSeating,
  reseat,
  seatsIn,
  type SeatingWrite,
} from '../seating/seat-store';
import { loadSeatedEntrants } from '../seating/seated-entrants';
import type { Tournament } from '../tournament.entity';
import { contendersOf } from './cut-state';

/** Who has a card or a seat in which game, up to the tournament's new end. */
interface Room {
  entrants: Entrant[];
  cards: { playerId: string; game: number }[];
  placed: { playerId: string; game: number }[];
}

/**
 * Holds an edit of the cuts against what has been played, and clears the seats that it outdates.
 * Gives the first game that it cleared.
 */
export async function followCuts(
  write: SeatingWrite,
  before: Tournament,
  after: Tournament,
): Promise<number | undefined> {
  const { db } = write;
  if (before.cuts.length + after.cuts.length === 0) return undefined;
  for (const total of await selectTotalsGames(db, after)) {
    const cut = splitBy(after.cuts, total);
    if (!cut) continue;
    const games = `games ${total.game} to ${total.game + total.games - 1}`;
    const detail = `An imported total stands for ${games}, so there can be no cut after game ${cut.afterGame}.`;
    throw Problem.conflict('has-results', detail);
  }

  const { draw, seating, entrants } = await loadSeatedEntrants(db, after);
  const cards = await selectStageCards(db, { ...after, afterGame: 0 });
  const lastPlayed = cards.reduce((last, { game }) => Math.max(last, game), 0);
  const seats = seatsIn(seating).filter(({ game }) => game <= lastPlayed);
  const room = { entrants, cards, placed: [...cards, ...seats] };
  refuseOverfullStage(room, before, after);
  refuseLostCut(room, before, after);

  const moved = xor(cutGamesOf(before), cutGamesOf(after));
  if (moved.length === 0) return undefined;
  const firstMoved = Math.min(...moved);
  const fromGame = Math.max(firstMoved, lastPlayed) + 1;
  const clears = seating.some(({ game }) => game >= fromGame);
  if (clears) {
    const calledGame = draw.calledGame && draw.calledGame < fromGame ? draw.calledGame : null;
    const cleared = { fromGame, method: draw.method, calledGame, seating: [] };
    await replaceDraw(write, { ...after, cuts: before.cuts }, cleared);
  }
  await dropUnshownSeats(db, after, firstMoved + 1);
  return clears ? fromGame : undefined;
}

/** They would come back on the wrong side of a cut. Whoever is on a pad keeps theirs. */
async function dropUnshownSeats(db: Db, tournament: Tournament, fromGame: number): Promise<void> {
  const keyOf = ({ game, playerId }: { game: number; playerId: string }): string =>
    `${game} ${playerId}`;
  const inUse = [...(await loadSeating(db, tournament)), ...(await loadPadTables(db, tournament))];
  const keys = new Set(seatsIn(inUse).map(keyOf));
  const seating = (await loadAllSeats(db, tournament.id))
    .filter(({ game }) => game >= fromGame)
    .map(({ game, tables }) => ({
      game,
      tables: tables.map(({ table, playerIds }) => ({
        table,
        playerIds: playerIds.filter((playerId) => keys.has(keyOf({ game, playerId }))),
      })),
    }));
  const games = seating.map(({ game }) => game);
  await reseat(db, tournament.id, games, seating);
  await replaceKeptSeats(db, tournament.id, games, []);
}

function cutGamesOf({ cuts }: Tournament): number[] {
  return cuts.map(({ afterGame }) => afterGame);
}

/** A stage that has been played cannot be given fewer places than it had players. */
function refuseOverfullStage(room: Room, before: Tournament, after: Tournament): void {
  const { entrants, placed } = room;
  const countIn = (tournament: Tournament, afterGame: number): number => {
    const later = placed.filter(({ game }) => game > afterGame && game <= tournament.games);
    const by = cutKindOf({ ...tournament, entrants });
    return contendersOf({ by, entrants }, uniq(later.map(({ playerId }) => playerId))).length;
  };
  for (const { afterGame, places } of after.cuts) {
    const count = countIn(after, afterGame);
    const was = before.cuts.find((cut) => cut.afterGame === afterGame);
    const isNoTighter = was && was.places <= places && countIn(before, afterGame) >= count;
    if (count <= places || isNoTighter) continue;
    const who = `${count} ${cutKindOf({ ...after, entrants })}`;
    const detail = `Play has gone on after game ${afterGame} with ${who}, so a cut there cannot have only ${places} places. Withdraw those who did not play on, or void their pads.`;
    throw Problem.conflict('has-results', detail);
  }
}

/** Without its cut, games that only some could play would count against those who were put out. */
function refuseLostCut(
  { entrants, cards, placed }: Room,
  before: Tournament,
  after: Tournament,
): void {
  for (const { fromGame, toGame } of stagesOf(before).slice(1)) {
    const afterGame = fromGame - 1;
    const isInStage = ({ game }: { game: number }): boolean => game >= fromGame && game <= toGame;
    if (cutGamesOf(after).includes(afterGame) || !cards.some(isInStage)) continue;
    const reached = (game: number): Set<string> =>
      new Set(placed.filter((each) => each.game >= game).map(({ playerId }) => playerId));
    const earlierCut = cutGamesOf(after).findLast((game) => game < afterGame) ?? 0;
    const [wereIn, wentOn] = [reached(earlierCut + 1), reached(fromGame)];
    const out = entrants.find(
      (each) => wereIn.has(each.playerId) && !wentOn.has(each.playerId) && playsIn(each, fromGame),
    );
    if (!out) continue;
    const detail = `Game ${fromGame} was played only by those who went through, so the cut after game ${afterGame} must stay. To change it, first void the later pads, or withdraw those who were cut, such as ${out.name}.`;
    throw Problem.conflict('has-results', detail);
  }
}
