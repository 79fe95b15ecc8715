import { sumBy } from 'es-toolkit';
import type { Db } from '../../../platform/database/database';
import type { ClubAccess } from '../../identity/access/club-access';
import { COUNTS } from '../../tournaments/play/play.queries';
import { loadResults, type Results } from '../../tournaments/play/results';
import { loadTournament } from '../../tournaments/tournament-store';
import type { Tournament } from '../../tournaments/tournament.entity';
import type { MergePreviewDto, NightPlacingDto, PlayedDto } from '../roster.dto';
import { loadSharedNights, mergeRecords, type Pair } from './merge-records';

/** Merges, reads what has changed, and takes it all back. `db` must be a transaction's. */
export async function previewMerge(
  db: Db,
  access: ClubAccess,
  pair: Pair,
): Promise<MergePreviewDto> {
  const [fromId, toId] = [pair.leaving.id, pair.staying.id];
  await db.query('SAVEPOINT preview');
  const nightsBefore = await loadSharedNights(db, pair);
  await mergeRecords(db, access, pair);
  const resultsAfter = await resultsIn(db, nightsBefore);
  const merged = await countPlayed(db, toId);
  await db.query('ROLLBACK TO SAVEPOINT preview');

  const resultsBefore = await resultsIn(db, nightsBefore);
  const [leaving, staying] = [await countPlayed(db, fromId), await countPlayed(db, toId)];

  const sharedNights = nightsBefore.map(({ id, name, date }, index) => {
    const [before, after] = [resultsBefore[index]!, resultsAfter[index]!];
    const holding = after.heldThrowOffs.map((throwOff) => throwOff.id);
    return {
      id,
      name,
      date,
      leaving: placingOf(before, fromId),
      staying: placingOf(before, toId),
      merged: placingOf(after, toId),
      teams: after.teams
        .map(({ team, score }) => {
          return {
            team,
            from: before.teams.find((row) => row.team === team)?.score ?? 0,
            to: score,
          };
        })
        .filter(({ from, to }) => from !== to),
      throwOffsEnded: before.heldThrowOffs.filter((throwOff) => !holding.includes(throwOff.id))
        .length,
    };
  });
  return { leaving, staying, merged, sharedNights };
}

async function resultsIn(db: Db, nights: Tournament[]): Promise<Results[]> {
  const results: Results[] = [];
  for (const { id } of nights) results.push(await loadResults(db, await loadTournament(db, id)));
  return results;
}

async function countPlayed(db: Db, playerId: string): Promise<PlayedDto> {
  const [played] = await db.query<[PlayedDto]>(
    `SELECT count(DISTINCT t.id) AS nights, coalesce(sum(c.games), 0) AS games
     FROM cards c JOIN tournaments t ON t.id = c.tournament_id
     WHERE c.player_id = $1 AND t.club_id IS NOT NULL AND ${COUNTS}`,
    [playerId],
  );
  return played;
}

function placingOf({ players, cards }: Results, id: string): NightPlacingDto | null {
  const row = players.find(({ playerId }) => playerId === id);
  if (!row) return null;
  const own = cards.filter(({ playerId }) => playerId === id);
  return {
    rank: row.rank,
    score: row.score,
    points: row.points,
    games: sumBy(own, ({ games }) => games),
  };
}
