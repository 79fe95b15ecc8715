import { playOf, thrownOff } from '../../../test/support/ranking';
import { rankPlay } from './rank-play';
import { rankClubs } from './team-standings';

/**
 * From each player's games: a score, or [points, score]. A capital ends a name with its team's, as in
 * "annR". Players are seated in their own games, and up to `seated`.
 */
function cup(games, cuts, results, { seated = {}, withdrawn = {}, ...more } = {}) {
  const teamOf = (playerId) => playerId.match(/[A-Z]$/)?.[0] ?? null;
  const cards = Object.entries(results).flatMap(([playerId, own]) =>
    own.flatMap((result, index) => {
      const [points, score] = Array.isArray(result) ? result : [null, result];
      const side = { team: teamOf(playerId), club: teamOf(playerId) };
      const card = { playerId, ...side, game: index + 1, games: 1, score, points, baluts: null };
      return result === null ? [] : card;
    }),
  );
  const entrants = Object.entries(results).map(([playerId, own]) => ({
    playerId,
    team: teamOf(playerId),
    lastGame: withdrawn[playerId] ?? null,
    lastSeated: seated[playerId] ?? own.length,
  }));
  return playOf(cards, { games, cuts, entrants, ...more });
}
const cut = (afterGame, places, carry = false) => ({ afterGame, places, carry });
const given = (playerId, game, amount) => ({ id: playerId, playerId, game, amount, reason: 'Why' });
const inWords = (rows) =>
  rows
    .map((row) => `${row.rank} ${row.playerId ?? row.team} ${row.points ?? row.score}`)
    .join(', ');
const players = (play) => inWords(rankPlay(play).players);
const teams = (play) => inWords(rankPlay(play).teams);

describe('two cuts', () => {
  const results = { a: [150, 60, 70], b: [100, 90, 75], c: [140, 50], d: [90, 55], e: [80] };

  it.each([
    [false, false, '1 b 75, 2 a 70, 3 d 55, 4 c 50, 5 e 80'],
    [true, false, '1 b 75, 2 a 70, 3 c 190, 4 d 145, 5 e 80'],
    [false, true, '1 b 165, 2 a 130, 3 d 55, 4 c 50, 5 e 80'],
    [true, true, '1 a 280, 2 b 265, 3 c 190, 4 d 145, 5 e 80'],
  ])('carry %s and then %s', (first, second, order) => {
    expect(players(cup(3, [cut(1, 4, first), cut(2, 2, second)], results))).toBe(order);
  });

  it('counts a penalty wherever its game counts, and no further', () => {
    const adjustments = [given('a', 1, -50), given('b', 2, -40)];
    const play = cup(3, [cut(1, 4), cut(2, 2, true)], results, { adjustments });
    expect(players(play)).toBe('1 a 130, 2 b 125, 3 d 55, 4 c 50, 5 e 80');
    expect(rankPlay(play).lines[0].qualified).toEqual(['c', 'a', 'b', 'd']);
  });
});

describe('a final', () => {
  const qualifying = { a: [120], b: [110], c: [100], d: [90] };
  const seated = { a: 2, b: 2, c: 2 };

  it('changes no rank until its first card, and then puts those who wait after those who played', () => {
    const drawn = cup(2, [cut(1, 3)], qualifying, { seated });
    expect(players(drawn)).toBe('1 a 120, 2 b 110, 3 c 100, 4 d 90');
    expect(rankPlay(drawn).lines).toMatchObject([{ state: 'drawn', through: ['a', 'b', 'c'] }]);
    const begun = cup(2, [cut(1, 3)], { ...qualifying, c: [100, 40] }, { seated });
    expect(players(begun)).toBe('1 c 40, 2 a 0, 3 b 0, 4 d 90');
  });

  it('takes the next player where a qualifier has gone home, or has a penalty', () => {
    const lineOf = (more) => rankPlay(cup(2, [cut(1, 2)], qualifying, more)).lines[0];
    expect(lineOf({ withdrawn: { a: 1 } })).toMatchObject({ through: ['b', 'c'], goneHome: ['a'] });
    expect(lineOf({ adjustments: [given('b', 1, -10)] })).toMatchObject({
      qualified: ['a'],
      tied: ['b', 'c'],
    });
  });

  it('ranks by points, splits them by score, and takes a penalty from the points', () => {
    const results = {
      a: [
        [9, 500],
        [-2, 280],
      ],
      b: [
        [8, 450],
        [1, 400],
      ],
      c: [[8, 440]],
    };
    const play = cup(2, [cut(1, 2)], results);
    expect(rankPlay(play).lines[0]).toMatchObject({ qualified: ['a', 'b'], tied: [] });
    expect(players(play)).toBe('1 b 1, 2 a -2, 3 c 8');
    expect(rankPlay({ ...play, adjustments: [given('b', 2, -3)] }).players).toMatchObject([
      { rank: 1, playerId: 'b', points: -2, score: 400 },
      { rank: 2, playerId: 'a', points: -2, score: 280 },
      { rank: 3 },
    ]);
  });

  it("needs a throw-off of its own, though the same two are level on the line's result", () => {
    const atLine = thrownOff(cup(2, [cut(1, 2)], { a: [100], b: [100], c: [50] }), ['b', 'a']);
    const { throwOffs } = atLine;
    const final = cup(2, [cut(1, 2)], { a: [100, 100], b: [100, 100], c: [50] }, { throwOffs });
    expect(players(final)).toBe('1 a 100, 1 b 100, 3 c 50');
    const settled = thrownOff(final, ['a', 'b']);
    expect(players(settled)).toBe('1 a 100, 2 b 100, 3 c 50');
    expect(rankPlay(settled).lines[0].through).toEqual(['b', 'a']);
    expect(rankPlay(settled).heldThrowOffs).toHaveLength(2);
  });

  it('follows the later of two throw-offs, where a player left, came back and left again', () => {
    const level = { a: [100], b: [100], c: [100] };
    const gone = { withdrawn: { c: 1 } };
    const first = thrownOff(cup(2, [cut(1, 1)], level, gone), ['a', 'b']);
    const back = cup(2, [cut(1, 1)], level, { throwOffs: first.throwOffs });
    const { throwOffs } = thrownOff(back, ['c', 'b', 'a']);
    const [line] = rankPlay(cup(2, [cut(1, 1)], level, { ...gone, throwOffs })).lines;
    expect(line.qualified).toEqual(['b']);
  });

  it('leaves those who lost at the line in the order that they threw', () => {
    const level = { a: [100], b: [100], c: [100] };
    const { throwOffs } = thrownOff(cup(2, [cut(1, 1)], level), ['b', 'c', 'a']);
    const { players: rows } = rankPlay(
      cup(2, [cut(1, 1)], { ...level, b: [100, 9] }, { throwOffs }),
    );
    expect(inWords(rows)).toBe('1 b 9, 2 c 100, 3 a 100');
    expect(rows.map(({ byThrowOff }) => byThrowOff)).toEqual([false, true, true]);
  });
});

describe('teams', () => {
  const qualifying = { aR: [100], bR: [90], cR: [10], dG: [95], eG: [85], fB: [99], gB: [70] };
  const final = { ...qualifying, aR: [100, 60], bR: [90, 50], dG: [95, 65], eG: [85, 55] };
  const teamSize = 2;

  it('go through whole, and are ranked by the stage reached', () => {
    const [line] = rankPlay(cup(2, [cut(1, 2)], qualifying, { teamSize })).lines;
    expect(line.qualified).toEqual(['R', 'G']);
    expect(teams(cup(2, [cut(1, 2)], final, { teamSize }))).toBe('1 G 120, 2 R 110, 3 B 169');
    expect(teams(cup(2, [cut(1, 2, true)], final, { teamSize }))).toBe('1 G 300, 1 R 300, 3 B 169');
  });

  it('are ranked on the games before the first cut where that is by players', () => {
    const play = cup(2, [cut(1, 4)], final, { teamSize, cutsBy: 'players' });
    expect(teams(play)).toBe('1 R 190, 2 G 180, 3 B 169');
  });

  it("and clubs bear a player's penalty, though that player's card is not among the best", () => {
    const play = cup(1, [], qualifying, { teamSize, adjustments: [given('cR', 1, -20)] });
    expect(teams(play)).toBe('1 G 180, 2 R 170, 3 B 169');
    expect(rankClubs(play).at(-1)).toMatchObject({ club: 'R', score: 180, average: 60 });
  });
});
