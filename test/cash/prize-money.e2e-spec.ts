import { cashClub, JACKPOT, play, RAFFLE, WINNER, workbookOf } from '../support/cash';
import { totals } from '../support/club';
import { useServer } from '../support/server';

const server = useServer();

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
    expect((await workbookOf(server, night)).Balance).toContainEqual([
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
    await play(server, club, evening, 30);
    await evening.close();
    await play(server, club, december);
    await december.close();
    expect(await evening.sheet()).toMatchObject({
      provisional: true,
      waitsFor: { tournamentId: afternoon.id },
      totals: { broughtForward: 0, paidOut: 40_000 },
    });

    await play(server, club, afternoon);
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
