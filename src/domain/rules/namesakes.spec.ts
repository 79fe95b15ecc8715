import { namesOf } from './namesakes';

it('numbers namesakes alike, in whatever order they are listed', () => {
  const players = ['a', 'b'].map((playerId) => ({ playerId, name: 'Bo' }));
  for (const list of [players, players.toReversed()]) {
    expect(['a', 'b'].map(namesOf(list))).toEqual(['Bo (1 of 2)', 'Bo (2 of 2)']);
  }
});
