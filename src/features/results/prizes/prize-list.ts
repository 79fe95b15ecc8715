import { awardPrizes, PRIZE_NAMES } from '../../../domain/ranking/prizes';
import type { Db } from '../../../platform/database/database';
import { found } from '../../../platform/http/problem';
import { loadNames, type NameOf } from '../../players/player-names';
import type { NamedPlayerDto } from '../../players/players.dto';
import {
  loadPlayedTournaments,
  resultsOf,
  type PlayedTournament,
} from '../../tournaments/play/results';
import type { SpotPrize } from '../../tournaments/tournament.entity';
import type { PrizeDto, PrizeListDto } from './prizes.dto';

export async function loadPrizes(db: Db, tournamentId: string): Promise<PrizeListDto> {
  const [played] = await loadPlayedTournaments(db, [tournamentId]);
  return loadPrizesOf(db, found(played, 'tournament'));
}

export async function loadPrizesOf(db: Db, played: PlayedTournament): Promise<PrizeListDto> {
  const { tournament } = played;
  const { players, teams } = resultsOf(played);
  const earned = awardPrizes(players, teams);
  const winners = [...earned, ...tournament.spotPrizes].flatMap((prize) => prize.playerIds);
  const nameOf = await loadNames(db, winners);
  return {
    prizes: [
      ...earned.map(({ playerIds, ...prize }) => {
        return { ...prize, name: PRIZE_NAMES[prize.kind], players: named(playerIds, nameOf) };
      }),
      ...tournament.spotPrizes.map((prize) => toSpotPrizeDto(prize, nameOf)),
    ],
  };
}

export function toSpotPrizeDto({ id, name, playerIds }: SpotPrize, nameOf: NameOf): PrizeDto {
  return { kind: 'spot', id, name, figure: null, players: named(playerIds, nameOf), teams: [] };
}

function named(playerIds: string[], nameOf: NameOf): NamedPlayerDto[] {
  return playerIds.map((playerId) => ({ playerId, name: nameOf(playerId) }));
}
