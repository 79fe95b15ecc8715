import { noop } from 'es-toolkit';
import { columns, foundClub, totals } from '../support/club';
import {
  dialogsGone,
  fill,
  goBack,
  holdWrites,
  inspect,
  LAPTOP,
  press,
  see,
  useSite,
} from './browser';

const { site, admin } = useSite();

async function atDesk({ isDrawn = true } = {}) {
  const club = await foundClub(admin, ['Ann', 'Bo', 'Cy', 'Dee']);
  const night = await club.tournament({ games: 2 });
  const seat = (...pairs) => {
    const tables = pairs.map((pair, at) => ({
      table: at + 1,
      playerIds: pair.map((index) => club.ids[index]),
    }));
    return admin.put(`${night.path}/games/1/seating`, { tables }).expect(200);
  };
  if (isDrawn) await seat([0, 1], [2, 3]);
  const desk = await site.device(LAPTOP);
  await desk.addInitScript((token) => {
    localStorage.setItem('balut-session', token);
    localStorage.setItem('balut-pad-form', 'totals');
  }, admin.token);
  return {
    ids: club.ids,
    night,
    desk,
    seat,
    open: (page) => desk.goto(`${site.origin}${night.path}/${page}`),
    typed: (name) => desk.getByLabel(`${name}: Total`).inputValue(),
    scores: async () => columns(await night.standings(), 'name', 'score').flat(),
  };
}

describe('Type in', () => {
  it('keeps each figure with its player, whoever is ticked, through a reload and to another table', async () => {
    const { desk, night, open, typed, scores } = await atDesk({ isDrawn: false });
    await open('type');
    for (const name of ['Ann', 'Bo', 'Cy']) await desk.getByLabel(name, { exact: true }).check();
    await fill(desk, { 'Ann: Total': 150, 'Bo: Total': 60, 'Cy: Total': 70 });
    await desk.getByLabel('Ann', { exact: true }).uncheck();
    await desk.getByLabel('Dee', { exact: true }).check();
    await desk.reload();
    await fill(desk, { Table: 3 });
    expect([await typed('Bo'), await typed('Cy'), await typed('Dee')]).toEqual(['60', '70', '']);
    await see(desk, 'and not saved: Ann 150');
    await inspect(desk, 'left-behind');

    await fill(desk, { 'Dee: Total': 80 });
    await press(desk, 'Save the pad');
    await see(desk, 'Saved game 1, table 3');
    await admin.get(night.pad(1, 3)).expect(200);
    expect(await scores()).toEqual(['Dee', 80, 'Cy', 70, 'Bo', 60]);
  });

  it.each([
    ['drawn', true],
    ['not drawn', false],
  ])('knows the last pad of a game that is %s, however slow the rereading', async (_, isDrawn) => {
    const { desk, night, open } = await atDesk({ isDrawn });
    await admin.patch(night.path, { games: 1 }).expect(200);
    await open('type');
    await desk.getByLabel('Table', { exact: true }).waitFor();
    await desk.route('**/progress', noop);
    for (const [table, names] of [
      [1, ['Ann', 'Bo']],
      [2, ['Cy', 'Dee']],
    ]) {
      for (const name of isDrawn ? [] : names) await desk.getByLabel(name, { exact: true }).check();
      for (const name of names) await fill(desk, { [`${name}: Total`]: 90 });
      await press(desk, 'Save the pad');
      await see(desk, `Saved game 1, table ${table}`);
    }
    await see(desk, 'That was the last pad');
  });

  it('makes no figure of keys that began while the last pad was being saved', async () => {
    const { desk, open, typed, scores } = await atDesk();
    await open('type');
    await desk.locator('input.figure:focus').waitFor();
    const letGo = await holdWrites(desk);
    await desk.keyboard.type('90\n80\n12');
    letGo();
    await see(desk, 'was not taken');
    await desk.keyboard.type('5\n96\n');
    await inspect(desk, 'missed-keys');
    expect([await typed('Cy'), await typed('Dee')]).toEqual(['', '']);
    expect(await scores()).toEqual(['Ann', 90, 'Bo', 80]);
  });

  it('does not let those keys alter a pad whose save has failed', async () => {
    const { desk, open, typed } = await atDesk();
    await open('type');
    await desk.locator('input.figure:focus').waitFor();
    let hold;
    const saving = new Promise((resolve) => (hold = resolve));
    await desk.route('**/pad', hold);
    await desk.keyboard.type('90\n12\n');
    await desk.keyboard.press('Backspace');
    await (await saving).abort();
    await see(desk, 'cannot be reached');
    await desk.keyboard.type('5\n');
    expect(await typed('Bo')).toBe('12');
  });

  it('follows a player whom another desk reseats', async () => {
    const { desk, open, seat, typed } = await atDesk();
    await open('type');
    await fill(desk, { 'Ann: Total': 150, 'Bo: Total': 60 });
    await seat([2, 1], [0, 3]);
    expect([await typed('Cy'), await typed('Bo')]).toEqual(['', '60']);
    await fill(desk, { Table: 2 });
    expect(await typed('Ann')).toBe('150');
  });

  it('brings figures from the wrong table, column by column, when asked', async () => {
    const { desk, open, typed } = await atDesk();
    await open('type');
    await fill(desk, { 'Bo: Total': 60, Table: 2 });
    expect(await typed('Dee')).toBe('');
    await press(desk, "Give Bo's to Dee");
    expect([await typed('Cy'), await typed('Dee')]).toEqual(['', '60']);
  });
});

it("brings another game's paper in the order of its columns, though one player is in both", async () => {
  const { ids, night, desk, open, typed } = await atDesk();
  const tables = [{ table: 1, playerIds: [ids[2], ids[0]] }];
  await admin.put(`${night.path}/games/2/seating`, { tables }).expect(200);
  await open('type');
  await fill(desk, { 'Ann: Total': 150, 'Bo: Total': 60 });
  await desk.getByLabel('Game', { exact: true }).selectOption('2');
  await press(desk, "Give Ann's to Cy and Bo's to Ann");
  expect([await typed('Cy'), await typed('Ann')]).toEqual(['150', '60']);
});

it('sees a game through before the next, and does not take a stray pad for the room', async () => {
  const { ids, night, desk, open } = await atDesk();
  const tables = [ids.slice(0, 2), ids.slice(2)].map((playerIds, at) => ({
    table: at + 1,
    playerIds,
  }));
  await admin.put(`${night.path}/games/2/seating`, { tables }).expect(200);
  await admin.put(night.pad(2, 2), totals(ids.slice(2), [90, 80])).expect(201);
  await open('progress');
  await see(desk, 'Game 2 has begun at table 2, though no pad of game 1 is in.');
  await see(desk, 'The room is at game 1.');

  await open('type?game=1&table=2');
  await fill(desk, { 'Cy: Total': 50, 'Dee: Total': 60 });
  await press(desk, 'Save the pad');
  await desk.getByLabel('Ann: Total').waitFor();
  expect(await desk.getByLabel('Game', { exact: true }).inputValue()).toBe('1');
});

describe('a pad under Progress', () => {
  async function withPad() {
    const scene = await atDesk();
    await admin.put(scene.night.pad(), totals(scene.ids, [90, 80])).expect(201);
    await scene.open('progress');
    await press(scene.desk, 'Game 1, table 1: finished');
    return scene;
  }

  it('asks before Esc drops a correction, and saves it with Enter in Reason', async () => {
    const { desk, scores } = await withPad();
    await press(desk, 'Correct');
    await fill(desk, { 'Ann: Total': 96 });
    await see(desk, "This changes Ann's score from 90 to 96.");
    await desk.keyboard.press('Escape');
    await see(desk, 'Drop 1 changed figure?');
    await press(desk, 'Keep it');
    await fill(desk, { Reason: 'Misread' });
    await desk.keyboard.press('Enter');
    await desk.getByLabel('Reason').waitFor({ state: 'detached' });
    expect(await scores()).toEqual(['Ann', 96, 'Bo', 80]);
  });

  it("shows another desk's change, and keeps both", async () => {
    const { ids, night, desk, scores } = await withPad();
    await press(desk, 'Correct');
    await fill(desk, { 'Ann: Total': 96 });
    const { etag } = await admin.read(night.pad());
    await admin
      .put(night.pad(), totals(ids, [90, 88]))
      .set('If-Match', etag)
      .expect(200);
    await see(desk, 'Somebody changed this pad');
    await inspect(desk, 'stale-correction');
    await press(desk, 'Go on, with my 1 change');
    await press(desk, 'Save the correction');
    await desk.getByLabel('Reason').waitFor({ state: 'detached' });
    expect(await scores()).toEqual(['Ann', 96, 'Bo', 88]);
  });

  it('goes back to figures from its history', async () => {
    const { ids, night, desk, scores } = await withPad();
    const { etag } = await admin.read(night.pad());
    await admin
      .put(night.pad(), totals(ids, [9, 8]))
      .set('If-Match', etag)
      .expect(200);
    await desk.getByText('History').click();
    await press(desk, 'Go back to these figures');
    await see(desk, "Ann's score from 9 to 90");
    await press(desk, 'Save the correction');
    await desk.getByLabel('Reason').waitFor({ state: 'detached' });
    expect(await scores()).toEqual(['Ann', 90, 'Bo', 80]);
  });

  it('is moved to the players of the right table', async () => {
    const { desk, scores } = await withPad();
    await press(desk, 'Move the pad');
    await fill(desk, { 'To table': 2, Reason: 'Wrong table' });
    await desk.getByLabel('Typed as Ann 90').selectOption('Dee');
    await desk.getByLabel('Typed as Bo 80').selectOption('Cy');
    await inspect(desk, 'move');
    await press(desk, 'Move');
    await dialogsGone(desk);
    expect(await scores()).toEqual(['Dee', 90, 'Cy', 80]);
  });

  it('says what voiding takes away, and can be brought back', async () => {
    const { desk, scores } = await withPad();
    await press(desk, 'Void the pad');
    await see(desk, 'These stop counting: Ann 90, Bo 80.');
    await fill(desk, { Reason: 'Practice' });
    await goBack(desk);
    await see(desk, 'Drop what you typed?');
    await press(desk, 'Keep it');
    await press(desk, 'Void');
    await dialogsGone(desk);
    expect(await scores()).toEqual([]);

    await press(desk, 'Game 1, table 1: waiting');
    await press(desk, 'Bring back the voided pad');
    await fill(desk, { Reason: 'It did count' });
    await press(desk, 'Save the pad');
    await desk.getByLabel('Reason').waitFor({ state: 'detached' });
    expect(await scores()).toEqual(['Ann', 90, 'Bo', 80]);
  });
});
