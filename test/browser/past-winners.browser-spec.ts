import { foundClub } from '../support/club';
import { pastWinnersOf } from '../support/past-winners';
import {
  dialogsGone,
  fill,
  follow,
  holdWrites,
  inspect,
  PHONE,
  press,
  rowsOf,
  see,
  useSite,
} from './browser';

const { site, admin } = useSite();

async function deskOf(players, device?) {
  const club = await foundClub(admin, players);
  const open = () => site.openAs(admin, `${club.path}/desk/past-winners`, device);
  return { ...club, ...pastWinnersOf(admin, club), open };
}

async function typeLines(page, ...names) {
  for (const name of names) await page.keyboard.type(`${name}\n`);
}

it('takes a board from the keyboard, year after year, however slow the line', async () => {
  const club = await deskOf(['Ann Lee']);
  const page = await club.open();
  const letGo = await holdWrites(page);
  await fill(page, { 'Year or season': '1998/99', Trophy: 'Balut Cup', Winner: 'Ada Quill' });
  await typeLines(page, '', 'Ann Lee');
  await page.keyboard.type('Bo Gone');
  for (const key of ['Tab', 'Space', 'Enter']) await page.keyboard.press(key);
  await typeLines(page, 'Cy Gone');
  await fill(page, { 'Year or season': 1990, Trophy: 'The Shield', Winner: 'Di' });
  await typeLines(page, '');
  await fill(page, { 'Year or season': 1989, Winner: 'Ed' });
  await typeLines(page, '', 'Flo');
  letGo();
  await page.getByRole('cell', { name: 'Flo', exact: true }).waitFor();
  expect(await club.board()).toEqual([
    'Shield 1990: Di',
    'Shield 1989: Ed',
    'Shield 1988: Flo',
    'Balut Cup 2000/01: Bo Gone, Cy Gone',
    'Balut Cup 1999/00: [Ann Lee]',
    'Balut Cup 1998/99: Ada Quill',
  ]);

  await fill(page, { 'Year or season': '1998/2005', Winner: 'Gil' });
  await typeLines(page, '');
  await see(page, 'Gil was not added.');
  await inspect(page, 'past-winners');
  await press(page, 'Put it back');
  expect(await page.getByLabel('Year or season').inputValue()).toBe('1998/2005');
});

it('links, edits and deletes past winners on a phone, and shows them on the board', async () => {
  const club = await deskOf(['Ann Lee', 'Bo'], PHONE);
  await club.played([[70], [90]], { trophy: 'Cup', date: '2019-06-01' });
  await club.add(2019, 'Cup', 'Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh');
  for (const year of ['1997/98', '1998/99']) await club.add(year, 'Cup', 'A. Tan');
  await club.add(1990, null, 'Slip');
  const page = await club.open();
  await page.getByRole('button', { name: 'Link A. Tan' }).first().click();
  await page.getByLabel('Player', { exact: true }).selectOption('Ann Lee');
  await press(page, 'Link');
  await dialogsGone(page);

  await press(page, 'Edit Ann Lee, Cup, 1997/98');
  await fill(page, { 'Year or season': '1996/97' });
  await inspect(page, 'past-winner-edit');
  await press(page, 'Save');
  await dialogsGone(page);
  await press(page, 'Edit Slip, The Shield, 1990');
  await press(page, 'Delete Slip, The Shield, 1990');
  await press(page, 'Delete');
  await dialogsGone(page);
  expect((await rowsOf(page, 'Past winners')).slice(1)).toEqual([
    '1998/99 Cup Ann Lee typed as A. Tan Edit',
    '1996/97 Cup Ann Lee typed as A. Tan Edit',
  ]);
  await inspect(page, 'past-winners-phone');

  await follow(page, 'Honours');
  await see(page, 'old board');
  await inspect(page, 'old-board-phone');
  const lines = await page.locator('.board p').allInnerTexts();
  expect(lines.map((line) => line.replace(/\s+/g, ' ').trim())).toEqual([
    '2019 1 Jun Bo',
    '2019 old board Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh',
    '1998/99 Ann Lee',
    '1996/97 Ann Lee',
  ]);
});
