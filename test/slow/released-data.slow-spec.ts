import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { signIn } from '../support/client';
import { useProcesses } from '../support/process';
import { restored, unmigrated, withTimeLeft } from '../support/released';

// Release 0.1.0 wrote the backup, and gave the answers. Its first club has one of everything. In its
// second, a pad came while its night's import was being undone, after which 0.1.0 could not start.
const BACKUP = join(__dirname, '../fixtures/release-0.1.0.balut');
const released = JSON.parse(
  readFileSync(join(__dirname, '../fixtures/release-0.1.0.json'), 'utf8'),
);
const start = useProcesses();

it.each([
  ['backup', restored],
  ['database', unmigrated],
])('opens a %s of release 0.1.0 whole, and its night goes on', async (_, store) => {
  const server = await start(await store(withTimeLeft(BACKUP)));
  const secretary = await signIn(server.url, released.secretary);
  const answers = {};
  for (const path of Object.keys(released.answers)) answers[path] = await secretary.read(path);
  // Its season was 2026, whose Shield is decided once that year is over.
  const [shield] = released.answers['/clubs/harbour/honours'].shields;
  shield.decided = (await secretary.read('/clubs/harbour')).today > '2026-12-31';
  // The one change: the club's founder has become a secretary of it.
  const MEMBERS = '/clubs/harbour/members';
  const items = [
    ...released.answers[MEMBERS].items,
    { email: released.admin.email, role: 'secretary' },
  ];
  expect(answers).toMatchObject({ ...released.answers, [MEMBERS]: { items } });
  const log = await secretary.read('/clubs/harbour/log?limit=500');
  expect(log.items).toHaveLength(released.logLength);
  await secretary.as(released.viewToken).get('/clubs/harbour/honours').expect(200);

  const admin = await signIn(server.url, released.admin);
  const [stranded] = (await admin.read('/clubs/peak/tournaments')).items;
  const { cards } = await admin.read(`/tournaments/${stranded.id}/games/2/tables/1/pad`);
  expect(cards.map(({ score }) => score)).toEqual([70, 71]);

  const { nextTurn, undoneTurn } = released;
  await secretary.put(undoneTurn, nextTurn.body).expect(409);
  await secretary.put(nextTurn.path, nextTurn.body).expect(201);
  expect(await server.stop()).toEqual({ code: 0, output: expect.not.stringContaining('failed') });
});
