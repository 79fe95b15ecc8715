import type { Db } from '../../../platform/database/database';
import { withRollback } from '../../../platform/database/savepoint.queries';
import type { ClubAccess } from '../../identity/access/club-access';
import { loadResults, type Results } from '../../tournaments/play/results';
import { loadTournament } from '../../tournaments/tournament-store';
import type { Tournament } from '../../tournaments/tournament.entity';
import type { MergePreviewDto, NightPlacingDto, PlayedDto } from '../roster.dto';
import { loadSharedTournaments, mergeRecords, type Pair } from './merge-records';
import { selectPlayed } from './merging.queries';

/** Merges, reads what has changed, and takes it all back. `db` must be a transaction's. */
export async function previewMerge(
  db: Db,
  access: ClubAccess,
  pair: Pair,
): Promise<MergePreviewDto> {
  const [fromId, toId] = [pair.leaving.id, pair.staying.id];
  const tournamentsBefore = await loadSharedTournaments(db, pair);
  const { resultsAfter, merged } = await withRollback(db, async () => {
    await mergeRecords(db, access, pair);
    return {
      resultsAfter: await resultsIn(db, tournamentsBefore),
      merged: await countPlayed(db, toId),
    };
  });

  const resultsBefore = await resultsIn(db, tournamentsBefore);
  const [leaving, staying] = [await countPlayed(db, fromId), await countPlayed(db, toId)];

  const sharedNights = tournamentsBefore.map(({ id, name, date }, index) => {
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

async function resultsIn(db: Db, tournaments: Tournament[]): Promise<Results[]> {
  const results: Results[] = [];
  for (const { id } of tournaments)
    results.push(await loadResults(db, await loadTournament(db, id)));
  return results;
}

async function countPlayed(db: Db, playerId: string): Promise<PlayedDto> {
  const [played] = await selectPlayed(db, { playerId });
  return played!;
}

function placingOf({ players }: Results, id: string): NightPlacingDto | null {
  const row = players.find(({ playerId }) => playerId === id);
  if (!row) return null;
  return {
    rank: row.rank,
    score: row.score,
    points: row.points,
    games: row.stages.at(-1)!.games,
  };
}
