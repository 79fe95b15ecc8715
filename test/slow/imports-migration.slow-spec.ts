import { join } from 'node:path';
import { signIn } from '../support/client';
import { columns, tournamentAt } from '../support/club';
import { restored, withTimeLeft } from '../support/released';
import { serve, useServers } from '../support/server';

// Release 0.1.0 made it. Each test says what was done in its club.
const FIXTURE = join(__dirname, '../fixtures/imports-0.1.0.balut');

const start = useServers();
let server, admin;
beforeAll(async () => {
  server = await serve(await restored(withTimeLeft(FIXTURE)));
  admin = await signIn(server.url);
});
afterAll(() => server.stop());

const list = async (slug, things) => (await admin.read(`/clubs/${slug}/${things}`)).items;
const undo = async ({ id }) => (await admin.delete(`/imports/${id}`).expect(200)).body;

// Bo's email was edited. A roster filled in Ann and Bo, as guests, and made Cy and Dee. Ann's email
// and Cy's number were then edited, and a second roster made Bo a member again.
it('undoes a roster that the release stored, but for what was edited since', async () => {
  const [second, first] = await list('rosters', 'imports');
  expect(second).toMatchObject({ fileName: null, updatedPlayers: 1 });
  await undo(second);
  expect((await list('rosters', 'players'))[1]).toMatchObject({ name: 'Bo', guest: true });
  await undo(first);
  expect(columns(await list('rosters', 'players'), 'name', 'email', 'guest')).toEqual([
    ['Ann', 'ann@example.test', false],
    ['Bo', null, false],
    ['Cy', null, false],
  ]);
});

// April had no season, one ended link and one that worked. May was scheduled. A file filled both and
// made July, of which one card was then corrected.
it('puts back the nights that the release filled, and keeps a corrected card', async () => {
  const [{ id: seasonId }] = await list('nights', 'seasons');
  expect(await undo((await list('nights', 'imports'))[0])).toMatchObject({
    removed: { players: 1, tournaments: 0, cards: 5 },
    restored: { tournaments: 2, tableLinks: 1 },
    kept: { players: 1, tournaments: 1, cards: 1 },
  });
  expect(columns(await list('nights', 'tournaments'), 'state', 'games', 'seasonId')).toEqual([
    ['open', 6, null],
    ['open', 4, seasonId],
    ['open', 4, seasonId],
    ['closed', 2, seasonId],
  ]);
  expect((await admin.read(`/seasons/${seasonId}/schedule`)).items).toMatchObject([
    { name: 'Club night', unplayed: 2 },
  ]);
});

// A pad for Ann and Bo got 201 while their night's import was being undone. Dee then took Bo's number.
it('brings back a pad that an undo left in no club', async () => {
  const [night] = await list('stranded', 'tournaments');
  expect(columns(await tournamentAt(admin, night.id).standings(), 'name', 'score')).toEqual([
    ['Ann', 120],
    ['Bo', 99],
  ]);
  expect(columns(await list('stranded', 'players'), 'name', 'memberNo')).toEqual([
    ['Ann', '1'],
    ['Bo', null],
    ['Dee', '2'],
  ]);
  expect((await list('stranded', 'log'))[0].summary).toMatch(/^Brought back Club night/);
  await admin.post(`/tournaments/${night.id}/close`, { force: true }).expect(200);
});

// A file gave Ann 90 and 91, and Bo 80. Ann's entry was then moved to Cy.
it('keeps the cards that the release moved to another player', async () => {
  const storage = await restored(join(__dirname, '../fixtures/moved-entry-0.1.0.balut'));
  const client = await signIn((await start(storage)).url);
  const first = async (things) => (await client.read(`/clubs/moved/${things}`)).items[0].id;
  await client.delete(`/imports/${await first('imports')}`).expect(200);
  const night = tournamentAt(client, await first('tournaments'));
  expect(columns(await night.standings(), 'name', 'score')).toEqual([['Cy', 181]]);
});
