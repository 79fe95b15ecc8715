import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import type { Db } from '../../../platform/database/database';
import { found, Problem, refuseIfAny } from '../../../platform/http/problem';
import { inTournament, type Outcome } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { loadNames } from '../../players/player-names';
import { loadEntrants, NOT_ENTERED } from '../../tournaments/entries/entrants';
import { loadTournament, saveAwards } from '../../tournaments/tournament-store';
import type { SpotPrize, Tournament } from '../../tournaments/tournament.entity';
import { toSpotPrizeDto } from './prize-list';
import type { EditSpotPrizeDto, NewSpotPrizeDto, PrizeDto } from './prizes.dto';

const MOST_SPOT_PRIZES = 100;

@Injectable()
export class SpotPrizesService {
  constructor(private readonly writes: ClubWrites) {}

  add(access: ClubAccess, tournamentId: string, fields: NewSpotPrizeDto): Promise<PrizeDto> {
    return this.writes.run(access, async (db) => {
      const tournament = await loadTournament(db, tournamentId);
      if (tournament.spotPrizes.length >= MOST_SPOT_PRIZES) {
        throw Problem.conflict(
          'too-many',
          `A tournament has ${MOST_SPOT_PRIZES} spot prizes at most.`,
        );
      }
      const prize = { id: randomUUID(), playerIds: [], ...fields };
      tournament.spotPrizes.push(prize);
      await refuseStrangers(db, tournamentId, prize.playerIds, []);
      return save(db, tournament, prize);
    });
  }

  edit(
    access: ClubAccess,
    tournamentId: string,
    id: string,
    edit: EditSpotPrizeDto,
  ): Promise<PrizeDto> {
    return this.writes.run(access, async (db) => {
      const tournament = await loadTournament(db, tournamentId);
      const prize = prizeOf(tournament, id);
      await refuseStrangers(db, tournamentId, edit.playerIds ?? [], prize.playerIds);
      return save(db, tournament, Object.assign(prize, edit));
    });
  }

  remove(access: ClubAccess, tournamentId: string, id: string): Promise<void> {
    return this.writes.run(access, async (db) => {
      const tournament = await loadTournament(db, tournamentId);
      const prize = prizeOf(tournament, id);
      tournament.spotPrizes = tournament.spotPrizes.filter((each) => each !== prize);
      await saveAwards(db, tournament);
      return {
        answer: undefined,
        change: { action: 'prize.deleted', ...inTournament(tournament), name: prize.name },
      };
    });
  }
}

function prizeOf({ spotPrizes }: Tournament, id: string): SpotPrize {
  return found(
    spotPrizes.find((prize) => prize.id === id),
    'prize',
  );
}

/** One who holds the prize already keeps it, though their entry was removed since. */
async function refuseStrangers(
  db: Db,
  tournamentId: string,
  winnerIds: string[],
  holderIds: string[],
): Promise<void> {
  const entrants = await loadEntrants(db, tournamentId);
  const known = new Set([...holderIds, ...entrants.map(({ playerId }) => playerId)]);
  refuseIfAny(
    winnerIds.flatMap((playerId, index) =>
      known.has(playerId) ? [] : [{ path: ['playerIds', index], detail: NOT_ENTERED }],
    ),
  );
}

async function save(db: Db, tournament: Tournament, prize: SpotPrize): Promise<Outcome<PrizeDto>> {
  prize.playerIds = uniq(prize.playerIds);
  await saveAwards(db, tournament);
  return {
    answer: toSpotPrizeDto(prize, await loadNames(db, prize.playerIds)),
    change: {
      action: 'prize.set',
      ...inTournament(tournament),
      name: prize.name,
      playerIds: prize.playerIds,
    },
  };
}
