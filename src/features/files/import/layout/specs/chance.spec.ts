import fc from 'fast-check';
import { faultsOf, layoutOf } from '../../../../../../test/support/layouts';

// Scores from a narrow range often tie with the highest, the lowest or the mean of those above.
const score = fc.integer({ min: 90, max: 92 });
const nights = fc.array(fc.array(fc.tuple(score, score), { minLength: 2, maxLength: 6 }), {
  minLength: 1,
  maxLength: 4,
});

it('loses no player of a list whose figures look like a summary by chance', () => {
  const keepsAll = fc.property(nights, fc.constantFrom('\n', '\n\n'), (all, between) => {
    const rows = all.flatMap((night, day) =>
      night.map(
        ([one, two], place) =>
          `${place === 0 ? `${day + 1} Apr 2026` : ''}|Player ${place}|${one}|${two}|${one + two}`,
      ),
    );
    const layout = layoutOf(['Date|Name|G1|G2|Total', ...rows].join(between));
    expect(faultsOf(layout)).toEqual([]);
    expect(layout.lines).toHaveLength(rows.length);
  });
  fc.assert(keepsAll, { seed: 1, numRuns: 200 });
});

it("loses no player of a grid with nights' totals as they really vary", () => {
  const totals = fc.noBias(
    fc.array(fc.integer({ min: 450, max: 750 }), { minLength: 3, maxLength: 3 }),
  );
  const keepsAll = fc.property(fc.array(totals, { minLength: 3, maxLength: 12 }), (players) => {
    const rows = players.map(
      (own, place) => `${place === 2 ? 'Max' : `Player ${place}`}|${own.join('|')}`,
    );
    const layout = layoutOf(['Name|2 Apr 2026|9 Apr 2026|16 Apr 2026', ...rows].join('\n\n'), {
      games: 6,
    });
    expect(layout.lines).toHaveLength(3 * rows.length);
  });
  fc.assert(keepsAll, { seed: 1, numRuns: 200 });
});
