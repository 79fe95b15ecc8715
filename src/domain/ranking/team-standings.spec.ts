import { playOf } from '../../../test/support/ranking';
import { commonestTeamSize, rankClubs, rankTeams } from './team-standings';

const card = (playerId, side, game, score, games = 1) => {
  return { playerId, team: side, club: side, game, games, score, points: null, baluts: null };
};

it('takes the commonest size of team, and the smaller of equals', () => {
  expect(commonestTeamSize([...'aaaabbbbccc', null])).toBe(4);
  expect(commonestTeamSize([...'aaaaabbbb'])).toBe(4);
  expect(commonestTeamSize([null])).toBeNull();
});

it('counts the best cards of each game, whoever played them', () => {
  const cards = [
    ...[card('a', 'X', 1, 100), card('b', 'X', 1, 50), card('c', 'X', 1, 90)],
    ...[card('a', 'X', 2, 10), card('b', 'X', 2, 120), card('c', 'X', 2, 80)],
    ...[card('d', 'constructor', 2, 150), card('e', null, 1, 183)],
  ];
  const rows = rankTeams(playOf(cards, { teamSize: 2 })).ranked.map(({ team, running }) => [
    team,
    running.map(({ score }) => score),
  ]);
  expect(rows).toEqual([
    ['X', [190, 390]],
    ['constructor', [0, 150]],
  ]);
});

it('counts the best night totals where the games are not known', () => {
  const cards = [
    card('a', 'X', 1, 300, 3),
    card('b', 'X', 1, 250, 3),
    card('c', 'X', 1, 100),
    card('c', 'X', 2, 170),
  ];
  expect(rankTeams(playOf(cards, { teamSize: 2 })).ranked[0].score).toBe(570);
});

it('ranks clubs by their average game', () => {
  const cards = [
    card('a', 'Big', 1, 100),
    card('b', 'Big', 1, 90),
    card('c', 'Small', 1, 96),
    card('d', 'Level', 1, 95),
  ];
  expect(rankClubs(playOf(cards)).map(({ rank, club }) => [rank, club])).toEqual([
    [1, 'Small'],
    [2, 'Big'],
    [2, 'Level'],
  ]);
});
