import { range, sumBy } from 'es-toolkit';
import fc from 'fast-check';
import { SEEDED } from '../../../test/support/arbitraries';
import { playOf, thrownOff } from '../../../test/support/ranking';
import { seededRandom, shuffled } from '../chance/random';
import { rankPlay } from './rank-play';
import { measureOf } from './result';
import { stagesOf } from './stages';
import { rankClubs } from './team-standings';

/** Plays a tournament up to any game, as a desk would. Results take few values, so that many tie. */
function playedBy(random) {
  const games = 1 + random(5);
  const cuts = range(1, games)
    .filter(() => random(2) === 0)
    .map((afterGame, index) => ({
      afterGame,
      places: Math.max(1, 3 - index) + random(2),
      carry: random(2) === 0,
    }));
  const [byPoints, hasTeams] = [random(3) === 0, random(3) === 0];
  const entrants = range(2 + random(9)).map((index) => ({
    playerId: `p${index}`,
    team: hasTeams ? `T${index % 5}` : null,
    lastGame: random(6) === 0 ? 1 + random(games) : null,
    lastSeated: 0,
  }));
  const measure = byPoints ? 'points' : 'score';
  const cutsBy = random(4) === 0 ? 'players' : null;
  let play = playOf([], { games, cuts, cutsBy, measure, entrants, teamSize: hasTeams ? 2 : null });
  const lastPlayed = Math.min(games, 1 + random(games + 2));

  for (const [stage, { fromGame, toGame }] of stagesOf(play).entries()) {
    if (fromGame > lastPlayed) break;
    if (stage > 0) play = withLineSettled(play, stage - 1, random);
    const { lines, cutsBy: kind } = rankPlay(play);
    const through = stage === 0 ? null : (lines[stage - 1]?.through ?? []);
    for (const entrant of entrants) {
      const { playerId, team, lastGame } = entrant;
      if (through && !through.includes(kind === 'teams' ? team : playerId)) continue;
      for (let game = fromGame; game <= Math.min(toGame, lastGame ?? games); game++) {
        entrant.lastSeated = game;
        if (game > lastPlayed || random(10) === 0) continue;
        const result = { score: 80 + 10 * random(3), points: byPoints ? random(4) - 2 : null };
        play.cards.push({ playerId, team, club: team, game, games: 1, ...result, baluts: null });
        const amount = (byPoints ? 1 : 10) * (random(2) === 0 ? 1 : -1);
        if (random(8) === 0) play.adjustments.push({ id: '', playerId, game, amount, reason: '' });
      }
    }
  }
  return play;
}

function withLineSettled(play, stage, random) {
  const { lines, ties, cutsBy } = rankPlay(play);
  const [first] = lines[stage]?.tied ?? [];
  const tie = ties[cutsBy].find((each) => each.stage === stage && each.keys.includes(first));
  return tie ? thrownOff(play, shuffled(tie.keys, random), cutsBy) : play;
}

/** `check` says whether the tournament was one that it applies to, as many must be. */
function forAnyPlay(check) {
  let applied = 0;
  const property = fc.property(fc.noBias(fc.integer()), (seed) => {
    const random = seededRandom(seed);
    if (check(playedBy(random), random) !== false) applied++;
  });
  fc.assert(property, { ...SEEDED, endOnFailure: true });
  expect(applied).toBeGreaterThan(SEEDED.numRuns / 10);
}

const keyOf = (row) => row.playerId ?? row.team;
const byKey = (rows, pick) => Object.fromEntries(rows.map((row) => [keyOf(row), pick(row)]));
const placings = (play) => {
  const { players, teams } = rankPlay(play);
  return byKey([...players, ...teams], ({ rank, stage, stages }) => ({ rank, stage, stages }));
};
const totalOf = ({ cards, adjustments }, playerId) => {
  const own = (items) => items.filter((item) => item.playerId === playerId);
  return sumBy(own(cards), measureOf) + sumBy(own(adjustments), ({ amount }) => amount);
};

it('puts a later stage above an earlier, and within a stage the better result first', () => {
  forAnyPlay((play) => {
    const { players, teams } = rankPlay(play);
    const wrong = [players, teams].flatMap((rows) =>
      rows.filter((row) => row.rank !== 1 + rows.filter((other) => other.rank < row.rank).length),
    );
    const hasPlayed = (row) => row.stages.at(-1).games > 0;
    const beats = (a, b) =>
      a.stage === b.stage
        ? hasPlayed(a) && (!hasPlayed(b) || (measureOf(a) - measureOf(b) || a.score - b.score) > 0)
        : a.stage > b.stage;
    for (const rows of [players, teams])
      wrong.push(...rows.filter((a) => rows.some((b) => beats(a, b) && a.rank >= b.rank)));
    expect(wrong).toEqual([]);
    return players.some(({ stage }) => stage > 0);
  });
});

it('does not depend on the order of cards, entrants or penalties', () => {
  forAnyPlay((play, random) => {
    const mixed = { ...play };
    for (const list of ['cards', 'entrants', 'adjustments'])
      mixed[list] = shuffled(play[list], random);
    expect(placings(mixed)).toEqual(placings(play));
    expect(rankClubs(mixed)).toEqual(rankClubs(play));
  });
});

it('is the plain sum where there is no cut', () => {
  forAnyPlay((play) => {
    const { players, lines } = rankPlay({ ...play, cuts: [] });
    expect(lines).toEqual([]);
    expect(byKey(players, measureOf)).toEqual(byKey(players, (row) => totalOf(play, row.playerId)));
  });
});

it('is the aggregate among those of a stage where every cut carries', () => {
  forAnyPlay((play) => {
    const cuts = play.cuts.map((cut) => ({ ...cut, carry: true }));
    const { players } = rankPlay({ ...play, cuts });
    expect(byKey(players, measureOf)).toEqual(byKey(players, (row) => totalOf(play, row.playerId)));
    return players.some(({ stage }) => stage > 0);
  });
});

it("changes with a penalty its player's result alone, and back with as large a bonus", () => {
  forAnyPlay((play, random) => {
    if (play.cards.length === 0) return false;
    const { playerId, game } = play.cards[random(play.cards.length)];
    const given = (...amounts) => ({
      ...play,
      adjustments: [...play.adjustments, ...amounts.map((amount) => ({ playerId, game, amount }))],
    });
    const results = (of) => byKey(rankPlay(of).players, ({ stages }) => stages.map(measureOf));
    const expected = results(play);
    expected[playerId] = expected[playerId].map((result, stage) => {
      const { countsFrom, toGame } = stagesOf(play)[stage];
      return game >= countsFrom && game <= toGame ? result - 7 : result;
    });
    expect(results(given(-7))).toEqual(expected);
    expect(rankPlay(given(-7, 7))).toEqual(rankPlay(play));
  });
});

it('keeps the players of a played stage, whatever is corrected before it', () => {
  forAnyPlay((play, random) => {
    const membersOf = (of) => {
      const { players, teams, lines } = rankPlay(of);
      const played = lines.filter(({ state }) => state === 'played');
      const stages = byKey([...players, ...teams], ({ stage }) => stage);
      return { stages, through: played.map(({ through }) => through.toSorted()) };
    };
    const before = membersOf(play);
    if (before.through.length === 0) return false;
    const cards = play.cards.map((card) => ({ ...card, score: random(184) }));
    expect(membersOf({ ...play, cards, adjustments: [] })).toEqual(before);
  });
});

it('never has more qualified than places, nor one who has gone, and fills the places that it can', () => {
  forAnyPlay((play) => {
    const ranking = rankPlay(play);
    for (const [stage, { afterGame, places, qualified, tied }] of ranking.lines.entries()) {
      const stays = (key) =>
        play.entrants.some(
          ({ playerId, team, lastGame }) =>
            [playerId, team].includes(key) && (lastGame ?? Infinity) > afterGame,
        );
      const field = ranking[ranking.cutsBy].filter((row) => row.stage >= stage).map(keyOf);
      expect([...qualified, ...tied].filter((key) => !stays(key))).toEqual([]);
      if (tied.length === 0) {
        expect(qualified).toHaveLength(Math.min(places, field.filter(stays).length));
      } else {
        expect(places).toBeGreaterThan(qualified.length);
        expect(places).toBeLessThan(qualified.length + tied.length);
      }
    }
    return ranking.lines.length > 0;
  });
});

it('moves by a throw-off only those who threw, within the places that they shared', () => {
  forAnyPlay((play, random) => {
    const before = rankPlay(play).players;
    const shared = before.findLast((row, index) => row.rank <= index)?.rank;
    const level = before.filter(({ rank }) => rank === shared);
    if (level.length < 2) return false;
    const order = shuffled(level.map(keyOf), random);
    const ranks = byKey(
      before,
      ({ rank, playerId }) => rank + Math.max(0, order.indexOf(playerId)),
    );
    expect(byKey(rankPlay(thrownOff(play, order)).players, ({ rank }) => rank)).toEqual(ranks);
  });
});
