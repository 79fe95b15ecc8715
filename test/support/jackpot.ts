const four = (box) => [box, box, box, box];

/** A Jackpot card that meets only the incentive of its Fours. With no jackpot it earns -1 points. */
export function jackpotCard(playerId, jackpots = {}, choice = 5) {
  const scratched = { fives: four(0), sixes: four(0), straight: four(0), house: four(0) };
  const boxes = { fours: four(16), ...scratched, choice: four(choice), balut: four(0) };
  return { playerId, boxes, jackpots };
}

/** Under these, a Fours jackpot of 16 is none. */
export const STRICTER = { jackpots: [{ row: 'fours', minimum: 20, stake: 4 }] };
