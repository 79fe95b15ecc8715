import { readFile } from 'node:fs/promises';
import { columns, foundClub, totals } from '../support/club';
import { csv } from '../support/importing';
import { fill, press, see, useSite } from './browser';
import { answerUnder, chooseFile, importIt, importPageOf, mayImport } from './import-page';

const { site, admin } = useSite();
const { openPage, list } = importPageOf(site, admin);

it("takes an Interport from the hosts' Finish tab to the visitors' club", async () => {
  const host = await foundClub(admin, ['Ann', 'Bo', 'Cy', 'Di'], { name: 'Harbour' });
  const entries = host.ids.map((playerId, index) => ({
    playerId,
    club: index > 1 ? 'Hill' : null,
  }));
  const night = await host.tournament({ name: 'Interport', entries });
  await admin.put(night.pad(), totals(host.ids, [130, 120, 110, 100])).expect(201);
  await admin.make(`${night.path}/close`);
  const desk = await site.openAs(admin, `${night.path}/finish`);
  const [saved] = await Promise.all([
    desk.waitForEvent('download'),
    press(desk, 'Excel of results for another club'),
  ]);

  const hill = await foundClub(admin, ['Cy', 'Di']);
  const page = await openPage(hill);
  await chooseFile(page, 'interport.xlsx', await readFile(await saved.path()));
  await see(page, 'This would make 2 players');
  expect(await answerUnder(page, 'Which club are you?')).toBe('Hill');
  const sides = page.getByRole('list', { name: 'Ours and guests' });
  expect(await sides.innerText()).toMatch(
    /Hill\s+2 of ours\s+Cy, Di\s+Harbour\s+2 guests\s+Ann, Bo/i,
  );
  await importIt(page);
  const guests = (await list(hill, 'players')).filter(({ guest }) => guest);
  expect(columns(guests, 'name')).toEqual([['Ann'], ['Bo']]);
});

it("asks whether a trophy's file of one team was an away match", async () => {
  const club = await foundClub(admin, ['Cy', 'Di']);
  const page = await openPage(club);
  const rows = ['Cy,110', 'Di,100'].map((row) => `2026-03-05,Interport Trophy,Hill A,${row}`);
  await chooseFile(page, 'away.csv', csv('Date,Trophy,Team,Player,Game 1', ...rows));
  await see(page, 'Still to answer: whether it was an away match.');
  expect(await mayImport(page)).toBe(false);
  await page.getByLabel('Where was the trophy played for?').selectOption('away');
  await fill(page, { Hosts: 'Harbour', 'Our placing': '2 of 5' });
  await see(page, 'This would make');
  await importIt(page);
  const [{ away }] = await list(club, 'tournaments');
  expect(away).toMatchObject({ host: 'Harbour', placings: [{ place: 2, of: 5 }] });
});
