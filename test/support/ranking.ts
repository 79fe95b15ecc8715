import { rankPlay } from '../../src/domain/ranking/rank-play';
import { tieOf } from '../../src/domain/ranking/throw-offs';

/** A tournament of these cards, with no cut, penalty or throw-off but those in `more`. */
export function playOf(cards, more = {}) {
  return {
    measure: cards.some(({ points }) => points !== null) ? 'points' : 'score',
    games: Math.max(1, ...cards.map(({ game, games }) => game + games - 1)),
    cards: cards.map((card) => ({ team: null, club: null, ...card })),
    ...{ cuts: [], cutsBy: null, teamSize: null, adjustments: [], throwOffs: [], entrants: [] },
    ...more,
  };
}

/** The play after its tie of just these has been thrown off, in this order. */
export function thrownOff(play, order, kind = 'players') {
  const { stage, result } = tieOf(order, rankPlay(play).ties[kind]);
  const throwOff = { id: order.join(), kind, order, stage, thrownFor: result };
  return { ...play, throwOffs: [...play.throwOffs, throwOff] };
}
