import { range, sortBy } from 'es-toolkit';
import { seededRandom, shuffled } from '../../../domain/chance/random';
import { stageOfGame, stagesOf } from '../../../domain/ranking/stages';
import { canKeepTables, releaseKeepers } from '../../../domain/seating/fit-tables';
import type { DrawMethod, DrawRequest, Plan } from '../../../domain/seating/request';
import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import { cutBefore, loadCuts } from '../cuts/cut-state';
import { loadStageField } from '../cuts/stage-field';
import { loadEntrants, playsIn } from '../entries/entrants';
import type { Entrant } from '../entries/entries.queries';
import { loadResults } from '../play/results';
import type { Tournament } from '../tournament.entity';
import { loadFirstDraw, loadPadTables, loadSeating, seatingOf } from './seat-store';
import type { GameSeatingDto } from './seating.dto';

export interface DrawOrder {
  method: DrawMethod;
  seed: number;
  fromGame: number;
}

/** All that a draw depends on. Within `request`, a player is their index in `playerIds`. */
export interface DrawInput {
  playerIds: string[];
  request: DrawRequest;
  /** It draws a stage again, so its wild cards stay. */
  keepsWildCards: boolean;
}

/** Refuses where play has begun in a game from `fromGame` on. */
export async function refuseIfPlayed(
  db: Db,
  tournament: Tournament,
  fromGame: number,
): Promise<void> {
  const played = (await loadPadTables(db, tournament)).findLast(
    ({ game }) => game >= fromGame && game <= tournament.games,
  );
  if (!played) return;
  const detail = `Game ${played.game} has begun, so only the games after it can be drawn.`;
  throw Problem.conflict('has-pad', detail);
}

export async function loadDrawInput(
  db: Db,
  tournament: Tournament,
  order: DrawOrder,
): Promise<DrawInput> {
  const { method, seed, fromGame } = order;
  if (fromGame > tournament.games) {
    throw Problem.invalidField('fromGame', `The tournament ends with game ${tournament.games}.`);
  }
  await refuseIfPlayed(db, tournament, fromGame);
  const stage = stagesOf(tournament)[stageOfGame(tournament.cuts, fromGame)]!;
  const games = method === 'swiss' ? [fromGame] : range(fromGame, stage.toGame + 1);
  const cuts = await loadCuts(db, tournament);
  const cut = cutBefore(cuts, fromGame);
  const field = cut && (await loadStageField(db, cuts, cut, fromGame));
  const entered = field?.entrants ?? (await loadEntrants(db, tournament.id));
  if (entered.length === 0) throw Problem.conflict('no-entries', 'Enter the players first.');

  const indexOf = new Map(entered.map(({ playerId }, index) => [playerId, index]));
  const numbered = (playerIds: string[]): number[] =>
    playerIds.flatMap((id) => indexOf.get(id) ?? []);
  const toPlan = (seating: GameSeatingDto[]): Plan =>
    seating.map(({ tables }) => tables.map(({ playerIds }) => numbered(playerIds)));
  const inOrder = method === 'swiss' ? await byStanding(db, tournament, entered, seed) : entered;
  const firstDraw = fromGame > 1 && !cut ? await loadFirstDraw(db, tournament.id) : [];
  const history = await gamesBefore(db, tournament, fromGame);

  const request: DrawRequest = {
    method,
    seed,
    entrants: entered.map(({ team, club, keepsTable, apartFrom }) => {
      return { team, club, table: keepsTable && keepsTable - 1, apartFrom: numbered(apartFrom) };
    }),
    attendance: games.map((game) =>
      numbered(inOrder.filter((entrant) => playsIn(entrant, game)).map(({ playerId }) => playerId)),
    ),
    history: toPlan(history.filter(({ game }) => game >= stage.fromGame)),
    firstDraw: toPlan(firstDraw.filter(({ game }) => game >= fromGame)),
    seeds: numbered(field?.seedIds ?? []),
  };
  if (cut) request.entrants = releaseKeepers(request.entrants, request.attendance);
  const crowded = request.attendance.findIndex(
    (playing) => !canKeepTables(request.entrants, playing),
  );
  if (crowded >= 0) {
    const detail = `Game ${games[crowded]} has too few tables or seats for those who keep a table.`;
    throw Problem.conflict('kept-table', `${detail} Change their "Keep at table".`);
  }
  return { playerIds: [...indexOf.keys()], request, keepsWildCards: cut?.isDrawn ?? false };
}

/** Who sat with whom: by the draw, or where there was none, by the pads. */
async function gamesBefore(
  db: Db,
  tournament: Tournament,
  fromGame: number,
): Promise<GameSeatingDto[]> {
  const drawn = await loadSeating(db, tournament);
  const played = await loadPadTables(db, tournament);
  return range(1, fromGame).map((game) => {
    const seating = seatingOf(drawn, game);
    return seating.tables.length > 0 ? seating : seatingOf(played, game);
  });
}

/** The seed orders those who are level, and those with no card, who come last. */
async function byStanding(
  db: Db,
  tournament: Tournament,
  entrants: Entrant[],
  seed: number,
): Promise<Entrant[]> {
  const { players } = await loadResults(db, tournament);
  const ranks = new Map(players.map(({ playerId, rank }) => [playerId, rank]));
  const rankOf = ({ playerId }: Entrant): number => ranks.get(playerId) ?? entrants.length + 1;
  return sortBy(shuffled(entrants, seededRandom(seed)), [rankOf]);
}
