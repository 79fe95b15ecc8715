import { foundClub } from '../support/club';
import { cupOf } from '../support/cups';
import { dialogsGone, fill, inspect, LAPTOP, PHONE, press, rowsOf, see, useSite } from './browser';

const { site, admin } = useSite();
const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 900 } };
const FORMAT =
  'After game 2 the best 8 players go on to the Semi-finals, keeping their scores; after game 3 the best 4 go on to the Final, starting from nothing.';

it('makes a night with finals, and names the field of a cut that cannot be', async () => {
  const club = await foundClub(admin);
  const page = await site.openAs(admin, `${club.path}/calendar`, SMALL_PHONE);
  await press(page, 'New tournament');
  await page.getByText('Finals', { exact: true }).click();
  await press(page, 'Add a cut');
  await press(page, 'Add a cut');
  await page.getByLabel('Scores in the Semi-finals').selectOption('Are carried on');
  await see(page, FORMAT);
  await inspect(page, 'cup-form');

  await fill(page, { 'Places in the Semi-finals': 99999 });
  await press(page, 'Make it');
  await see(page, '"Places in the Semi-finals" must');
  await fill(page, { 'Places in the Semi-finals': 8 });
  await press(page, 'Make it');
  await page.waitForURL('**/entries');
  const [{ id }] = (await admin.read(`${club.path}/tournaments`)).items;
  expect(await admin.read(`/tournaments/${id}`)).toMatchObject({
    cutsBy: 'players',
    cuts: [
      { afterGame: 2, places: 8, carry: true },
      { afterGame: 3, places: 4, carry: false },
    ],
  });
});

it('runs a Cup through a tie at the line, semi-finals, a qualifier going home and a final', async () => {
  const cuts = [
    { afterGame: 2, places: 8, carry: true },
    { afterGame: 3, places: 4, carry: false },
  ];
  const cup = await cupOf(admin, 12, { name: 'Balut Cup', games: 4, cuts, cutsBy: 'players' });
  await cup.draw().expect(201);
  await cup.play(1);
  await cup.play(2, { Ivy: 114 });
  const penalty = { playerId: cup.idsOf('Bo')[0], game: 2, amount: -3, reason: 'a fourth throw' };
  await admin.make(`${cup.path}/adjustments`, penalty);

  const member = await site.openAs(admin, cup.path, SMALL_PHONE);
  await see(member, FORMAT);
  expect((await rowsOf(member, 'Standings: Qualifying')).slice(2, 11)).toEqual([
    '3 Bo 119 119 −3 235',
    ...[expect.any(String), expect.any(String), expect.any(String), expect.any(String)],
    '8 Hal level at the line 113 113 226',
    '8 Ivy level at the line 112 114 226',
    '▲ Top 8 go to the Semi-finals',
    '10 Jo 111 111 222',
  ]);
  expect(await rowsOf(member, 'Penalties and bonuses')).toEqual([
    'Bo Qualifying: a fourth throw −3',
  ]);
  await inspect(member, 'cup-qualifying');
  const screen = await site.openAs(admin, `${cup.path}/screen`, LAPTOP);
  await see(screen, '▲ Top 8 go to the Semi-finals');
  await inspect(screen, 'cup-projector');
  await screen.close();
  const scorer = await site.openAs(admin, `${cup.path}/tables/3`, PHONE);
  await see(scorer, 'Game 3 waits for the draw of the Semi-finals.');

  const desk = await site.openAs(admin, `${cup.path}/draw`);
  await see(desk, 'Hal and Ivy are level');
  await inspect(desk, 'cup-tie');
  await press(desk, 'Throw off for the Semi-finals');
  await fill(desk, { Hal: 17, Ivy: 24 });
  await press(desk, 'Record');
  await dialogsGone(desk);
  await press(desk, 'Draw the Semi-finals');
  await see(desk, 'The seats for the Semi-finals are drawn');
  expect(await cup.seated(3)).toBe('Ann Bo Cy Di Ed Flo Gil Ivy');
  expect(await desk.getByText('No seat').count()).toBe(0);
  await see(scorer, 'This table has no game in the Semi-finals.');
  await scorer.close();

  await cup.play(3);
  await press(desk, 'Mark as gone home: Cy');
  await desk.getByRole('button', { name: 'Mark as still here: Cy' }).waitFor();
  await press(desk, 'Draw the Final');
  await see(desk, 'The seats for the Final are drawn');
  expect(await cup.seated(4)).toBe('Ann Bo Di Ed');
  await press(desk, 'Mark as still here: Cy');
  await see(desk, 'The draw of the Final is out of date: Cy should be in for Ed.');
  await inspect(desk, 'cup-outdated');
  await press(desk, 'Put the draw right');
  await see(desk, 'The seats for the Final are drawn');
  await press(desk, 'Mark as gone home: Ann');
  await desk.getByRole('button', { name: 'Mark as still here: Ann' }).waitFor();
  expect(await cup.seated(4)).toBe('Bo Cy Di Ed');

  await press(member, 'Seats', 'link');
  await member.getByLabel('Where do I sit?').selectOption('Ed');
  await see(member, 'you are through to the Final');
  await member.getByLabel('Where do I sit?').selectOption('Hal');
  await see(member, 'you are out after qualifying');

  await cup.play(4, { Bo: 80, Cy: 90, Di: 100, Ed: 110 });
  await desk.goto(`${site.origin}${cup.path}/finish`);
  await see(desk, 'After qualifying, by throw-off: Ivy, then Hal.');
  await press(desk, 'Close the tournament');
  await see(desk, 'Tell the club who won');
  await press(desk, 'Standings', 'link');
  expect(await rowsOf(desk, 'Standings: Final')).toEqual([
    '1 Ed 116 116 232 116 348 110',
    '2 Di 117 117 234 117 351 100',
    '3 Cy 118 118 236 118 354 90',
    '4 Bo 119 119 −3 235 119 354 80',
  ]);
  expect((await rowsOf(desk, 'Standings: Out after the Semi-finals'))[0]).toBe(
    '5 Ann gone home 120 120 240 120 360',
  );
  await inspect(desk, 'cup-result');
  await press(member, 'Standings', 'link');
  await see(member, 'Game 4, from nothing');
  await inspect(member, 'cup-result-phone');
});

it('keeps the line in place under a wild card, takes that back, and says who went on', async () => {
  const cup = await cupOf(admin, 8);
  await cup.draw().expect(201);
  const desk = await site.openAs(admin, `${cup.path}/draw`);
  await see(desk, 'Move seats');
  await cup.play(1);
  await press(desk, 'Draw the Final');
  await desk.getByText('Give a wild card').click();
  await press(desk, 'Hal');
  await press(desk, 'Join table 1');
  await press(desk, 'Mark as gone home: Hal');
  await press(desk, 'Mark as still here: Hal');
  await desk.getByRole('button', { name: 'Take back the wild card: Hal' }).waitFor();
  await inspect(desk, 'cup-wild-card');
  const member = await site.openAs(admin, cup.path, SMALL_PHONE);
  expect((await rowsOf(member, 'Standings: Qualifying')).slice(3)).toEqual([
    '4 Di through 117',
    '▲ Top 4 go to the Final',
    ...['5 Ed 116', '6 Flo 115', '7 Gil 114', '8 Hal wild card 113'],
  ]);
  await press(desk, 'Take back the wild card: Hal');
  await desk.getByRole('button', { name: 'Mark as gone home: Hal' }).waitFor({ state: 'hidden' });
  expect(await cup.seated(2)).toBe('Ann Bo Cy Di');

  await desk.goto(`${site.origin}${cup.path}/finish`);
  await press(desk, 'Edit the tournament');
  await fill(desk, { 'Places in the Final': 3 });
  await see(desk, 'The seats for the Final are already drawn, for 4.');

  await cup.play(2, { Ann: 99, Bo: 99 });
  await admin.make(`${cup.path}/throw-offs`, { playerIds: cup.idsOf('Bo Ann') });
  await cup.play(1, { Hal: 150 });
  await desk.goto(site.origin + cup.path);
  expect((await rowsOf(desk, 'Standings: Final'))[1]).toBe(
    '2 Di went on from outside the top 4 117 117',
  );
  await inspect(desk, 'cup-notes');
  await see(member, 'above the line, did not go on');
  await inspect(member, 'cup-notes-phone');
  const screen = await site.openAs(admin, `${cup.path}/screen`, LAPTOP);
  await see(screen, 'went on from outside the top 4');
  await inspect(screen, 'cup-notes-projector');

  for (const [game, hangs] of [
    [2, 1],
    [1, 0],
  ]) {
    await desk.goto(`${site.origin}${cup.path}/progress`);
    const { table } = (await cup.seating(game)).find(({ playerIds }) =>
      playerIds.includes(cup.idsOf('Ann')[0]),
    );
    await press(desk, `Game ${game}, table ${table}: finished`);
    const throwOffs = desk.waitForResponse('**/standings');
    await press(desk, 'Void the pad');
    await throwOffs;
    await see(desk, hangs ? 'A throw-off hangs on this pad' : 'Those who went on stay in');
    expect(await desk.getByText('A throw-off hangs').count()).toBe(hangs);
  }
});

it('puts teams first where they go on, and takes a substitute by a sheet in mid-play', async () => {
  const teams = ['Hill', 'Hill', 'Bay', 'Bay', 'Quay', 'Quay'];
  const cuts = [{ afterGame: 1, places: 2, carry: false }];
  const cup = await cupOf(admin, 7, { teams, cuts, cutsBy: 'teams' });
  await cup.draw().expect(201);
  await cup.play(1);
  const page = await site.openAs(admin, `${cup.path}/screen`);
  await see(page, 'Qualifying');
  expect(await page.getByRole('heading').first().innerText()).toBe('Teams: Qualifying');

  await page.goto(site.origin + cup.path);
  await press(page, 'Seats', 'link');
  await page.getByLabel('Where do I sit?').selectOption('Gil');
  await see(page, 'Only teams go on, and you are in none.');

  await page.goto(`${site.origin}${cup.path}/teams`);
  await press(page, 'Team sheet');
  await page.getByRole('dialog').getByRole('textbox').fill('Hill: Ann, Bo, Zelda Marsh');
  await press(page, 'Read the teams');
  await press(page, 'Enter these teams');
  await see(page, 'Took the sheet in');
  expect(await cup.cut()).toMatchObject({ state: 'ready', missingCards: 0 });
});
