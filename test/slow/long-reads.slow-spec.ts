import { range } from 'es-toolkit';
import { ResultsReader } from '../../src/features/results/standings/results-reader';
import { findShieldTournaments } from '../../src/features/results/standings/shield-standings';
import { tournamentAt } from '../support/club';
import { csv, importingClub } from '../support/importing';
import { download } from '../support/paper';
import { useServer } from '../support/server';

const server = useServer();
/** More than one batch holds. */
const NIGHTS = 250;

async function longSeason() {
  const club = await importingClub(server, ['Ann', 'Bo']);
  const days = range(NIGHTS).map((day) => new Date(Date.UTC(2026, 0, day + 2)).toISOString());
  const { body } = await club
    .results(csv('Date,Player,Game 1', ...days.map((day) => `${day.slice(0, 10)},Ann,100`)))
    .expect(200);
  const [first] = await club.list('tournaments');
  return { ...club, importId: body.id, first: tournamentAt(server.admin, first.id) };
}

/** Reads the season's nights, and has `write` done between the first batch and the second. */
async function readAround({ slug, seasonId }, write = async () => {}) {
  const [{ id }] = await server.sql('SELECT id FROM clubs WHERE slug = $1', [slug]);
  const reader = server.app.get(ResultsReader);
  const select = async (db) => ({
    tournamentIds: (await findShieldTournaments(db, { seasonId })).map((night) => night.id),
  });
  let written;
  const { tournaments } = await reader.tournaments(id, select, (night) => {
    // The write takes the club's turn to read, so that the second batch waits for it.
    written ??= reader.clubs.run(id, write);
    return night;
  });
  await written;
  return tournaments;
}

it('counts a season that takes several transactions to read', async () => {
  const club = await longSeason();
  expect(await club.shield()).toEqual({ Ann: 100 * NIGHTS });
  const { body } = await download(server.admin.get(`${club.path}/results.csv`));
  expect(String(body).match(/,Ann,/g)).toHaveLength(NIGHTS);
});

const WRITES = {
  'a new night': (club) => club.played([[77]], { date: '2026-01-01', seasonId: club.seasonId }),
  'an edit of a night': ({ first }) => server.admin.patch(first.path, { games: 2 }).expect(200),
  'a night leaving the season': ({ first }) =>
    server.admin.patch(first.path, { seasonId: null }).expect(200),
  reopening: ({ first }) => server.admin.make(`${first.path}/reopen`),
  deleting: ({ first }) => server.admin.delete(`${first.path}?force=true`).expect(204),
  renaming: ({ ids }) => server.admin.patch(`/players/${ids[0]}`, { name: 'Anne' }).expect(200),
  merging: ({ ids }) => server.admin.make(`/players/${ids[0]}/merge`, { intoId: ids[1] }),
  anonymising: ({ ids }) => server.admin.make(`/players/${ids[0]}/anonymise`, {}),
  'an import': (club) => club.results(csv('Date,Player,Game 1', '2026-01-02,Bo,77')).expect(200),
  'an undo': ({ importId }) => server.admin.delete(`/imports/${importId}`).expect(200),
};

it.each(Object.keys(WRITES))(
  'gives the results of one moment, despite %s in mid-read',
  async (name) => {
    const club = await longSeason();
    const before = await readAround(club);
    const during = await readAround(club, () => WRITES[name](club));
    expect(during).not.toEqual(before);
    expect(during).toEqual(await readAround(club));
  },
);
