import { cashClub, JACKPOT, TERMS, WINNER, withCash } from '../support/cash';
import { pointersOf } from '../support/client';
import { columns, tournamentAt } from '../support/club';
import { csv } from '../support/importing';
import { useServer } from '../support/server';
import { watch } from '../support/watch';

const server = useServer();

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
