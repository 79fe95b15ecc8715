import { sum } from 'es-toolkit';
import { cashClub, JACKPOT, play, WINNER, workbookOf } from '../support/cash';
import { readPdf } from '../support/paper';
import { useServer } from '../support/server';

const server = useServer();

it("gives the treasurer a night's and a season's files, and adds up no two currencies", async () => {
  const { admin } = server;
  const club = await cashClub(server, {
    memberFee: 120_050,
    roundTo: 100,
    prizes: [WINNER, JACKPOT],
  });
  const [ann, bo] = club.ids;
  await admin.patch(`/players/${bo}`, { name: '=1+1' }).expect(200);
  const season = await club.season();
  await admin.get(`${season.path}/cash.pdf`).expect(409);
  const nightOn = (date) => club.tournament({ date, seasonId: season.id, entries: [ann, bo] });
  const [home, away] = [await nightOn('2026-03-05'), await nightOn('2026-04-02')];
  await home.pay(ann);
  await play(server, club, home);
  await home.close();
  await away.setTerms({ currency: 'KWD', memberFee: 1250 }).expect(200);
  await away.pay(ann, bo);
  await admin.put(`${away.cash}/count`, { counted: 3000, float: 1000 }).expect(204);

  const night = await workbookOf(server, home);
  expect(night.Balance).toEqual([
    ['Takings', 1200.5, null],
    ['Brought forward', 0, null],
    ['Prizes won', null, 1100],
    ['Rolled over', null, 100],
    ['Kept by the club: odd money from rounding', null, 0.5],
    ['Total', 1200.5, 1200.5],
  ]);
  expect(night['To settle']).toEqual([
    ['=1+1', 1200.5, null, null],
    ['Ann', null, 1100, null],
    ['Total', 1200.5, 1100, 0],
  ]);
  expect((await readPdf(admin.get(`${home.path}/cash.pdf`))).text).toContain(
    'Total1,200.501,200.50',
  );
  expect((await readPdf(admin.get(`${away.path}/cash.pdf`))).text).toContain('Provisional');

  const year = await workbookOf(server, season);
  expect(year['Balance, THB']).toEqual(night.Balance);
  expect(year['Balance, KWD'].at(-1)).toEqual(['Total', 2.5, 2.5]);
  expect(year['Tins, KWD'].at(-1)).toEqual([null, 'Total', null, null, null, -0.5]);
  expect((await readPdf(admin.get(`${season.path}/cash.pdf`))).text).toContain('Total2.5002.500');
});

it("gives a season's workbook whose amounts are numbers that add up to its totals", async () => {
  const club = await cashClub(server, { memberFee: 20_010, prizes: [WINNER, JACKPOT] });
  const [ann, bo] = club.ids;
  const season = await club.season();
  for (const [date, balut, payers] of [
    ['2026-03-05', 0, [ann, bo]],
    ['2026-04-02', 30, [ann]],
  ]) {
    const night = await club.tournament({ date, seasonId: season.id, entries: [ann, bo] });
    await night.pay(...payers);
    await play(server, club, night, balut);
    await night.close();
    const players = [{ playerId: bo, amount: 1010 }];
    await server.admin.put(`${night.cash}/handed-over`, { players }).expect(204);
  }
  const year = await workbookOf(server, season);
  const satang = (cell) => Math.round(cell * 100);
  for (const [title, texts, total] of [
    ['Balance', 1, [600.3, 600.3]],
    ['Prizes', 4, [600.3, 100, 700.3]],
    ['Players', 4, [600.3, 200.1, 600.3, 20.2]],
    ['To settle', 3, [200.1, 600.3, 20.2]],
  ]) {
    const rows = year[title].map((row) => row.slice(texts));
    expect(rows.flat().filter((cell) => cell !== null && typeof cell !== 'number')).toEqual([]);
    expect(rows.pop()).toEqual(total);
    const sums = total.map((_, column) => sum(rows.map((row) => satang(row[column]))));
    expect(sums).toEqual(total.map(satang));
  }
  // Takings, brought forward, prizes won and rolled over.
  expect(year.Nights.map((row) => row.slice(2))).toEqual([
    [400.2, 0, 300.2, 100],
    [200.1, 100, 300.1, 0],
    [600.3, 0, 600.3, 0],
  ]);
  expect(year.Notes.at(-1)[0]).toContain('Balance and Nights leave out');
});

it('marks in the files an amount that is not the fee, and a count that is out of date', async () => {
  const { admin } = server;
  const club = await cashClub(server);
  const [ann, bo] = club.ids;
  const season = await club.season();
  const night = await club.tournament({ date: '2026-03-05', seasonId: season.id });
  await admin.put(night.payment(bo), { amount: 200_000 }).expect(200);
  await night.pay(ann);
  await admin.put(`${night.cash}/count`, { counted: 220_000 }).expect(204);
  const players = [{ playerId: ann, amount: 230_000 }];
  await admin.put(`${night.cash}/handed-over`, { players }).expect(204);

  const sheet = await workbookOf(server, night);
  expect(sheet['Not the fee'][0]).toEqual(['Bo', 2000, 200, 1800]);
  expect(sheet.Players[1][1]).toBe('paid THB 2,000.00, the fee is THB 200.00');
  expect((await workbookOf(server, season)).Tins[0][2]).toBe(
    'Out of date: it should now hold THB -100.00',
  );
  for (const { path } of [night, season]) {
    const { text } = await readPdf(admin.get(`${path}/cash.pdf`));
    for (const mark of [/Not ?the ?fee/, /out ?of ?date/i, /less ?than ?nothing/])
      expect(text).toMatch(mark);
  }
  const [{ nights }] = (await admin.read(`${season.path}/cash`)).currencies;
  expect(nights).toMatchObject([{ countOutdated: true, otherAmounts: 1 }]);
});
