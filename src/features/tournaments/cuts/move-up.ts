import { difference, isSubset, partition, range } from 'es-toolkit';
import { fillPlaces } from '../../../domain/ranking/cut-places';
import { theStage } from '../../../domain/ranking/stage-names';
import type { Db } from '../../../platform/database/database';
import { Problem, refuseIfAny } from '../../../platform/http/problem';
import { NOT_ENTERED, playsIn } from '../entries/entrants';
import type { Entrant } from '../entries/entries.queries';
import { saveEntry } from '../entries/entry-store';
import { selectStageCards } from '../play/cuts.queries';
import { selectPadSeating } from '../play/play.queries';
import { keepPlayedTables } from '../seating/played-tables';
import {
  loadAllSeats,
  loadSeating,
  reseat,
  seatingOf,
  type SeatingWrite,
} from '../seating/seat-store';
import { refuseIfUndecided } from './cut-obstacles';
import { contendersOf, playersOf, type Cuts, type CutState } from './cut-state';
import { substituteSeats } from './substitute-seats';

/** Withdraws players at the cut that play has come to, and says which stage it leads to. */
export async function withdrawAtCut(
  { db, access, pads }: SeatingWrite,
  { tournament, entrants, states }: Cuts,
  playerIds: string[],
): Promise<{ stage: number; withdrawnIds: string[] }> {
  const byId = new Map(entrants.map((entrant) => [entrant.playerId, entrant]));
  refuseIfAny(
    playerIds.flatMap((playerId, index) =>
      byId.has(playerId) ? [] : { path: ['goneHome', index], detail: NOT_ENTERED },
    ),
  );
  const cards = await selectStageCards(db, { ...tournament, afterGame: 0 });
  const played = cards.filter(
    (card) => playerIds.includes(card.playerId) && card.status !== 'absent',
  );
  const hasPlayedIn = ({ fromGame }: CutState): boolean =>
    played.some(({ game }) => game >= fromGame);
  // One who has played in the latest stage leaves at the next cut.
  const latest = states.findLast(({ isDrawn, hasBegun }) => isDrawn || hasBegun) ?? states[0]!;
  const state = hasPlayedIn(latest) ? states[latest.stage] : latest;
  if (!state) {
    const { name } = byId.get(played.find(({ game }) => game >= latest.fromGame)!.playerId)!;
    const detail = `${name} has played in ${theStage(tournament, latest.stage)}, so nobody can take their place.`;
    throw Problem.conflict('has-results', detail);
  }

  const tournamentId = tournament.id;
  const leaving = entrants.filter(
    ({ playerId, lastGame }) =>
      playerIds.includes(playerId) && (lastGame ?? Infinity) >= state.fromGame,
  );
  for (const { playerId, fromGame } of leaving) {
    const lastGame = Math.max(state.line.afterGame, fromGame - 1);
    await saveEntry(db, { tournamentId, playerId, lastGame });
  }
  const withdrawnIds = leaving.map(({ playerId }) => playerId);
  const games = range(state.fromGame, tournament.games + 1);
  const which = { tournamentId, games, playerIds: withdrawnIds };
  await pads.voidUnplayed(db, access, which, 'One of its players has gone home.');
  return { stage: state.stage, withdrawnIds };
}

/** Seats those who should be in a stage in place of those who should not. Gives the players' ids. */
export async function moveUp(
  write: SeatingWrite,
  cuts: Cuts,
  stage: number,
): Promise<{ comingIn: string[]; goingOut: string[] }> {
  const { db, access, pads } = write;
  const { tournament } = cuts;
  const drawn = cuts.states[stage - 1]!;
  const state = drawn.hasBegun ? await withFreePlaces(db, cuts, drawn) : drawn;
  const newcomers = playersOf(cuts, state.comingIn);
  const change = { comingIn: idsOf(newcomers), goingOut: idsOf(playersOf(cuts, state.goingOut)) };
  if (!state.isDrawn) return { comingIn: [], goingOut: [] };
  // A tie for the free place leaves it empty, since the throw-off needs the withdrawal to stand.
  if (change.comingIn.length + change.goingOut.length === 0) return change;
  await refuseIfUndecided(db, cuts, state.goingOut.length > 0 ? state : { ...state, tied: [] });

  const entrants = new Map(cuts.entrants.map((entrant) => [entrant.playerId, entrant]));
  const all = await loadAllSeats(db, tournament.id);
  const shown = await loadSeating(db, tournament);
  for (const { game, tables } of all) {
    if (game < state.fromGame || game > state.toGame) continue;
    const isLeaving = (playerId: string): boolean => {
      const entrant = entrants.get(playerId);
      return !entrant || !playsIn(entrant, game) || change.goingOut.includes(playerId);
    };
    const padsOfGame = await selectPadSeating(db, { tournamentId: tournament.id, game });
    const [finished, open] = partition(tables, ({ table }) =>
      padsOfGame.some((pad) => pad.table === table && pad.isFinished),
    );
    if (open.length === 0) continue;
    const after = [
      ...finished.map(({ table, playerIds }) => {
        return { table, playerIds: playerIds.filter((playerId) => !isLeaving(playerId)) };
      }),
      ...substituteSeats(open, {
        leaving: new Set(open.flatMap(({ playerIds }) => playerIds).filter(isLeaving)),
        newcomers: idsOf(newcomers.filter((entrant) => playsIn(entrant, game))),
        hasBegun: state.hasBegun,
      }),
    ];
    const joined = after.filter(({ table, playerIds }) => {
      const was = tables.find((each) => each.table === table);
      return !isSubset(was?.playerIds ?? [], playerIds);
    });
    const which = {
      tournamentId: tournament.id,
      games: [game],
      tables: joined.map(({ table }) => table),
    };
    await pads.voidUnplayed(db, access, which, 'Another player has moved up.');
    const room = { tournament, entrants, before: seatingOf(shown, game).tables };
    const kept = await keepPlayedTables(write, room, { game, tables: after });
    await reseat(db, tournament.id, [game], [{ game, tables: kept }]);
  }
  return change;
}

/** In a stage that has begun. A place whose table has finished without its player stays empty. */
async function withFreePlaces(db: Db, cuts: Cuts, state: CutState): Promise<CutState> {
  const { line, staying, fromGame } = state;
  const pads = await selectPadSeating(db, { tournamentId: cuts.tournament.id, game: fromGame });
  const absentIds = pads.flatMap(({ isFinished, absentIds }) => (isFinished ? absentIds : []));
  const lost = difference(contendersOf(cuts, absentIds), staying);
  return { ...state, ...fillPlaces(line, staying, line.places - lost.length) };
}

function idsOf(entrants: Entrant[]): string[] {
  return entrants.map(({ playerId }) => playerId);
}
