import { foundClub, totals } from '../support/club';
import {
  dialogsGone,
  fill,
  follow,
  inspect,
  LAPTOP,
  PHONE,
  press,
  rowsOf,
  see,
  useSite,
} from './browser';

const { site, admin } = useSite();
let desk, projector;
beforeAll(async () => {
  desk = await site.openAs(admin, '/account');
  projector = await site.device({ viewport: { width: 1280, height: 720 } });
  await projector.clock.install();
});

const NAMES = ['Ann', 'Bo', 'Cy', 'Dee', 'Eve', 'Fah', 'Gus', 'Hal'];
const open = (page, night, tab) => page.goto(`${site.origin}${night.path}/${tab}`);
const seatsOf = async (night) => (await admin.read(`${night.path}/draw`)).games;

async function drawnNight(players, asked = {}, more = {}) {
  const club = await foundClub(admin, players, { visibility: 'public' });
  const night = await club.tournament({ games: 3, ...more });
  const { games } = await admin.make(`${night.path}/draw`, asked);
  const at = (game, table) => games[game - 1].tables[table - 1].playerIds;
  const type = (game, table, scores = [100, 90, 80, 70]) =>
    admin.put(night.pad(game, table), totals(at(game, table), scores)).expect(201);
  return { ...night, club, games, at, type };
}

it('a wrong untick loses nothing, and a namesake is added and told apart', async () => {
  const night = await drawnNight(NAMES);
  const ann = `${night.path}/entries/${night.club.ids[0]}`;
  await admin.patch(ann, { team: 'Red' }).expect(200);
  await open(desk, night, 'entries');
  await press(desk, 'Undo the check-in of Ann');
  await see(desk, '7 here');
  await desk.reload();
  await press(desk, 'Check in Ann');
  await see(desk, '8 here');
  expect([(await admin.read(ann)).team, await seatsOf(night)]).toEqual(['Red', night.games]);

  await fill(desk, { 'Somebody new': 'Ann', 'Member number': '17' });
  await desk.getByLabel('A member, in the Shield').check();
  await press(desk, 'Add and check in');
  await press(desk, 'No, somebody else');
  await see(desk, '9 here');
  await inspect(desk, 'door');
  await follow(desk, 'Draw');
  await see(desk, 'No seat in games 1, 2 and 3: Ann (17).');
  await inspect(desk, 'no-seat');
  await follow(desk, 'Seats');
  const rows = await rowsOf(desk, "Everyone's tables");
  expect(rows.slice(0, 2)).toEqual(['Ann (17) – – –', expect.stringContaining('Ann (no number)')]);
});

it('does not offer a new draw during the last game', async () => {
  const night = await drawnNight(NAMES, {}, { games: 1 });
  const { id } = await admin.make(`${night.club.path}/players`, { name: 'Zed' });
  await admin.make(`${night.path}/entries`, { entries: [{ playerId: id }] });
  await night.type(1, 1);
  await open(desk, night, 'draw');
  await see(desk, 'No seat in game 1: Zed. Seat them under Move seats.');
});

it('names the winner of a spot prize who was unticked since', async () => {
  const night = await drawnNight(NAMES);
  const [ann] = night.club.ids;
  await admin.make(`${night.path}/prizes`, { name: 'Rafle', playerIds: [ann] });
  await admin.delete(`${night.path}/entries/${ann}`).expect(204);
  await open(desk, night, 'finish');
  await press(desk, 'Edit Rafle');
  await fill(desk, { Prize: 'Raffle' });
  await press(desk, 'Save');
  await see(desk, 'Raffle: Ann');
});

it('a latecomer is seated at a table that is playing', async () => {
  const night = await drawnNight(NAMES.slice(0, 6));
  const playerIds = night.at(1, 1);
  await admin.make(`${night.pad(1, 1)}/start`, { playerIds });
  await admin.put(`${night.pad(1, 1)}/turns/a`, {
    playerId: playerIds[0],
    row: 'fours',
    score: 12,
  });
  await open(desk, night, 'entries');
  await see(desk, 'joins from game 2');
  await fill(desk, { 'Somebody new': 'Zed' });
  await press(desk, 'Add and check in');
  await see(desk, '7 here');
  await follow(desk, 'Draw');
  await desk.getByRole('group', { name: 'Came late' }).getByRole('button').click();
  await press(desk, 'Join table 1');
  await desk.getByRole('group', { name: 'Table 1' }).getByText('Zed').waitFor();
});

it('Draw again asks which game is under way, keeps the method, and is undone', async () => {
  const night = await drawnNight(NAMES, { method: 'fixed' });
  await open(desk, night, 'draw');
  await press(desk, 'Draw again');
  const underWay = desk.getByLabel('Which game is under way?');
  expect(await underWay.inputValue()).toBe('');
  expect(await desk.getByLabel('Tables', { exact: true }).inputValue()).toBe('fixed');
  await underWay.selectOption('2');
  await desk.getByLabel('Tables', { exact: true }).selectOption('swiss');
  await inspect(desk, 'draw-again');
  await night.type(1, 1);
  await press(desk, 'Draw again');
  await see(desk, 'Game 1 lacks 1 of its 2 pads: table 2.');
  await see(desk, 'The seats of game 3 would be cleared.');
  await inspect(desk, 'swiss-warning');
  await press(desk, 'Draw all the same');
  await dialogsGone(desk);
  expect((await seatsOf(night)).map(({ game }) => game)).toEqual([1, 2]);
  await desk.getByRole('button', { name: 'Draw game 3 by the standings' }).waitFor();

  await press(desk, 'Undo the draw');
  await press(desk, 'Undo the draw');
  await dialogsGone(desk);
  expect(await seatsOf(night)).toEqual(night.games);
});

it("a stale desk moves no seats over another desk's change", async () => {
  const night = await drawnNight(NAMES);
  await desk.route('**/events', (route) => route.abort());
  await open(desk, night, 'draw');
  const seats = (table) => desk.getByRole('group', { name: `Table ${table}` }).getByRole('button');
  await seats(1).first().click();
  const tables = [1, 2].map((table) => ({ table, playerIds: night.at(1, 3 - table) }));
  await admin.put(`${night.path}/games/1/seating`, { tables }).expect(200);
  await seats(2).first().click();
  await see(desk, 'Somebody has just changed the seats of game 1');
  expect((await seatsOf(night))[0].tables).toEqual(tables);
  await desk.unroute('**/events');
});

it('an edit that changes results says how, and sends only what was changed', async () => {
  const club = await foundClub(admin, ['Ann', 'Bo']);
  const season = await club.season({ method: 'total' });
  const scores = [
    [125, 140, 171],
    [150, 130, 40],
  ];
  const night = await club.played(scores, { seasonId: season.id });
  await open(desk, night, 'finish');
  await press(desk, 'Edit the tournament');
  await desk.getByLabel('Rules', { exact: true }).waitFor();
  await fill(desk, { Games: 2 });
  await admin.patch(night.path, { name: 'Renamed elsewhere' }).expect(200);
  await press(desk, 'Save');
  await see(desk, '2 of 6 cards would no longer count');
  expect((await rowsOf(desk, 'Changes: Standings'))[0]).toBe('Ann 436, rank 1 265, rank 2');
  await inspect(desk, 'changes-results');
  await desk.setViewportSize(PHONE.viewport);
  await inspect(desk, 'changes-results-phone');
  await desk.setViewportSize(LAPTOP.viewport);
  await press(desk, 'Go back');
  await see(desk, 'Nothing has been changed');
  expect((await admin.read(night.path)).games).toBe(3);
  await press(desk, 'Save');
  await see(desk, 'This changes results');
  await press(desk, 'Change them');
  await dialogsGone(desk);
  expect(await admin.read(night.path)).toMatchObject({ games: 2, name: 'Renamed elsewhere' });

  await follow(desk, 'Entries');
  await see(desk, 'The tournament is closed');
  expect(await desk.getByRole('button', { name: 'Add and check in' }).count()).toBe(0);
  await press(desk, 'Edit Bo');
  await desk.getByLabel('Guest: no part in the Shield').check();
  await press(desk, 'Save');
  expect((await rowsOf(desk, 'Changes: Shield, 2026'))[0]).toBe('Bo 280, rank 1 not listed');
  await press(desk, 'Change them');
  await dialogsGone(desk);

  await follow(desk, 'Finish');
  await press(desk, 'Reopen');
  expect(await rowsOf(desk, 'Changes: Shield, 2026')).toEqual(['Ann 265, rank 1 not listed']);
  await press(desk, 'Reopen');
  await dialogsGone(desk);
  await press(desk, 'Delete Renamed elsewhere');
  await see(desk, '4 of 4 cards would no longer count');
});

it('a refused close lists tables, and a throw-off takes only what five dice can throw', async () => {
  const night = await drawnNight(NAMES, {}, { games: 1 });
  await night.type(1, 1, [100, 100, 80, 70]);
  await open(desk, night, 'finish');
  await press(desk, 'Close the tournament');
  await see(desk, 'Game 1, table 2 has no pad yet.');

  await press(desk, 'Throw off for rank 1');
  const [first, second] = await desk.getByRole('spinbutton').all();
  await second.fill('20');
  for (const pips of ['211', '-4', '4', '31']) {
    await first.fill(pips);
    expect(await first.evaluate((box) => box.checkValidity())).toBe(false);
  }
  await first.fill('30');
  await press(desk, 'Record');
  await see(desk, 'From rank 1, by throw-off');
  await dialogsGone(desk);

  await follow(desk, 'Progress');
  await press(desk, 'Game 1, table 1: finished');
  await press(desk, 'Void the pad');
  await see(desk, 'A throw-off hangs on this pad');
});

describe('the projector', () => {
  const FIRST = ['Alexandra', 'Bo', 'Christopher', 'Dee', 'Kittipong', 'Mei', 'Siriporn', 'Tom'];
  const LAST = ['Lee', 'Montgomery-Featherstone', 'Rattanakosin', 'Tan', 'Østergaard'];
  const ROOM = FIRST.flatMap((first) => LAST.map((last) => `${first} ${last}`));

  /** A slide may come only once the page has heard of a change, so this keeps turning. */
  async function turnTo(title) {
    const heading = projector.getByRole('heading', { level: 1 });
    await projector.locator('.screen-fitted').waitFor();
    for (let turns = 0; turns < 100 && (await heading.innerText()) !== title; turns++) {
      await projector.clock.runFor(10_000);
    }
    expect(await heading.innerText()).toBe(title);
  }
  /** Names that are cut short, or lie below the screen. */
  const hiddenNames = () =>
    projector
      .locator('.screen-fitted p span')
      .evaluateAll((names) =>
        names
          .filter(
            (name) =>
              name.scrollWidth > name.clientWidth ||
              name.getBoundingClientRect().bottom > innerHeight,
          )
          .map((name) => name.textContent),
      );

  it('follows the called game, with every seat on one slide and no name cut', async () => {
    const night = await drawnNight(ROOM, {}, { games: 2 });
    for (let table = 1; table <= 9; table++) await night.type(1, table, [100 + table, 90, 80, 70]);
    await open(projector, night, 'screen');
    await turnTo('Seats for game 1');

    await open(desk, night, 'progress');
    await press(desk, 'Call game 2');
    await see(desk, 'The room is at game 2');
    await inspect(desk, 'called');
    await see(projector, 'Seats for game 2');
    await projector.clock.pauseAt(await projector.evaluate(() => Date.now() + 5000));
    await turnTo('Seats for game 2');
    expect(await projector.locator('.screen-fitted p').count()).toBe(40);
    expect(await hiddenNames()).toEqual([]);
    await photograph('screen-seats');
    await turnTo('Standings');
    expect(await hiddenNames()).toEqual([]);
    await photograph('screen-standings');
    await projector.clock.resume();

    await follow(desk, 'Seats');
    await desk.getByLabel('Where do I sit?').selectOption('Tom Tan');
    await see(desk, 'Now: Game 2');
    await inspect(desk, 'seats-called');
  });

  it('shows small tables as they sit, and the prizes at the end', async () => {
    const night = await drawnNight(ROOM.slice(0, 24), {}, { games: 1 });
    await admin.make(`${night.path}/prizes`, {
      name: 'First Balut',
      playerIds: [night.club.ids[1]],
    });
    await open(projector, night, 'screen');
    await see(projector, 'Seats for game 1');
    await projector.clock.runFor(10_000);
    await projector.getByRole('heading', { name: 'Table 6' }).waitFor();
    expect(await hiddenNames()).toEqual([]);
    await photograph('screen-tables');

    for (let table = 1; table <= 6; table++) await night.type(1, table, [100 + table, 90, 80, 70]);
    await turnTo('Prizes, so far');
    await see(projector, 'Winner: 106');
    await see(projector, 'First Balut');
    expect(await hiddenNames()).toEqual([]);
    await photograph('screen-prizes');
  });

  async function photograph(name) {
    if (process.env.SCREENSHOTS)
      await projector.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
  }
});
