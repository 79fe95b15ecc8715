import { range, uniq } from 'es-toolkit';
import fc from 'fast-check';
import { SEEDED } from '../../../test/support/arbitraries';
import { playOf, thrownOff } from '../../../test/support/ranking';
import { checkPrizeList } from './check-awards';
import { awardKey, awardName, STANDARD_LIST, withAwards } from './prize-list';
import { awardPrizes, soloWinners } from './prizes';
import { rankPlay } from './rank-play';

const place = (number) => ({ kind: 'place', place: number });
const lady = (number) => {
  return { kind: 'category-place', categoryId: 'L', place: number, name: `Ladies ${number}` };
};
const [HIGHEST, BALUTS, LOWEST, TEAM] = STANDARD_LIST.prizes.slice(1);
const RUNNER_UP = { kind: 'team-place', place: 2 };

/** Each player's cards, game by game: a score, or its fields. */
function night(scores, more = {}) {
  const cards = Object.entries(scores).flatMap(([playerId, own]) =>
    own.map((card, index) => ({
      ...{ playerId, game: index + 1, games: 1, points: null, baluts: 0 },
      ...(typeof card === 'number' ? { score: card } : card),
    })),
  );
  return playOf(cards, more);
}

function give(play, prizes, onePrizeEach = false, ladies = []) {
  const categoryIds = new Map(ladies.map((id) => [id, ['L']]));
  return awardPrizes({ prizes, onePrizeEach }, { ...rankPlay(play), cuts: play.cuts, categoryIds });
}

const lines = (...args) =>
  give(...args).prizes.map(({ awards, sides, figure, passedOver }) => {
    const winners = sides.map(({ team, playerIds }) => team ?? playerIds[0]).join(' ');
    const passed = passedOver.map(({ playerId, has }) => `, ${playerId} has ${awardName(has)}`);
    return `${awards.map(awardName).join(' + ')}: ${winners} ${figure}${passed.join('')}`;
  });

it('pools the places that a tie covers, until a throw-off', () => {
  const play = night({ ann: [100], bo: [100], cy: [90], dee: [80] });
  const podium = [1, 2, 3].map(place);
  expect(lines(play, podium)).toEqual(['Winner + 2nd place: ann bo 100', '3rd place: cy 90']);
  expect(lines(play, podium.slice(1))).toEqual(['2nd place: ann bo 100', '3rd place: cy 90']);
  expect(lines(thrownOff(play, ['bo', 'ann']), podium.slice(0, 2))).toEqual([
    'Winner: bo 100',
    '2nd place: ann 100',
  ]);
});

it("passes a prize down in the list's order, and says over whom", () => {
  const play = night({ ann: [150, 90], bo: [110, 110], cy: [120, 80], dee: [80, 120], ed: [9, 9] });
  expect(lines(play, [place(1), HIGHEST, lady(1), LOWEST], true, ['ann', 'ed'])).toEqual([
    'Winner: ann 240',
    'Highest game: cy dee 120, ann has Winner',
    'Ladies 1: ed 18, ann has Winner',
    'Lowest total: bo 220, ed has Ladies 1, cy has Highest game, dee has Highest game',
  ]);
  expect(lines(play, [HIGHEST, ...[1, 2, 3, 4, 5].map(place)], true)).toEqual([
    'Highest game: ann 150',
    'Winner: bo 220, ann has Highest game',
    '2nd place + 3rd place: cy dee 200, bo has Winner',
    '4th place: ed 18, cy has 2nd place, dee has 2nd place',
  ]);
});

it('compares totals over the games before the first cut, and places by the final', () => {
  const scores = {
    ann: [{ score: 120, baluts: 1 }, 30],
    bo: [110, { score: 170, baluts: 2 }],
    cy: [100],
    dee: [95],
  };
  const adjustments = [
    { id: 'a', playerId: 'cy', game: 1, amount: -10, reason: 'Late' },
    { id: 'b', playerId: 'bo', game: 2, amount: -60, reason: 'Late' },
  ];
  const play = night(scores, { cuts: [{ afterGame: 1, places: 2, carry: false }], adjustments });
  expect(lines(play, STANDARD_LIST.prizes)).toEqual([
    'Winner: bo 110',
    'Highest game: bo 170',
    'Most Baluts: ann 1',
    'Lowest total: cy 90',
  ]);
});

it('gives a place no figure until its holder has played in the stage', () => {
  const cuts = [{ afterGame: 1, places: 2, carry: false }];
  const play = night({ ann: [120, 90], bo: [110], cy: [100] }, { cuts });
  const entrants = [{ playerId: 'bo', team: null, lastGame: null, lastSeated: 2 }];
  expect(lines({ ...play, entrants }, [place(1), lady(1), lady(2)], false, ['bo', 'cy'])).toEqual([
    'Winner: ann 90',
    'Ladies 1: bo null',
    'Ladies 2: cy 100',
  ]);
});

it('gives teams their places whatever their players hold, and a lone team none', () => {
  const inTeams = (one, other) =>
    night({ ann: [{ score: 99, team: one }], bo: [{ score: 80, team: other }] }, { teamSize: 2 });
  const prizes = [place(1), TEAM, RUNNER_UP, place(2)];
  expect(lines(inTeams('Red', 'Blue'), prizes, true)).toEqual([
    'Winner: ann 99',
    'Winning team: Red 99',
    'Team runner-up: Blue 80',
    '2nd place: bo 80',
  ]);
  expect(lines(inTeams('Red', 'Red'), [TEAM, RUNNER_UP])).toEqual([]);
});

describe('any list, at any night', () => {
  const AWARDS = [...range(1, 6).map(place), lady(1), lady(2), HIGHEST, BALUTS, LOWEST];
  const PLAYERS = [...'abcdefg'];
  const card = fc.record({ score: fc.constantFrom(80, 90, 100), baluts: fc.nat(1) });
  const cards = fc.array(card, { minLength: 1, maxLength: 2 });
  const plays = fc.dictionary(fc.constantFrom(...PLAYERS), cards).map((each) => night(each));
  const lists = fc
    .shuffledSubarray(AWARDS)
    .map((awards) => withAwards({ prizes: [], onePrizeEach: false }, awards).prizes);
  const holds = (check) =>
    fc.assert(fc.property(plays, lists, fc.subarray(PLAYERS), check), SEEDED);

  /** The higher the better, and null for somebody who cannot win it. */
  function merit({ kind }, row, play, ladies) {
    if (kind === 'category-place' && !ladies.includes(row.playerId)) return null;
    if (kind === 'highest-game') return Math.max(...row.cards.map(({ score }) => score));
    if (kind === 'most-baluts') return row.baluts || null;
    if (kind === 'lowest-total') return row.games === play.games ? -row.score : null;
    return row.score;
  }

  /** Those who are at a prize's place or below it, with their merits. */
  function candidates(award, play, ladies) {
    const all = rankPlay(play)
      .players.map((row) => ({ id: row.playerId, merit: merit(award, row, play, ladies) }))
      .filter((each) => each.merit !== null)
      .sort((a, b) => b.merit - a.merit);
    return all.filter((each) => each.merit <= all[(award.place ?? 1) - 1]?.merit);
  }
  const bestOf = (some) => some.filter((each) => each.merit === some[0].merit).map(({ id }) => id);

  it('gives each prize to all who are level at its place, where several are allowed', () => {
    holds((play, list, ladies) => {
      expect(checkPrizeList(list)).toEqual([]);
      const { prizes } = give(play, list, false, ladies);
      for (const award of list) {
        const own = prizes.filter(({ awards }) => awards.includes(award));
        const winners = own.flatMap(({ sides }) => soloWinners(sides));
        expect(winners.toSorted()).toEqual(bestOf(candidates(award, play, ladies)).toSorted());
      }
    });
  });

  it('gives nobody two, and each to the best who have none yet, where only one is', () => {
    holds((play, list, ladies) => {
      const { prizes } = give(play, list, true, ladies);
      const held = [];
      for (const award of list) {
        const prize = prizes.find(({ awards }) => awards.includes(award));
        if (prize && prize.awards[0] !== award) continue;
        const all = candidates(award, play, ladies);
        const free = all.filter(({ id }) => !held.includes(id));
        const winners = soloWinners(prize?.sides ?? []);
        expect(winners.toSorted()).toEqual(bestOf(free).toSorted());
        if (!prize) continue;
        const passed = all.filter((each) => held.includes(each.id) && each.merit >= free[0].merit);
        expect(prize.passedOver.map(({ playerId }) => playerId).toSorted()).toEqual(
          passed.map(({ id }) => id).toSorted(),
        );
        expect(prize.awards.length).toBeLessThanOrEqual(winners.length);
        held.push(...winners);
      }
      const keys = prizes.flatMap(({ awards }) => awards.map(awardKey));
      expect([uniq(held), uniq(keys)]).toEqual([held, keys]);
    });
  });
});
