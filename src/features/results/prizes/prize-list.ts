import { awardName, bareAward } from '../../../domain/ranking/prize-list';
import { soloWinners, type Prize } from '../../../domain/ranking/prizes';
import type { Db } from '../../../platform/database/database';
import { found } from '../../../platform/http/problem';
import { loadNames, type NameOf } from '../../players/player-names';
import type { NamedPlayerDto } from '../../players/players.dto';
import { loadPlayedTournaments, type PlayedTournament } from '../../tournaments/play/results';
import type { SpotPrize } from '../../tournaments/tournament.entity';
import { prizeGivingOf } from './prize-giving';
import type { PrizeDto, PrizeListDto } from './prizes.dto';

export async function loadPrizes(db: Db, tournamentId: string): Promise<PrizeListDto> {
  const [played] = await loadPlayedTournaments(db, [tournamentId]);
  return loadPrizesOf(db, found(played, 'tournament'));
}

export async function loadPrizesOf(db: Db, played: PlayedTournament): Promise<PrizeListDto> {
  const { spotPrizes, games, away } = played.tournament;
  const { prizes } = prizeGivingOf(played);
  // The club's list can have one for a game that this tournament lacks, and is not the hosts' list.
  const isOffered = ({ game = 1 }: SpotPrize): boolean => game <= games && !away;
  const spots = spotPrizes.filter((prize) => prize.playerIds.length > 0 || isOffered(prize));
  const nameOf = await loadNames(db, [
    ...prizes.flatMap(({ sides }) => soloWinners(sides)),
    ...spots.flatMap(({ playerIds }) => playerIds),
  ]);
  return {
    prizes: [
      ...prizes.map((prize) => toPrizeDto(prize, nameOf)),
      ...spots.map((prize) => toSpotPrizeDto(prize, nameOf)),
    ],
  };
}

function toPrizeDto({ awards, figure, sides, passedOver }: Prize, nameOf: NameOf): PrizeDto {
  const { kind, place, ...award } = bareAward(awards[0]!);
  return {
    ...award,
    ...(kind === 'place' && place === 1 ? { kind: 'winner' } : { kind, place }),
    name: awards.map(awardName).join(' + '),
    figure,
    players: named(soloWinners(sides), nameOf),
    teams: sides.flatMap(({ team }) => team ?? []),
    ...(passedOver.length > 0 && {
      passedOver: passedOver.map(({ playerId, has }) => {
        return { playerId, name: nameOf(playerId), has: awardName(has) };
      }),
    }),
  };
}

export function toSpotPrizeDto({ playerIds, ...prize }: SpotPrize, nameOf: NameOf): PrizeDto {
  return { kind: 'spot', ...prize, figure: null, players: named(playerIds, nameOf), teams: [] };
}

function named(playerIds: string[], nameOf: NameOf): NamedPlayerDto[] {
  return playerIds.map((playerId) => ({ playerId, name: nameOf(playerId) }));
}
