import { ADMIN_SETTINGS, signIn } from '../support/client';
import { columns, foundClub } from '../support/club';
import { launchServer } from '../support/process';
import { embeddedStorage } from '../support/storage';
import { openWebKit } from './webkit';

const ROUNDS = [
  ['Fours', 12, 8],
  ['Fives', 15, 10],
  ['Sixes', 18, 24],
  ['Straight', 20, 15],
  ['House', 22, 28],
  ['Choice', 25, 21],
  ['Balut', 30, 30],
];

let server, phone;
beforeAll(async () => {
  server = await launchServer({ ...embeddedStorage(), ...ADMIN_SETTINGS });
  phone = await openWebKit();
});
afterEach(() => phone?.screenshot('webkit-end'));
afterAll(() => Promise.all([phone?.close(), server.stop()]));

it("plays a table's game in WebKit, through a reload, and it counts", async () => {
  const admin = await signIn(server.url);
  const club = await foundClub(admin, ['Ann', 'Bo']);
  const night = await club.tournament();
  await admin.put(`${night.path}/games/1/seating`, { tables: [{ table: 1, playerIds: club.ids }] });
  const { token } = await admin.make(`${night.path}/tables/1/link`);
  await phone.goto(`${server.url}/table#${token}`);
  await phone.press('Start, turn by turn');

  for (const [row, ...figures] of ROUNDS) {
    if (row === 'Straight') await phone.reload();
    if (row === 'Balut') {
      await phone.see('Half Time');
      await phone.screenshot('webkit-half-time');
      await phone.press('Play on');
    }
    for (const figure of figures) {
      await phone.press(row);
      await phone.press(figure);
    }
  }
  await phone.see('All sent');
  expect(columns(await night.standings(), 'name', 'score')).toEqual([
    ['Ann', 142],
    ['Bo', 136],
  ]);
});
