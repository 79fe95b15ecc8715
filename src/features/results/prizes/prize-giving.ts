import { STANDARD_LIST, type PrizeList } from '../../../domain/ranking/prize-list';
import { awardPrizes, type PrizeGiving } from '../../../domain/ranking/prizes';
import { resultsOf, type PlayedTournament } from '../../tournaments/play/results';
import { listInForce } from '../../tournaments/prize-lists/tournament-prizes';

/** `unlisted` is for a tournament that has no list. */
export function prizeGivingOf(
  played: PlayedTournament,
  unlisted: PrizeList = STANDARD_LIST,
): PrizeGiving {
  const { cuts, away } = played.tournament;
  // The best of our own players there need not have won anything.
  if (away) return { prizes: [], hidden: [] };
  const { players, teams } = resultsOf(played);
  const categoryIds = new Map(played.cards.map((card) => [card.playerId, card.categoryIds]));
  return awardPrizes(listInForce(played.tournament) ?? unlisted, {
    players,
    teams,
    cuts,
    categoryIds,
  });
}
