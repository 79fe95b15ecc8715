import { range, sumBy } from 'es-toolkit';
import { ResultsReader } from '../src/features/standings/results-reader';
import { totals } from './support/club';
import { csv, importingClub } from './support/importing';
import { download } from './support/paper';
import { useServer } from './support/server';

const server = useServer();
/** More than one batch holds. */
const NIGHTS = 250;

async function longSeason() {
  const club = await importingClub(server, ['Ann']);
  const days = range(NIGHTS).map((day) => new Date(Date.UTC(2026, 0, day + 2)).toISOString());
  await club
    .results(csv('Date,Player,Game 1', ...days.map((day) => `${day.slice(0, 10)},Ann,100`)))
    .expect(200);
  return club;
}

/** Reads the club's nights, and has `write` done between the first batch and the second. */
async function readAround(club, write) {
  const [{ id }] = await server.sql('SELECT id FROM clubs WHERE slug = $1', [club.slug]);
  const reader = server.app.get(ResultsReader);
  const select = async (db) => {
    const rows = await db.query('SELECT id FROM tournaments WHERE club_id = $1 ORDER BY date', [
      id,
    ]);
    return { tournamentIds: rows.map((row) => row.id) };
  };
  let written;
  const { nights } = await reader.nights(id, select, ({ cards }) => {
    // The write takes the club's turn to read, so that the second batch waits for it.
    written ??= reader.clubs.run(id, write);
    return cards;
  });
  await written;
  return nights.flat();
}

it('counts a season that takes several transactions to read', async () => {
  const club = await longSeason();
  expect(await club.shield()).toEqual({ Ann: 100 * NIGHTS });
  const { body } = await download(server.admin.get(`${club.path}/results.csv`));
  expect(String(body).match(/,Ann,/g)).toHaveLength(NIGHTS);
});

it('reads again a night that changes meanwhile', async () => {
  const club = await longSeason();
  const first = await club.tournament({ date: '2026-01-01' });
  const cards = await readAround(club, () =>
    server.admin.put(first.pad(), totals(club.ids, [77])).expect(201),
  );
  expect(sumBy(cards, ({ score }) => score)).toBe(100 * NIGHTS + 77);
});

it('never mixes nights from before and after a change to the whole club', async () => {
  const club = await longSeason();
  const cards = await readAround(club, () =>
    server.admin.patch(`/players/${club.ids[0]}`, { name: 'Anne' }).expect(200),
  );
  expect(cards.map(({ name }) => name)).toEqual(Array(NIGHTS).fill('Anne'));
});
