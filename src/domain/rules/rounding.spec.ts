import { toDecimals } from './rounding';

it('rounds a half up, and keeps trailing zeros', () => {
  expect(toDecimals(3837 / 40, 2)).toBe('95.93');
  expect(toDecimals(100 * (29 / 200), 0)).toBe('15');
  expect(toDecimals(90, 2)).toBe('90.00');
  expect(toDecimals(-17 / 8, 2)).toBe('-2.13');
  expect(toDecimals(-1 / 1000, 2)).toBe('0.00');
});

it('agrees with whole-number arithmetic on every average of up to 200 games', () => {
  const wrong = [];
  for (let games = 1; games <= 200; games++) {
    for (let total = 95 * games; total <= 97 * games; total++) {
      const hundredths = Math.floor((200 * total + games) / (2 * games));
      if (toDecimals(total / games, 2).replace('.', '') !== String(hundredths))
        wrong.push([total, games]);
    }
  }
  expect(wrong).toEqual([]);
});
