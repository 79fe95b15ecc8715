import { range } from 'es-toolkit';
import { foundClub, stcBoxes, totals } from '../support/club';
import { csv } from '../support/importing';
import { follow, inspect, PHONE, rowsOf, see, useSite } from './browser';

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 640 } };
const LONG = 'Wolfeschlegelsteinhausenbergerdorffwelchevoralternwarengewissenhaft';

const { site, admin } = useSite();
let page;
beforeAll(async () => {
  page = await site.device(SMALL_PHONE);
});

const publicClub = (players) => foundClub(admin, players, { visibility: 'public' });
const open = (club, path = '') => page.goto(`${site.origin}${club.path}${path}`);

it('rounds a half up, and says how many games a figure rests on', async () => {
  const club = await publicClub(['Ann']);
  await club.season({ method: 'average' });
  const file = csv('Date,Player,Games,Total', '2026-03-05,Ann,40,3837');
  await admin.post(`${club.path}/imports/results?ruleSet=stc`, file).expect(200);
  await open(club, '/shield');
  expect(await rowsOf(page, 'The Shield')).toEqual(['1 Ann 1 95.93']);

  const night = await club.tournament();
  await admin.put(night.pad(), { cards: [{ playerId: club.ids[0], boxes: stcBoxes() }] });
  await open(club, `/players/${club.ids[0]}`);
  await see(page, 'Best game, in 1 of 41 games');
  await see(page, 'Baluts, in 1 of 41 games');
  await inspect(page, 'partly-known');
});

it('gives the best game with its points, where they decide it', async () => {
  const club = await publicClub(['Ann']);
  const night = await club.tournament({ ruleSet: 'ibf', games: 2 });
  for (const [game, total, points] of [
    [1, 420, 12],
    [2, 450, 9],
  ]) {
    await admin
      .put(night.pad(game), { cards: [{ playerId: club.ids[0], total, points }] })
      .expect(201);
  }
  await open(club, `/players/${club.ids[0]}`);
  await see(page, '12 points, 420');
});

it('tells namesakes apart in the standings, the prizes and the Shield', async () => {
  const club = await foundClub(
    admin,
    ['7', '12'].map((memberNo) => ({ name: 'Ann', memberNo })),
  );
  const { id: seasonId } = await club.season({ method: 'total' });
  const night = await club.played([[90], [100]], { seasonId });
  const member = await site.openAs(await club.join('member'), night.path, PHONE);
  await member.getByRole('region', { name: 'Prizes' }).getByText('Ann (12)').first().waitFor();
  expect(await rowsOf(member, 'Standings')).toEqual(['1 Ann (12) 100', '2 Ann (7) 90']);
  await follow(member, 'Shield');
  expect(await rowsOf(member, 'The Shield')).toEqual(['1 Ann (12) 1 100', '2 Ann (7) 1 90']);
});

it('tells two seasons of one year apart, and two nights for one trophy', async () => {
  const club = await publicClub(['Ann', 'Bo']);
  for (const [name, startsOn, endsOn, scores] of [
    ['Spring', '2020-01-01', '2020-06-30', [[100], [90]]],
    ['Autumn', '2020-07-01', '2020-12-31', [[90], [100]]],
  ]) {
    const { id } = await club.season(undefined, { name, startsOn, endsOn });
    await club.played(scores, {
      seasonId: id,
      date: startsOn,
      trophy: 'Cup',
      countsForShield: true,
    });
  }
  await open(club, '/honours');
  await inspect(page, 'two-seasons');
  const lines = await page.locator('.board p').allInnerTexts();
  expect(lines.map((line) => line.replace(/\s+/g, ' ').trim())).toEqual([
    '2020 Autumn Bo',
    '2020 Spring Ann',
    '2020 1 Jul Bo',
    '2020 1 Jan Ann',
  ]);
});

it('keeps every figure on a screen of 320 px, however long a name is', async () => {
  const club = await publicClub([LONG, 'Bo']);
  const { id: seasonId } = await club.season({ method: 'average' }, { name: LONG });
  await club.season(undefined, { name: 'Earlier', startsOn: '2025-01-01', endsOn: '2025-12-31' });
  const entries = club.ids.map((playerId) => ({ playerId, team: LONG, club: LONG }));
  const single = await club.played([[169], [35]], {
    seasonId,
    entries,
    trophy: LONG,
    countsForShield: true,
  });
  const points = await club.tournament({ entries, ruleSet: 'ibf' });
  const cards = totals(club.ids, [440, 400]).cards.map((card) => ({ ...card, points: 10 }));
  await admin.put(points.pad(), { cards }).expect(201);
  const drawn = await club.tournament({ games: 3 });
  await admin.make(`${drawn.path}/draw`);

  for (const [name, path] of Object.entries({
    home: club.path,
    shield: `${club.path}/shield`,
    nights: `${club.path}/calendar`,
    honours: `${club.path}/honours`,
    players: `${club.path}/players`,
    player: `${club.path}/players/${club.ids[0]}`,
    standings: single.path,
    points: points.path,
    seats: `${drawn.path}/seats`,
  })) {
    await page.goto(`${site.origin}${path}`);
    await page.getByText(LONG).filter({ visible: true }).first().waitFor();
    await inspect(page, `long-name-${name}`);
    const overflowing = await page
      .locator('.table, .felt, .record, .nights, .roll')
      .evaluateAll((boxes) =>
        boxes
          .filter((box) => box.scrollWidth > box.clientWidth)
          .map((box) => box.ariaLabel ?? box.innerText),
      );
    expect([name, overflowing]).toEqual([name, []]);
  }
});

it('keeps what follows a right-to-left name on its right', async () => {
  const club = await publicClub(['Ann', 'فاطمة']);
  const { id: seasonId } = await club.season({ method: 'total' });
  await club.played([[100], [90]], { seasonId });
  await club.played([[50], [90]], { seasonId, date: '2026-04-02' });
  await open(club, '/shield');
  const table = page.getByRole('region', { name: 'The Shield' });
  const name = await table.getByRole('link', { name: 'فاطمة' }).boundingBox();
  const movement = await page.getByRole('img', { name: 'up 1' }).boundingBox();
  expect(movement.x).toBeGreaterThanOrEqual(name.x + name.width);
});

it("names the months of a player's form, and tells rivals of one name apart", async () => {
  const namesakes = ['7', '12'].map((memberNo) => ({ name: 'Bo', memberNo }));
  const club = await publicClub(['Ann', ...namesakes]);
  for (const date of ['2025-03-05', '2026-05-05']) await club.played([[100]], { date });
  await open(club, `/players/${club.ids[0]}`);
  await see(page, 'Mar 2025');
  await page.getByLabel('Against').selectOption('Bo (2 of 2)');
  await inspect(page, 'form');
});

it('wraps a long name on the projector, and keeps the others large', async () => {
  const long = 'Maria de los Ángeles Fernández-Villaverde y Montgomery-Featherstonehaugh';
  const club = await publicClub([long, ...range(19).map((index) => `Player ${index}`)]);
  const night = await club.tournament();
  await admin.make(`${night.path}/draw`);
  const projector = await site.device({ viewport: { width: 1280, height: 720 } });
  await projector.goto(`${site.origin}${night.path}/screen`);
  await see(projector, long);
  const names = await projector.locator('.screen-fitted p span').evaluateAll((all) =>
    all.map((name) => ({
      size: parseFloat(getComputedStyle(name).fontSize),
      isWhole:
        name.scrollWidth <= name.clientWidth &&
        name.getBoundingClientRect().bottom <=
          name.closest('.screen-fitted').getBoundingClientRect().bottom,
    })),
  );
  expect(names.filter(({ isWhole }) => isWhole)).toHaveLength(20);
  expect(names[0].size).toBeGreaterThan(26);
});
