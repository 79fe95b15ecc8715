import { sum } from 'es-toolkit';
import readWorkbook from 'read-excel-file/node';
import { cashClub, TERMS, WINNER, withCash } from '../support/cash';
import { pointersOf } from '../support/client';
import { columns, stcBoxes, totals, tournamentAt } from '../support/club';
import { csv } from '../support/importing';
import { download, readPdf } from '../support/paper';
import { useServer } from '../support/server';
import { watch } from '../support/watch';

const server = useServer();
const JACKPOT = { kind: 'most-baluts', amount: 10_000, rollsOver: true };
const RAFFLE = { kind: 'spot', name: 'Raffle', amount: 5000 };

/** Ann beats Bo, and throws a Balut if asked to. */
function play(club, night, balut = 0) {
  const [ann, bo] = club.ids;
  const cards = [
    { playerId: ann, boxes: stcBoxes({ balut: [balut] }) },
    { playerId: bo, boxes: stcBoxes({ fours: [4] }) },
  ];
  return server.admin.put(night.pad(), { cards }).expect(201);
}

/** The rows of each worksheet, below its headings. */
async function workbookOf({ path }) {
  const sheets = await readWorkbook((await download(server.admin.get(`${path}/cash.xlsx`))).body);
  return Object.fromEntries(sheets.map(({ sheet, data }) => [sheet, data.slice(1)]));
}

describe('the terms', () => {
  it('are off until a club sets a fee, and give no sheet or debt to a night that was over', async () => {
    const { admin } = server;
    const club = await server.club(['Ann', 'Bo']);
    const past = withCash(admin, await club.played([[120], [90]]));
    const open = withCash(admin, await club.tournament());
    expect(await open.sheet()).toBeNull();
    expect((await admin.put(open.payment(club.ids[0]), {}).expect(409)).body.code).toBe('no-sheet');

    await admin.put(`${club.path}/cash-terms`, TERMS).expect(200);
    expect(await past.sheet()).toBeNull();
    await admin.put(past.payment(club.ids[0]), {}).expect(409);
    expect(await open.sheet()).toMatchObject({ started: false, owed: { unpaid: 0 } });

    await past.setTerms().expect(200);
    await past.pay(club.ids[0]);
    expect(await past.players('paid', 'owes', 'won')).toBe('Ann,20000,0,20000 Bo,,20000,0');
  });

  it('are copied by a night at its first money, and can then change for it alone', async () => {
    const club = await cashClub(server);
    const [ann, bo] = club.ids;
    const [first, second] = [await club.tournament(), await club.tournament()];
    await first.pay(ann);
    const yen = await club.setTerms({ currency: 'JPY', memberFee: 900 }).expect(200);
    expect(yen.body.digits).toBe(0);
    expect((await second.sheet()).terms).toMatchObject({ currency: 'JPY', memberFee: 900 });

    await first.setTerms({ currency: 'KWD' }).expect(409);
    await first.setTerms({ memberFee: 50_000 }).expect(200);
    await first.pay(ann, bo);
    await server.admin.delete(`${club.path}/cash-terms`).expect(204);
    expect(await first.players('paid')).toBe('Ann,20000 Bo,50000 Cy, Gus,');
    expect(await second.sheet()).toBeNull();
    const { terms, currencies } = await server.admin.read(`${club.path}/cash-terms`);
    expect(terms).toBeNull();
    expect(currencies).toContainEqual({ currency: 'KWD', digits: 3 });
  });

  it('can keep an amount of each fee for the club, and none for somebody who is let off', async () => {
    const club = await cashClub(server, {
      memberFee: 30_000,
      guestFee: 40_000,
      keptPerFee: 10_000,
    });
    const [ann, bo, cy, gus] = club.ids;
    const night = await club.tournament();
    await server.admin.put(night.payment(cy), { amount: 0 }).expect(200);
    await server.admin.put(night.payment(ann), { amount: 4000 }).expect(200);
    expect(await night.sheet()).toMatchObject({ pot: 0, kept: { outsidePot: 4000 } });
    await server.admin.put(night.payment(ann), { amount: 30_000 }).expect(200);
    await night.pay(bo, gus);
    expect(await night.sheet()).toMatchObject({ pot: 70_000, kept: { outsidePot: 30_000 } });

    await night.setTerms({ keptPerFee: 10_000, potPercent: 50 }).expect(200);
    expect((await night.sheet()).pot).toBe(35_000);
    await night.setTerms({ potPercent: 50 }).expect(200);
    expect((await night.sheet()).pot).toBe(50_000);
  });

  it('change, and say so in the log, when a spot prize takes the place and name of another', async () => {
    const club = await cashClub(server, { prizes: [{ kind: 'highest-game', amount: 5000 }] });
    const night = await club.tournament();
    await night.pay(club.ids[0]);
    expect((await night.sheet()).prizes[0].kind).toBe('highest-game');
    const spot = { kind: 'spot', name: 'Highest game', amount: 5000 };
    await night.setTerms({ prizes: [spot] }).expect(200);
    expect((await night.sheet()).prizes[0].kind).toBe('spot');
    const [entry] = (await server.admin.read(`${club.path}/log`)).items;
    expect(entry.particulars).toEqual([
      'Prizes: Highest game THB 50.00 → Highest game (spot prize) THB 50.00',
    ]);
  });

  it('are refused where they make no sense', async () => {
    const { setTerms } = await cashClub(server);
    const faults = async (terms) => pointersOf(await setTerms(terms).expect(422));
    expect(await faults({ currency: 'baht', memberFee: 1.5 })).toEqual(['/currency', '/memberFee']);
    expect(await faults({ keptPerFee: 30_001 })).toEqual(['/keptPerFee']);
    const prizes = [WINNER, WINNER, { kind: 'spot', amount: 5 }, { ...JACKPOT, percent: 5 }];
    expect(await faults({ prizes })).toEqual([
      '/prizes/1/kind',
      '/prizes/2/name',
      '/prizes/3/amount',
      '/prizes',
    ]);
  });
});

describe('a paid tick', () => {
  it('charges once for two helpers, takes another amount, and is logged', async () => {
    const club = await cashClub(server);
    const [ann, bo, , gus] = club.ids;
    const night = await club.tournament();
    const doors = [await night.helper('Noi', 'door'), await night.helper('Lek', 'door')];
    await Promise.all(doors.map((door) => door.put(night.payment(gus), {}).expect(200)));
    await doors[0].put(night.payment(ann), { amount: 0 }).expect(200);
    await doors[1].put(night.payment(ann), {}).expect(200);
    await night.pay(bo);
    await doors[0].delete(night.payment(bo)).expect(204);

    expect(await night.players('paid', 'owes')).toBe('Ann,0,0 Bo,,20000 Cy,,20000 Gus,30000,0');
    const { items } = await server.admin.read(`${club.path}/log?limit=5`);
    expect(items.map(({ summary }) => summary).slice(0, 4)).toEqual([
      'Took back a fee of THB 200.00 at Club night.',
      'Recorded a fee of THB 200.00 at Club night.',
      'Recorded a fee of THB 0.00 at Club night.',
      'Recorded a fee of THB 300.00 at Club night.',
    ]);
    expect(items[4].action).toBe('link.given');
  });

  it('is heard of by the door alone, whose code sees only its own night while that is open', async () => {
    const club = await cashClub(server, {}, { visibility: 'public' });
    const [night, other] = [await club.tournament(), await club.tournament()];
    const door = await night.helper('Noi', 'door');
    const [inside, outside] = [await watch(door, night), await watch(server.anyone, night)];
    await night.pay(club.ids[0]);
    await server.admin.patch(night.path, { name: 'Later' }).expect(200);
    expect(columns(await inside.first(2), 'action').join()).toBe('cash.paid,tournament.edited');
    expect(columns(await outside.first(1), 'action').join()).toBe('tournament.edited');
    for (const stream of [inside, outside]) stream.close();

    await door.get(night.cash).expect(200).expect('cache-control', 'no-store');
    await door.get(other.cash).expect(403);
    await night.close();
    await door.get(night.cash).expect(403);
  });
});

describe('money that was taken', () => {
  it('outlasts the entry and the cancelling of the night, and stops any deleting', async () => {
    const { admin } = server;
    const club = await cashClub(server);
    const [ann, bo] = club.ids;
    const night = await club.tournament({ entries: [ann, bo] });
    await night.pay(ann);
    await admin.delete(`${night.path}/entries/${ann}`).expect(204);
    expect(await night.players('entered', 'paid')).toBe('Ann,false,20000 Bo,true,');

    await admin.patch(night.path, { cancelled: true }).expect(200);
    await admin.put(night.payment(bo), {}).expect(409);
    expect(await night.sheet()).toMatchObject({
      totals: { takings: 20_000, held: 20_000, kept: 0 },
      owed: { unpaid: 0 },
    });
    for (const path of [`/players/${ann}`, `${night.path}?force=true`, night.cash, club.path])
      expect((await admin.delete(path).expect(409)).body.code).toBe('has-payments');

    await admin.delete(`${night.cash}?force=true`).expect(204);
    const [entry] = (await admin.read(`${club.path}/log`)).items;
    expect(entry.particulars).toContain('Takings: THB 200.00');
    expect(await night.sheet()).toBeNull();
    await admin.delete(night.path).expect(204);
  });

  it('follows a wrong player, a merge and anonymising, and goes with its club', async () => {
    const { admin } = server;
    const spot = { kind: 'spot', name: "Cy's bottle", amount: 5000 };
    const club = await cashClub(server, { prizes: [spot] });
    const [ann, bo, cy] = club.ids;
    const night = await club.tournament({ entries: [ann, bo] });
    await night.pay(ann, bo);
    await admin.make(`${night.path}/prizes`, { name: "CY'S BOTTLE", playerIds: [ann] });
    await admin.make(`${night.path}/entries/${ann}/move`, { toPlayerId: cy });
    expect(await night.players('paid', 'won')).toBe('Bo,20000,0 Cy,20000,5000');
    await admin.make(`/players/${bo}/merge`, { intoId: cy });
    expect(await night.players('paid', 'won')).toBe('Cy,40000,5000');

    await admin.make(`/players/${cy}/anonymise`, {});
    expect(await night.players('paid', 'won')).toBe('Anonymous 1,40000,5000');
    const { terms } = await admin.read(`${club.path}/cash-terms`);
    const { items } = await admin.read(`${club.path}/log`);
    expect(JSON.stringify([terms, await night.sheet(), items])).not.toMatch(/\bcy\b/i);
    await admin.delete(`${club.path}?force=true`).expect(204);
  });

  it('keeps its night on a schedule that is removed, and in an import that is undone', async () => {
    const { admin } = server;
    const club = await cashClub(server);
    const season = await club.season(undefined, { startsOn: '2126-01-01', endsOn: '2126-12-31' });
    const schedule = { name: 'Monthly', rrule: 'FREQ=MONTHLY;COUNT=2', ruleSet: 'stc', games: 1 };
    await admin.make(`${season.path}/schedule`, schedule);
    const list = async () => (await admin.read(`${club.path}/tournaments`)).items;
    const paidAhead = withCash(admin, tournamentAt(admin, (await list())[1].id));
    await paidAhead.pay(club.ids[0]);
    expect((await admin.delete(`${season.path}/schedule?name=Monthly`)).ok).toBe(true);
    expect(columns(await list(), 'id').flat()).toEqual([paidAhead.id]);

    const file = csv('Date,Player,Game 1', '2026-01-08,Zed,120');
    const { id } = await admin.make(`${club.path}/imports/results?ruleSet=stc`, file);
    const imported = withCash(admin, tournamentAt(admin, (await list())[0].id));
    expect(await imported.sheet()).toBeNull();
    await imported.setTerms().expect(200);
    await imported.pay((await imported.standings())[0].playerId);
    await admin.delete(`/imports/${id}`).expect(200);
    expect(await imported.players('paid')).toBe('Zed,20000');
  });
});

describe('prize money', () => {
  it('stays with whoever was handed it when a score is corrected, and the tin is counted', async () => {
    const { admin } = server;
    const club = await cashClub(server);
    const [ann, bo] = club.ids;
    const night = await club.tournament();
    await night.pay(ann, bo);
    const { headers } = await admin.put(night.pad(), totals(club.ids, [120, 110, 90])).expect(201);
    await admin.put(`${night.cash}/count`, { counted: 44_000, float: 5000 }).expect(204);
    await night.setTerms({ roundTo: 100 }).expect(200);
    expect(await night.sheet()).toMatchObject({
      provisional: true,
      tin: { expected: 45_000, count: { difference: -1000, outdated: false } },
    });
    await night.close();
    const handOver = (...players) => admin.put(`${night.cash}/handed-over`, { players });
    await handOver({ playerId: ann, amount: 40_000 }).expect(204);

    const corrected = { ...totals(club.ids, [100, 110, 90]), reason: 'Misread' };
    await admin.put(night.pad(), corrected).set('if-match', headers.etag).expect(200);
    expect(await night.players('won', 'handedOver', 'owes')).toBe(
      'Ann,0,40000,0 Bo,40000,0,0 Cy,0,0,20000 Gus,0,0,0',
    );
    expect(await night.sheet()).toMatchObject({
      provisional: false,
      owed: { unpaid: 20_000, handedOver: 40_000, toHandOver: 40_000, toComeBack: 40_000 },
      tin: { expected: 5000, count: { expected: 45_000, difference: -1000, outdated: true } },
    });

    await handOver({ playerId: night.id, amount: 1 }).expect(422);
    await handOver({ playerId: ann, amount: 0 }).expect(204);
    await handOver({ playerId: bo, amount: 40_000 }).expect(204);
    await admin.delete(`${night.cash}/count`).expect(204);
    expect(await night.sheet()).toMatchObject({
      owed: { toHandOver: 0, toComeBack: 0 },
      tin: { expected: 0, count: null },
    });
  });

  it('stays as it was handed over when fees change, until the pot is worked out again', async () => {
    const { admin } = server;
    const club = await cashClub(server, { prizes: [WINNER, RAFFLE] });
    const [ann, bo, cy, gus] = club.ids;
    const night = await club.tournament();
    const handOver = (playerId, amount) =>
      admin.put(`${night.cash}/handed-over`, { players: [{ playerId, amount }] }).expect(204);
    await night.pay(ann);
    await admin.make(`${night.path}/prizes`, { name: RAFFLE.name, playerIds: [gus] });
    await handOver(gus, 5000);
    await night.pay(bo);
    await admin.put(night.pad(), totals(club.ids, [120, 110, 90])).expect(201);
    await handOver(ann, 35_000);

    const settled = { pot: 40_000, owed: { toHandOver: 0, toComeBack: 0 } };
    await night.pay(cy);
    expect(await night.sheet()).toMatchObject({ ...settled, kept: { lateFees: 20_000 } });
    await admin.put(`${night.cash}/pot`).expect(204);
    expect(await night.sheet()).toMatchObject({ feesSincePot: 0, owed: { toHandOver: 20_000 } });
    await admin.delete(`${night.cash}/pot`).expect(204);
    for (const id of [bo, cy]) await admin.delete(night.payment(id)).expect(204);
    expect(await night.sheet()).toMatchObject({ ...settled, totals: { topUp: 20_000 } });
    expect((await workbookOf(night)).Balance).toContainEqual([
      'From the club: fees taken back after prizes were handed over',
      200,
      null,
    ]);

    // Gus still has the raffle's money, which fixed nothing.
    await handOver(ann, 0);
    expect(await night.sheet()).toMatchObject({ pot: 20_000, feesSincePot: 0 });

    await night.close();
    await handOver(gus, 2000);
    await night.pay(bo);
    expect(await night.sheet()).toMatchObject({ pot: 40_000, feesSincePot: 0 });
    await handOver(gus, 5000);
    await night.pay(cy);
    expect(await night.sheet()).toMatchObject({ pot: 40_000, feesSincePot: 20_000 });
    await handOver(gus, 0);
    expect(await night.sheet()).toMatchObject({ pot: 60_000, feesSincePot: 0 });
  });

  it('that totals hide is settled by a secretary, and keeps its rollover', async () => {
    const { admin } = server;
    const club = await cashClub(server, { prizes: [JACKPOT] });
    const [ann, bo, cy, gus] = club.ids;
    const first = await club.tournament({ date: '2126-01-01', entries: [ann, bo] });
    const next = await club.tournament({ date: '2126-02-01', entries: [ann, bo] });
    const settle = (night, ...playerIds) =>
      admin.put(`${night.cash}/winners`, { kind: JACKPOT.kind, playerIds });
    await first.pay(ann, bo);
    await settle(first).expect(409);
    await admin.put(first.pad(), totals(club.ids, [120, 110])).expect(201);
    await first.close();
    await settle(first).expect(204);
    expect((await admin.post(`${next.path}/announcement`).expect(200)).body.text).toMatch(
      /Rolled over to .?Most Baluts.?: THB 100.00/,
    );

    await admin.put(next.pad(), totals(club.ids, [120, 110])).expect(201);
    await settle(next, gus).expect(422);
    await settle(next, ann, bo).expect(204);
    await admin.make(`${next.path}/entries/${ann}/move`, { toPlayerId: cy });
    await admin.make(`/players/${bo}/merge`, { intoId: gus });
    expect(await next.players('won')).toBe('Cy,10000 Gus,10000');
    await admin.delete(`${first.cash}/winners?kind=${JACKPOT.kind}`).expect(204);
    expect((await first.sheet()).prizes).toMatchObject([{ outcome: 'unknown', held: 10_000 }]);
    expect(await next.players('won')).toBe('Cy,5000 Gus,5000');
  });

  it('stops the deleting of somebody who has only won a spot prize', async () => {
    const { admin } = server;
    const club = await cashClub(server, { prizes: [RAFFLE] });
    const [ann, bo, cy] = club.ids;
    const night = await club.tournament();
    await night.pay(ann);
    await admin.make(`${night.path}/prizes`, { name: 'raffle', playerIds: [bo] });
    await admin.make(`${night.path}/prizes`, { name: 'Best hat', playerIds: [cy] });
    expect((await admin.delete(`/players/${bo}`).expect(409)).body.code).toBe('has-payments');
    await admin.delete(`/players/${cy}`).expect(204);
  });

  it('rolls over by date, whichever night is closed first, and across seasons', async () => {
    const { admin } = server;
    const club = await cashClub(server, { prizes: [WINNER, JACKPOT] });
    const [ann, bo] = club.ids;
    const thisYear = await club.season();
    const days = { name: '2027', startsOn: '2027-01-01', endsOn: '2027-12-31' };
    const nextYear = await club.season(undefined, days);
    const nights = [];
    for (const [date, startsAt, { id: seasonId }] of [
      ['2027-01-07', '19:00', nextYear],
      ['2027-01-07', '14:00', nextYear],
      ['2026-12-03', null, thisYear],
    ]) {
      nights.unshift(await club.tournament({ date, startsAt, seasonId, entries: [ann, bo] }));
      await nights[0].pay(ann, bo);
    }
    const [december, afternoon, evening] = nights;
    await play(club, evening, 30);
    await evening.close();
    await play(club, december);
    await december.close();
    expect(await evening.sheet()).toMatchObject({
      provisional: true,
      waitsFor: { tournamentId: afternoon.id },
      totals: { broughtForward: 0, paidOut: 40_000 },
    });

    await play(club, afternoon);
    await afternoon.close();
    expect(await evening.sheet()).toMatchObject({
      provisional: false,
      totals: { takings: 40_000, broughtForward: 20_000, paidOut: 60_000 },
    });
    await december.setTerms({ prizes: [WINNER, { ...JACKPOT, amount: 15_000 }] }).expect(200);
    const { currencies } = await admin.read(`${nextYear.path}/cash`);
    expect(currencies).toHaveLength(1);
    expect(currencies[0].totals).toEqual({
      ...{ takings: 80_000, broughtForward: 15_000, topUp: 0 },
      ...{ paidOut: 95_000, rolledOver: 0, kept: 0, held: 0 },
    });
  });
});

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
  await play(club, home);
  await home.close();
  await away.setTerms({ currency: 'KWD', memberFee: 1250 }).expect(200);
  await away.pay(ann, bo);
  await admin.put(`${away.cash}/count`, { counted: 3000, float: 1000 }).expect(204);

  const night = await workbookOf(home);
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

  const year = await workbookOf(season);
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
    await play(club, night, balut);
    await night.close();
    const players = [{ playerId: bo, amount: 1010 }];
    await server.admin.put(`${night.cash}/handed-over`, { players }).expect(204);
  }
  const year = await workbookOf(season);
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

  const sheet = await workbookOf(night);
  expect(sheet['Not the fee'][0]).toEqual(['Bo', 2000, 200, 1800]);
  expect(sheet.Players[1][1]).toBe('paid THB 2,000.00, the fee is THB 200.00');
  expect((await workbookOf(season)).Tins[0][2]).toBe('Out of date: it should now hold THB -100.00');
  for (const { path } of [night, season]) {
    const { text } = await readPdf(admin.get(`${path}/cash.pdf`));
    for (const mark of [/Not ?the ?fee/, /out ?of ?date/i, /less ?than ?nothing/])
      expect(text).toMatch(mark);
  }
  const [{ nights }] = (await admin.read(`${season.path}/cash`)).currencies;
  expect(nights).toMatchObject([{ countOutdated: true, otherAmounts: 1 }]);
});
