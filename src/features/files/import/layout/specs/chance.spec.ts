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
