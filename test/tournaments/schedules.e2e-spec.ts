import { countBy } from 'es-toolkit';
import { columns, totals, tournamentAt } from '../support/club';
import { useServer } from '../support/server';

const server = useServer();
const MONTHLY = { name: 'Club night', ruleSet: 'stc', games: 1, rrule: 'FREQ=MONTHLY;BYDAY=1TH' };
const outcomes = ({ body }) => countBy(body.nights, ({ outcome }) => outcome);
const nightsOf = async (club) => (await server.admin.read(`${club.path}/tournaments`)).items;
const shieldOf = async (season) => columns((await season.shield()).standings, 'value').flat();

/** Twelve nights, of which January's is played and February's has an entrant. */
async function scheduled() {
  const club = await server.club(1);
  const season = await club.season({ method: 'total' });
  const { items } = await server.admin.make(`${season.path}/schedule`, MONTHLY);
  const [january, february] = items.map(({ id }) => tournamentAt(server.admin, id));
  for (const { path } of [january, february])
    await server.admin.make(`${path}/entries`, { entries: [{ playerId: club.ids[0] }] });
  await server.admin.put(january.pad(), totals(club.ids, [100])).expect(201);
  await server.admin.make(`${january.path}/close`);
  return { club, season, february, path: `${season.path}/schedule?name=club%20night` };
}

describe('a season', () => {
  it('takes in the nights in its dates, and no others', async () => {
    const club = await server.club(1);
    const inside = await club.played([[100]]);
    const outside = await club.played([[50]], { date: '2025-12-31' });
    const foreign = await (await server.club()).tournament();
    const season = await club.season({ method: 'total' });
    const takeIn = ({ path }, ...nights) =>
      server.admin.post(`${path}/tournaments`, { tournamentIds: nights.map(({ id }) => id) });

    await takeIn(season, inside, outside).expect(422);
    await takeIn(season, foreign).expect(422);
    await takeIn(season, inside, await club.tournament({ ruleSet: 'ibf' })).expect(409);
    expect(await shieldOf(season)).toEqual([]);
    await takeIn(season, inside).expect(200, { joined: 1 });
    await takeIn(season, inside).expect(200, { joined: 0 });
    expect(await shieldOf(season)).toEqual([100]);
    await takeIn(await club.season(undefined, { name: 'Other' }), inside).expect(422);
  });

  it('is not made twice unasked', async () => {
    const club = await server.club();
    const year = { name: '2026', startsOn: '2026-01-01', endsOn: '2026-12-31' };
    await server.admin.post(`${club.path}/seasons`, year).expect(201);
    await server.admin.post(`${club.path}/seasons`, year).expect(409);
    await server.admin.post(`${club.path}/seasons?force=true`, year).expect(201);
  });

  it('that is deleted and scheduled again has the same nights', async () => {
    const { club, season } = await scheduled();
    await server.admin.delete(`${season.path}?force=true`).expect(204);
    const again = await club.season({ method: 'total' });
    const answer = await server.admin.post(`${again.path}/schedule`, { ...MONTHLY, games: 2 });
    expect([outcomes(answer), answer.body.differing]).toEqual([{ joined: 12 }, 12]);
    expect([(await nightsOf(club)).length, await shieldOf(again)]).toEqual([12, [100]]);
  });
});

describe('a schedule', () => {
  it('stores nothing in a dry run, which is refused as the real one would be', async () => {
    const { club, season, path } = await scheduled();
    const before = [await nightsOf(club), await server.admin.read(`${club.path}/log`)];
    const add = (more) =>
      server.admin.post(`${season.path}/schedule?dryRun=true`, {
        ...MONTHLY,
        name: 'Cup',
        ...more,
      });
    expect(outcomes(await add())).toEqual({ added: 12 });
    await add({ ruleSet: 'ibf' }).expect(409);
    expect(outcomes(await server.admin.patch(`${path}&dryRun=true`, { games: 2 }))).toEqual({
      kept: 1,
      changed: 11,
    });
    expect(outcomes(await server.admin.delete(`${path}&dryRun=true`))).toEqual({
      kept: 1,
      removed: 11,
    });
    expect([await nightsOf(club), await server.admin.read(`${club.path}/log`)]).toEqual(before);
  });

  it('is refused again with more games, but not for one night that was edited', async () => {
    const { season, february } = await scheduled();
    const again = (games) => server.admin.post(`${season.path}/schedule`, { ...MONTHLY, games });
    expect((await again(6).expect(409)).body.detail).toMatch(
      /on 11 of these days already, with 1 game /,
    );
    await server.admin.patch(february.path, { games: 3 }).expect(200);
    expect((await again(1).expect(201)).body).toMatchObject({ added: 0, differing: 1 });
  });

  it('changes as a whole, but for played nights and names of their own', async () => {
    const { club, season, february, path } = await scheduled();
    await server.admin.patch(february.path, { name: 'Carnival' }).expect(200);
    await server.admin.patch(path, { name: 'Balut night', games: 6 }).expect(200);
    expect(columns((await nightsOf(club)).slice(0, 3), 'name', 'games')).toEqual([
      ['Club night', 1],
      ['Carnival', 6],
      ['Balut night', 6],
    ]);
    expect((await server.admin.read(`${season.path}/schedule`)).items).toMatchObject([
      { name: 'Balut night', unplayed: 11, games: 6, firstDate: '2026-02-05' },
    ]);
    await server.admin.patch(path, { games: 2 }).expect(404);
  });

  it("cannot take another schedule's name, which would make the two one", async () => {
    const { season, path } = await scheduled();
    const lunches = { ...MONTHLY, name: 'Lunch', rrule: 'FREQ=MONTHLY;BYDAY=3MO' };
    await server.admin.make(`${season.path}/schedule`, lunches);
    const { body } = await server.admin.patch(path, { name: 'LUNCH' }).expect(409);
    expect(body.detail).toBe('2026 has another schedule called Lunch. Choose another name.');
    await server.admin.patch(path, { name: 'Club Night' }).expect(200);
  });

  it('moves to other days from a date on', async () => {
    const { club, path } = await scheduled();
    const edit = { rrule: 'FREQ=MONTHLY;BYDAY=1FR', startsOn: '2026-11-01', games: 2 };
    expect(outcomes(await server.admin.patch(path, edit))).toEqual({
      kept: 10,
      added: 2,
      removed: 2,
    });
    expect(columns((await nightsOf(club)).slice(9), 'date', 'games')).toEqual([
      ['2026-10-01', 1],
      ['2026-11-06', 2],
      ['2026-12-04', 2],
    ]);
  });

  it('changes and is removed past a line-up with no turn', async () => {
    const { club, season, february, path } = await scheduled();
    await server.admin
      .patch(season.path, { shield: { method: 'placings', placingPoints: [1] } })
      .expect(200);
    const lineUp = (key) =>
      server.admin
        .post(`${february.pad()}/start`, { playerIds: club.ids })
        .set('Idempotency-Key', key)
        .expect(201);
    await lineUp('first');
    expect(outcomes(await server.admin.patch(path, { ruleSet: 'ibf' }))).toEqual({
      kept: 1,
      changed: 11,
    });
    await lineUp('second');
    expect(outcomes(await server.admin.delete(path))).toEqual({ kept: 1, removed: 11 });
  });

  it('is removed, but for nights that have begun and those that it did not make', async () => {
    const { club, season, february, path } = await scheduled();
    await club.tournament({ seasonId: season.id, date: '2026-03-06' });
    await server.admin.put(february.pad(), totals(club.ids, [90])).expect(201);
    expect(outcomes(await server.admin.delete(path))).toEqual({ kept: 2, removed: 10 });
    expect(columns(await nightsOf(club), 'date').flat()).toEqual([
      '2026-01-01',
      '2026-02-05',
      '2026-03-06',
    ]);
    expect(await shieldOf(season)).toEqual([100]);
  });
});

describe('the next season', () => {
  const year = (name) => ({ name, startsOn: `${name}-01-01`, endsOn: `${name}-12-31` });
  const monthly = { name: 'Club night', ruleSet: 'ibf', games: 3, rrule: 'FREQ=MONTHLY;BYDAY=1TH' };
  const carried = async ({ path }) => (await server.admin.read(`${path}/next-schedules`)).items;

  it('starts from the latest rule and the usual settings, without what was removed', async () => {
    const { admin } = server;
    const club = await server.club(2);
    const last = await club.season(undefined, year('2141'));
    const arranged = { startsAt: '19:30', venue: 'Upper Bar', capacity: 24, notes: 'Bring dice' };
    const { items } = await admin.make(`${last.path}/schedule`, { ...monthly, ...arranged });
    await admin.patch(`/tournaments/${items.at(-1).id}`, { venue: 'The roof' }).expect(200);
    const change = { rrule: 'FREQ=MONTHLY;BYDAY=1TH,3TH', startsOn: '2141-07-01', games: 5 };
    await admin.patch(`${last.path}/schedule?name=Club night`, change).expect(200);
    const lunch = await admin.make(`${last.path}/schedule`, { ...monthly, name: 'Lunch' });
    await admin.make(`/tournaments/${lunch.items[0].id}/close`, { force: true });
    await admin.delete(`${last.path}/schedule?name=Lunch`).expect(200);

    const [{ schedule, dates, ...more }, ...others] = await carried(last);
    expect(others).toEqual([]);
    expect(more).toMatchObject({ isInferred: false, stoppedOn: null });
    expect(schedule).toEqual({ ...monthly, ...arranged, ...change, startsOn: '2142-01-04' });
    const next = await club.season(undefined, year('2142'));
    const made = await admin.make(`${next.path}/schedule`, schedule);
    expect(made.items.map(({ date }) => date)).toEqual(dates);
    expect(dates).toHaveLength(24);
    await admin.get(`${last.path}/next-schedules?endsOn=2141-12-31`).expect(422);
  });

  it('works out a rule for nights that were made by hand, and none for a cup', async () => {
    const club = await server.club();
    const last = await club.season(undefined, year('2141'));
    for (const date of ['2141-01-15', '2141-02-15', '2141-03-15']) {
      await club.tournament({ date, seasonId: last.id });
      await club.tournament({ date, seasonId: last.id, name: 'Cup', trophy: 'Cup' });
    }
    expect(await carried(last)).toMatchObject([
      { schedule: { name: 'Club night', rrule: 'FREQ=MONTHLY;BYMONTHDAY=15' }, stoppedOn: null },
    ]);
  });

  it('works out the rules that release 0.1.0 did not store', async () => {
    const last = await (await server.club()).season(undefined, year('2141'));
    for (const [name, rrule] of [
      ['Club night', monthly.rrule],
      ['Course', 'FREQ=WEEKLY;BYDAY=MO;COUNT=4'],
      ['Twice', 'FREQ=MONTHLY;BYMONTH=3,8;BYDAY=1SA'],
    ])
      await server.admin.make(`${last.path}/schedule`, { ...monthly, name, rrule });
    await server.sql('UPDATE tournaments SET recurrence = NULL WHERE season_id = $1', [last.id]);
    expect((await carried(last)).toSorted((a, b) => a.name.localeCompare(b.name))).toMatchObject([
      { schedule: monthly, isInferred: true, stoppedOn: null },
      { name: 'Course', stoppedOn: '2141-01-23' },
      { name: 'Twice', schedule: null, repeats: null },
    ]);
  });
});
