import { randomUUID } from 'node:crypto';
import { range } from 'es-toolkit';
import { seededRandom, shuffled } from '../dist/src/domain/chance/random.js';

const NIGHTS_A_YEAR = 24;
const GAMES = 6;
const PLAYERS = 160;

export const cardsAYear = (present) => NIGHTS_A_YEAR * present * GAMES;

/** Twice-monthly nights of six games, at which `present` of 160 players come. A row a card. */
export function resultsFile(years, present) {
  const random = seededRandom(years[0]);
  const dates = years.flatMap((year) =>
    range(NIGHTS_A_YEAR).map((night) => `${year}-${1 + (night >> 1)}-${night % 2 ? 20 : 6}`),
  );
  const rows = dates.flatMap((date) =>
    shuffled(range(PLAYERS), random)
      .slice(0, present)
      .flatMap((player) =>
        range(1, GAMES + 1).map(
          (game) => `${date},Player ${player},${game},${30 + random(70) + random(70)}`,
        ),
      ),
  );
  return ['Date,Player,Game,Score', ...rows].join('\n');
}

export async function newClub({ call }, years = []) {
  const slug = randomUUID();
  const path = `/clubs/${slug}`;
  await call('POST', '/clubs', { slug, name: 'Bench', timeZone: 'UTC' });
  const seasons = [];
  for (const year of years) {
    seasons.push(
      await call('POST', `${path}/seasons`, {
        name: `${year}`,
        startsOn: `${year}-01-01`,
        endsOn: `${year}-12-31`,
      }),
    );
  }
  return {
    path,
    seasons,
    importResults: (file) => call('POST', `${path}/imports/results?ruleSet=stc`, file),
  };
}

/** A drawn tournament of new players, with a link for each table. */
export async function newTournament({ call }, club, players, games) {
  await call(
    'POST',
    `${club.path}/imports/players`,
    ['Name', ...range(players).map((player) => `Player ${player}`)].join('\n'),
  );
  const { items } = await call('GET', `${club.path}/players?limit=500`);
  const { id } = await call('POST', `${club.path}/tournaments`, {
    name: 'Bench',
    date: '2026-01-01',
    ruleSet: 'stc',
    games,
  });
  const path = `/tournaments/${id}`;
  await call('POST', `${path}/entries`, {
    entries: items.map((player) => ({ playerId: player.id })),
  });
  const draw = await call('POST', `${path}/draw`, { seed: 1 });
  const tokens = [];
  for (const { table } of draw.games[0].tables)
    tokens[table] = (await call('POST', `${path}/tables/${table}/link`)).token;
  return { path, games: draw.games, tokens };
}

export const BOXES = {
  fours: [12],
  fives: [15],
  sixes: [18],
  straight: [20],
  house: [22],
  choice: [24],
  balut: [0],
};
