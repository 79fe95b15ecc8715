import fc from 'fast-check';
import { rankWithin, seasonWithin } from './categories';
import { levelGroups, withRanks } from './ranks';
import { rankShield, SHIELD_METHODS } from './shield';

const SEEDED = { seed: 1954, numRuns: 100 };

const entrants = fc.uniqueArray(
  fc.record({
    playerId: fc.constantFrom(...'ABCDEF'),
    result: fc.integer({ min: 100, max: 104 }),
    games: fc.integer({ min: 1, max: 2 }),
    categoryIds: fc.subarray(['ladies', 'novices']),
  }),
  { selector: ({ playerId }) => playerId, minLength: 1 },
);
const seasons = fc.array(entrants, { minLength: 1, maxLength: 6 });
const rules = fc.record(
  {
    method: fc.constantFrom(...SHIELD_METHODS),
    placingPoints: fc.constant([10, 6, 3]),
    bestOf: fc.integer({ min: 1, max: 3 }),
    minEvents: fc.integer({ min: 0, max: 3 }),
  },
  { requiredKeys: ['method', 'placingPoints'] },
);

const bestFirst = (a, b) => b.result - a.result;
const ranked = (rows) => withRanks(levelGroups(rows, bestFirst));
const isLady = ({ categoryIds }) => categoryIds.includes('ladies');
const nightOf = (rows, index) => ({ tournamentId: `${index}`, games: 2, standings: ranked(rows) });

function shieldOf(rule, tournaments) {
  const ranking = rankShield(rule, tournaments);
  for (;;) {
    const { done, value } = ranking.next();
    if (done) return value;
  }
}

it("ranks each of a category's players after just those of it who were ahead overall", () => {
  fc.assert(
    fc.property(entrants, (rows) => {
      const ladies = ranked(rows).filter(isLady);
      const ahead = (row) => ladies.filter(({ rank }) => rank < row.rank).length;
      expect(rankWithin(ranked(rows), 'ladies')).toEqual(
        ladies.map((row) => ({ ...row, rank: ahead(row) + 1, overallRank: row.rank })),
      );
    }),
    SEEDED,
  );
});

it('gives a category the Shield of a club in which only its players ever played', () => {
  fc.assert(
    fc.property(rules, seasons, (rule, season) => {
      const alone = season.map((rows, index) => nightOf(rows.filter(isLady), index));
      while (alone[0]?.standings.length === 0) alone.shift();
      const within = seasonWithin(season.map(nightOf), 'ladies');
      expect(shieldOf(rule, within)).toEqual(shieldOf(rule, alone));
    }),
    SEEDED,
  );
});

it('gives a category that holds everybody the whole Shield', () => {
  fc.assert(
    fc.property(rules, seasons, (rule, season) => {
      const nights = season
        .map((rows) => rows.map((row) => ({ ...row, categoryIds: ['all'] })))
        .map(nightOf);
      expect(shieldOf(rule, seasonWithin(nights, 'all'))).toEqual(shieldOf(rule, nights));
    }),
    SEEDED,
  );
});
