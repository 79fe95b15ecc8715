import { groupBy } from 'es-toolkit';
import type { Db } from '../../../platform/database/database';
import { IS_UNPLAYED } from '../../scoring/writes/pad-store';
import { KEPT_SEATS } from '../entries/kept-seats';
import type { KeptSeat } from '../entries/removed-entry.entity';
import type { Tournament } from '../tournament.entity';
import { Draw } from './draw.entity';
import type { GameSeatingDto, TableSeatingDto } from './seating.dto';

type SeatedTable = TableSeatingDto & { game: number };

/** SQL: the entry of seat `s`. No join: to the planner a new night is empty, and it would try every pair. */
const ITS_ENTRY = 'entries WHERE (tournament_id, player_id) = ($1, s.player_id)';

/** A withdrawn player's seat is kept but not shown, so that taking it back needs no new draw. */
export async function loadSeating(db: Db, { id, games }: Tournament): Promise<GameSeatingDto[]> {
  const tables = await db.query<SeatedTable[]>(
    `SELECT s.game, s.table_number AS "table", array_agg(s.player_id ORDER BY s.seat) AS "playerIds"
     FROM seats s WHERE s.tournament_id = $1 AND s.game <= $2
       AND (SELECT s.game BETWEEN from_game AND coalesce(last_game, s.game) FROM ${ITS_ENTRY})
     GROUP BY s.game, s.table_number ORDER BY s.game, s.table_number`,
    [id, games],
  );
  return byGame(tables);
}

/** With the seats that are kept but not shown: those of the withdrawn, and of the removed. */
export async function loadAllSeats(db: Db, tournamentId: string): Promise<GameSeatingDto[]> {
  const tables = await db.query<SeatedTable[]>(
    `SELECT game, table_number AS "table", array_agg(player_id ORDER BY seat) AS "playerIds"
     FROM (
       SELECT player_id, game, table_number, seat FROM seats WHERE tournament_id = $1
       UNION ALL ${KEPT_SEATS}
     ) AS all_seats GROUP BY game, table_number ORDER BY game, table_number`,
    [tournamentId],
  );
  return byGame(tables);
}

/** Who is on each of the tournament's pads that has been played on, whether or not its game was drawn. */
export async function loadPadTables(db: Db, { id }: Tournament): Promise<GameSeatingDto[]> {
  const tables = await db.query<SeatedTable[]>(
    `SELECT game, table_number AS "table",
            jsonb_path_query_array(cards, '$[*].playerId') AS "playerIds"
     FROM pads WHERE tournament_id = $1 AND state <> 'void' AND NOT ${IS_UNPLAYED}
     ORDER BY game, table_number`,
    [id],
  );
  return byGame(tables);
}

export function loadPadsOfGame(
  db: Db,
  { id }: Tournament,
  game: number,
): Promise<
  (TableSeatingDto & { absentIds: string[]; isUnplayed: boolean; isFinished: boolean })[]
> {
  return db.query(
    `SELECT table_number AS "table", jsonb_path_query_array(cards, '$[*].playerId') AS "playerIds",
            jsonb_path_query_array(cards, '$[*] ? (@.kind == "absent").playerId') AS "absentIds",
            ${IS_UNPLAYED} AS "isUnplayed", state = 'finished' AS "isFinished"
     FROM pads WHERE tournament_id = $1 AND game = $2 AND state <> 'void'`,
    [id, game],
  );
}

export function seatsIn(seating: GameSeatingDto[]): (KeptSeat & { playerId: string })[] {
  return seating.flatMap(({ game, tables }) =>
    tables.flatMap(({ table, playerIds }) =>
      playerIds.map((playerId, seat) => ({ game, table, seat, size: playerIds.length, playerId })),
    ),
  );
}

/** Empties the games, and seats those of them that `seating` has. It passes over anybody with no entry. */
export async function reseat(
  db: Db,
  tournamentId: string,
  emptied: number[],
  seating: GameSeatingDto[],
): Promise<void> {
  await db.query('DELETE FROM seats WHERE tournament_id = $1 AND game = ANY($2)', [
    tournamentId,
    emptied,
  ]);
  await db.query(
    `INSERT INTO seats (tournament_id, game, table_number, seat, player_id)
     SELECT $1, s.* FROM (
       SELECT game, "table", seat, "playerId" AS player_id
       FROM json_to_recordset($2) AS seat (game int, "table" int, seat int, "playerId" uuid)
     ) AS s WHERE (SELECT true FROM ${ITS_ENTRY})`,
    [tournamentId, JSON.stringify(seatsIn(seating))],
  );
}

/** A redraw starts from it, so that a perfect draw survives somebody coming or going. */
export async function keepFirstDraw(
  db: Db,
  tournamentId: string,
  seating: GameSeatingDto[],
): Promise<void> {
  await db.query('UPDATE tournaments SET first_draw = $2 WHERE id = $1', [
    tournamentId,
    JSON.stringify(seating),
  ]);
}

export async function loadFirstDraw(db: Db, tournamentId: string): Promise<GameSeatingDto[]> {
  const [{ draw }] = await db.query<[{ draw: GameSeatingDto[] }]>(
    'SELECT first_draw AS draw FROM tournaments WHERE id = $1',
    [tournamentId],
  );
  return draw;
}

export async function loadDrawState(db: Db, tournamentId: string): Promise<Draw> {
  const stored = await db.findOneBy(Draw, { tournamentId });
  return stored ?? { tournamentId, method: null, calledGame: null, replaced: null };
}

export function seatingOf(games: GameSeatingDto[], game: number): GameSeatingDto {
  return games.find((seated) => seated.game === game) ?? { game, tables: [] };
}

function byGame(tables: SeatedTable[]): GameSeatingDto[] {
  return Object.entries(groupBy(tables, ({ game }) => game)).map(([game, ofGame]) => ({
    game: Number(game),
    tables: ofGame.map(({ table, playerIds }) => ({ table, playerIds })),
  }));
}
