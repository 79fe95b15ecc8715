import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { intersectionBy, uniq } from 'es-toolkit';
import { awardKey } from '../../../domain/ranking/prize-list';
import type { Db } from '../../../platform/database/database';
import { found, Problem, refuseIfAny } from '../../../platform/http/problem';
import { inTournament, type Outcome } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { loadNames } from '../../players/player-names';
import { loadEntrants, NOT_ENTERED } from '../../tournaments/entries/entrants';
import { savePrizes } from '../../tournaments/prize-lists/prize-list-store';
import { spotAward } from '../../tournaments/prize-lists/tournament-prizes';
import { loadTournament, refuseIfCancelled } from '../../tournaments/tournament-store';
import type { SpotPrize, Tournament } from '../../tournaments/tournament.entity';
import { loadPaidPrizes, refuseIfPaidIsDropped } from './paid-prizes';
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
      const { name, game, playerIds = [] } = fields;
      const asked = { id: randomUUID(), name, playerIds, ...(game && { game }) };
      await refuseStrangers(db, tournamentId, playerIds, []);
      const listed = findUnwonNamesake(tournament, asked);
      return save(db, tournament, listed ? { ...listed, playerIds } : asked);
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
      const { game, ...edited } = { ...prize, ...edit };
      return save(db, tournament, { ...edited, ...(game && { game }) });
    });
  }

  remove(access: ClubAccess, tournamentId: string, id: string): Promise<void> {
    return this.writes.run(access, async (db) => {
      const tournament = await loadTournament(db, tournamentId);
      const prize = prizeOf(tournament, id);
      const others = tournament.spotPrizes.filter((each) => each !== prize);
      await saveSpotPrizes(db, tournament, others);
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

/** Naming the winners of a prize that the list offers does not make a second one. */
function findUnwonNamesake(tournament: Tournament, asked: SpotPrize): SpotPrize | undefined {
  if (!tournament.prizeList || asked.playerIds.length === 0) return undefined;
  const key = awardKey(spotAward(asked));
  return tournament.spotPrizes.find(
    (prize) => prize.playerIds.length === 0 && awardKey(spotAward(prize)) === key,
  );
}

async function saveSpotPrizes(
  db: Db,
  tournament: Tournament,
  spotPrizes: SpotPrize[],
): Promise<void> {
  const { prizes: paid } = await loadPaidPrizes(db, tournament.id);
  const paidSpots = intersectionBy(paid, tournament.spotPrizes.map(spotAward), awardKey);
  refuseIfPaidIsDropped(paidSpots, spotPrizes.map(spotAward));
  await savePrizes(db, tournament.id, { prizeList: tournament.prizeList, spotPrizes });
}

async function save(db: Db, tournament: Tournament, prize: SpotPrize): Promise<Outcome<PrizeDto>> {
  refuseIfCancelled(tournament);
  const { spotPrizes, games } = tournament;
  const index = spotPrizes.findIndex(({ id }) => id === prize.id);
  if (prize.game && prize.game > games && prize.game !== spotPrizes[index]?.game)
    throw Problem.invalidField('game', `${tournament.name} ends with game ${games}.`);
  prize.playerIds = uniq(prize.playerIds);
  const after = index < 0 ? [...spotPrizes, prize] : spotPrizes.with(index, prize);
  await saveSpotPrizes(db, tournament, after);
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
