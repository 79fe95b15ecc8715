import { columns, foundClub, stcBoxes, totals } from '../support/club';
import { dialogsGone, fill, goBack, inspect, PHONE, press, rowsOf, see, useSite } from './browser';

const { site, admin } = useSite();

async function atTable({ names = ['Ann', 'Bo'], seated = [1], search = '', ...fields } = {}) {
  const club = await foundClub(admin, names);
  const night = await club.tournament(fields);
  const tables = [{ table: 1, playerIds: club.ids }];
  for (const game of seated) await admin.put(`${night.path}/games/${game}/seating`, { tables });
  const { token } = await admin.make(`${night.path}/tables/1/link`);
  const phone = await site.device(PHONE);
  const table = {
    ids: club.ids,
    night,
    phone,
    scan: () => phone.goto(`${site.origin}/table${search}#${token}`),
    async tap(...names) {
      for (const name of names) await press(phone, name);
    },
    scores: async (game = 1) => (await admin.read(night.pad(game))).cards.map(({ score }) => score),
    offline: (isOffline) => phone.context().setOffline(isOffline),
    async retype(scores) {
      const { etag } = await admin.read(night.pad());
      await admin.put(night.pad(), totals(club.ids, scores)).set('If-Match', etag).expect(200);
    },
    /** Everyone's card but for Bo's last box. */
    async playNearlyOut() {
      await admin.make(`${night.pad()}/start`, { playerIds: club.ids });
      const turns = Object.entries(stcBoxes()).flatMap(([row, [score]]) =>
        club.ids.map((playerId) => ({ playerId, row, score })),
      );
      for (const [id, turn] of turns.slice(0, -1).entries())
        await admin.put(`${night.pad()}/turns/${id}`, turn);
    },
  };
  return table;
}

it("asks before an offline undo and a paper pad replace the secretary's figures", async () => {
  const { phone, scan, tap, offline, retype, scores } = await atTable();
  await scan();
  await tap('Start, turn by turn', 'Sixes', '18', 'Fives', '10');
  await see(phone, 'All sent');
  await offline(true);
  await tap(/^Undo/, 'More', 'Finish from paper');
  await phone.getByLabel('Totals only').check();
  await fill(phone, { 'Ann: Total': 50, 'Bo: Total': 60 });
  await tap('Send the pad');
  await retype([120, 99]);
  await offline(false);

  await see(phone, 'The server did not take game 1');
  expect(await scores()).toEqual([120, 99]);
  await tap('1 not sent');
  await see(phone, 'Close this, and tap Compare');
});

it('sets unsent turns aside only after asking, and brings them back onto a voided pad', async () => {
  const { night, phone, scan, tap, offline, scores } = await atTable();
  await scan();
  await tap('Start, turn by turn', 'Sixes', '18');
  await see(phone, 'All sent');
  await offline(true);
  await tap('Fives', '10', 'Fours', '8');
  await admin.post(`${night.pad()}/void`, { reason: 'Thought it a practice' }).expect(204);
  await offline(false);

  await tap('Compare game 1', "Keep the server's");
  await see(phone, 'Set aside 2 turns?');
  await inspect(phone, 'set-aside');
  await tap('Set aside');
  await phone.reload();
  await tap('Bring it back', 'Compare game 1', "Keep this phone's");
  await see(phone, 'All sent');
  expect(await scores()).toEqual([26, 10]);
});

it('keeps guesses and a half-typed pad through a reload and Back, and takes them to another game', async () => {
  const { phone, scan, tap } = await atTable({ ruleSet: 'jackpot', games: 2, seated: [1, 2] });
  const firstBox = () => phone.getByLabel('Ann: Fours 1', { exact: true }).inputValue();
  await scan();
  await phone.getByLabel("Bo's guess").selectOption('Guess 3');
  await phone.reload();
  await tap('Copy in a paper pad');
  expect(await phone.getByLabel('Bo: Guess').inputValue()).toBe('3');
  await fill(phone, { 'Ann: Fours 1': 12 });
  await phone.reload();
  expect(await firstBox()).toBe('12');
  await goBack(phone);
  await see(phone, 'Go on with the paper pad');

  await phone.getByLabel('Game', { exact: true }).selectOption('2');
  await inspect(phone, 'other-draft');
  await tap('Bring the figures here', 'Go on with the paper pad');
  expect(await firstBox()).toBe('12');
});

it('still shows a half-typed pad once another has arrived, beside a damaged stored value', async () => {
  const { ids, night, phone, scan, tap } = await atTable();
  await scan();
  await tap('Copy in a paper pad');
  await fill(phone, { 'Ann: Total': 150 });
  await admin.put(night.pad(), totals(ids, [120, 99])).expect(201);
  await phone.evaluate(() => localStorage.setItem('balut-draft damaged', '{'));
  await phone.waitForFunction(() => JSON.stringify(localStorage).includes('finished'));
  await phone.reload();
  await see(phone, 'and not saved: Ann 150');
});

it("keeps both the phone's correction and the desk's, where they are of different boxes", async () => {
  const { ids, night, phone, scan, tap, offline, retype, scores } = await atTable();
  await admin.put(night.pad(), totals(ids, [60, 80])).expect(201);
  await scan();
  await tap('Correct the pad');
  await offline(true);
  await fill(phone, { 'Ann: Total': 61 });
  await tap('Send the pad');
  await retype([60, 88]);
  await offline(false);

  await see(phone, 'Somebody else has changed its pad');
  await tap('Compare game 1', "Keep this phone's");
  await see(phone, 'This changes Ann from 60 to 61 and Bo from 88 to 80.');
  await tap('Cancel', 'Keep both corrections');
  await see(phone, 'All sent');
  expect(await scores()).toEqual([61, 88]);
});

it('sends a refused paper pad once its card is under the right name', async () => {
  const { ids, night, phone, scan, tap } = await atTable({
    names: ['Ann', 'Bo', 'Cy'],
    seated: [],
  });
  await admin.put(night.pad(1, 2), totals(ids, [90])).expect(201);
  await scan();
  await phone.getByLabel('Ann', { exact: true }).check();
  await tap('Copy in a paper pad');
  await fill(phone, { 'Ann: Total': 150 });
  await tap('Send the pad');
  await see(phone, 'Ann has a card for game 1 at table 2');
  await tap('Correct the pad');
  await phone.getByText('Is a card under the wrong name?').click({ delay: 310 });
  await phone.getByLabel('Card 1').selectOption('Cy');
  await tap('Send the pad');
  await see(phone, 'All sent');
  expect(columns(await night.standings(), 'name', 'score').flat()).toEqual(['Cy', 150, 'Ann', 90]);
});

it('changes the row of an earlier box, drops the second half of a double tap, and undoes the change', async () => {
  const { night, phone, scan, tap } = await atTable();
  const annsBoxes = async () => (await admin.read(night.pad())).cards[0].boxes;
  await scan();
  await tap('Start, turn by turn', 'House', '22', 'Fives', '10');
  await phone.getByRole('button', { name: 'Correct Ann, House 22' }).dblclick();
  await see(phone, 'Choose the right row or figure');
  await tap('Choice');
  await inspect(phone, 'corrector');
  await tap('Change to Choice 22');
  await see(phone, 'All sent');
  expect(await annsBoxes()).toMatchObject({ house: [], choice: [22] });
  await tap(/^Undo/);
  await see(phone, 'All sent');
  expect(await annsBoxes()).toMatchObject({ house: [22], choice: [] });
});

it('heeds the first tap on a line-up, and lets the absent player join later', async () => {
  const { phone, scan, tap, scores } = await atTable();
  await scan();
  await phone.getByLabel('Bo is here').tap();
  expect(await phone.getByLabel('Bo is here').isChecked()).toBe(false);
  await tap('Start, turn by turn', 'Sixes', '18', 'More', 'Bo joins');
  await phone.getByRole('heading', { name: 'Bo round 1' }).waitFor();
  await tap('Fives', '10');
  await see(phone, 'All sent');
  expect(await scores()).toEqual([18, 10]);
});

it('opens the game of its QR code, and takes it back if that was the wrong one', async () => {
  const { night, phone, scan, tap } = await atTable({
    games: 2,
    seated: [1, 2],
    search: '?game=2',
  });
  await scan();
  await tap('Start, turn by turn');
  await see(phone, 'All sent');
  await admin.get(night.pad(2)).expect(200);
  await tap('More', 'Take back game 2');
  await see(phone, 'All sent');
  await admin.get(night.pad(2)).expect(404);

  await phone.getByLabel('Game', { exact: true }).selectOption('1');
  await phone.reload();
  expect(await phone.getByLabel('Game', { exact: true }).inputValue()).toBe('1');
});

it('waits for the draw on a Swiss night', async () => {
  const { ids, night, phone, scan } = await atTable({ games: 2, seated: [] });
  await admin.make(`${night.path}/draw`, { method: 'swiss' });
  await admin.put(night.pad(), totals(ids, [90, 80])).expect(201);
  await scan();
  await see(phone, 'Game 2 is not drawn yet');
  await admin.make(`${night.path}/draw`, { method: 'swiss', fromGame: 2 });
  await see(phone, 'Start, turn by turn');
});

it('does not read Half Time again after an undo, and closes a dialog with Back', async () => {
  const { phone, scan, tap, playNearlyOut } = await atTable();
  await playNearlyOut();
  await scan();
  await tap('Balut', 'Scratch', /^Undo/);
  await see(phone, 'Read Half Time again');
  await tap('More');
  await goBack(phone);
  await dialogsGone(phone);
  await phone.getByRole('heading', { name: 'Bo round 7' }).waitFor();
});

it('marks a scratched jackpot, and tells apart long names that start alike', async () => {
  const names = [
    'Christopher Anderson',
    'Christopher Andersen',
    'Christopher Lee',
    'Alexandra Maria Montague',
  ];
  const { phone, scan, tap } = await atTable({ names, ruleSet: 'jackpot' });
  await scan();
  for (const name of names) await phone.getByLabel(`${name}'s guess`).selectOption('No guess');
  await tap('Start, turn by turn', 'House', 'Scratch the ★ jackpot');
  expect(await rowsOf(phone, 'The pad')).toContain('House ★✕');
  expect(await phone.locator('.pad thead th').allInnerTexts()).toEqual([
    'Chri… Anderson',
    'Chri… Andersen',
    'Chri… Lee',
    'Alex… Montague',
  ]);
  await inspect(phone, 'long-names');
});

it('keeps score where the browser blocks storage, and says when its link has ended', async () => {
  const { night, phone, scan, tap } = await atTable();
  await phone.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  await scan();
  await see(phone, 'lets the page store nothing');
  await tap('Start, turn by turn', 'Sixes', '18');
  await phone.getByRole('button', { name: 'All sent' }).waitFor();
  expect(columns((await admin.read(night.pad())).cards, 'score')).toEqual([[18], [0]]);
  await night.link(1);
  await see(phone, 'Link ended');
});
