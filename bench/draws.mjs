import { maxBy, range } from 'es-toolkit';
import { draw } from '../dist/src/domain/seating/draw.js';
import { report } from './figures.mjs';

const SIDES = {
  'no teams': () => ({}),
  'two teams': (player) => ({ team: `${player % 2}` }),
  'teams of four in six clubs': (player) => ({
    team: `${player >> 2}`,
    club: `${(player >> 2) % 6}`,
  }),
};

function timeDraw(players, games, sides) {
  const entrants = range(players).map((player) => ({
    team: null,
    club: null,
    table: null,
    apartFrom: [],
    ...SIDES[sides](player),
  }));
  const attendance = range(games).map(() => range(players));
  const work = draw({
    method: 'rotate',
    seed: 1,
    entrants,
    attendance,
    history: [],
    firstDraw: [],
  });
  const marks = [performance.now()];
  for (let isDone = false; !isDone; marks.push(performance.now())) isDone = work.next().done;
  const slice = Math.max(...marks.slice(1).map((mark, index) => mark - marks[index]));
  return { name: `${players} x ${games}, ${sides}`, total: marks.at(-1) - marks[0], slice };
}

export function draws() {
  report(
    '100 players, 8 games, on a cold start',
    timeDraw(100, 8, 'no teams').total,
    'ms',
    '(at most 300)',
  );
  const all = [10, 18, 26, 37, 68, 150, 399, 400].flatMap((players) =>
    [8, 20, 50].flatMap((games) =>
      Object.keys(SIDES).map((sides) => timeDraw(players, games, sides)),
    ),
  );
  const slowest = maxBy(all, ({ total }) => total);
  report(`Slowest of ${all.length}: ${slowest.name}`, slowest.total, 'ms', '(at most 2,000)');
  report('Longest that any held the server up', Math.max(...all.map(({ slice }) => slice)), 'ms');
}
