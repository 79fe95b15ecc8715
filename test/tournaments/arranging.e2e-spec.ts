import supertest from 'supertest';
import { columns, totals } from '../support/club';
import { csv, importingClub } from '../support/importing';
import { readPdf } from '../support/paper';
import { useServer } from '../support/server';

const server = useServer({ PUBLIC_URL: 'https://balut.example' });

const BAR = { startsAt: '19:30', venue: 'Upper Bar', notes: 'Bring dice.', capacity: 24 };
const edit = async (night, fields) =>
  (await server.admin.patch(`/tournaments/${night.id}`, fields).expect(200)).body;
const logOf = async (club) => (await server.admin.read(`${club.path}/log`)).items;

describe('moving and cancelling', () => {
  it('remembers the first day until the night is moved back, and logs each act', async () => {
    const club = await server.club();
    const night = await club.tournament({ date: '2140-03-03' });
    expect((await edit(night, { date: '2140-03-10' })).movedFrom).toBe('2140-03-03');
    expect((await edit(night, { date: '2140-03-17' })).movedFrom).toBe('2140-03-03');
    expect((await edit(night, { date: '2140-03-03' })).movedFrom).toBeNull();
    expect((await edit(night, { date: '2140-03-04', movedFrom: null })).movedFrom).toBeNull();
    await edit(night, { cancelled: true });
    await edit(night, { cancelled: false });
    expect((await logOf(club)).slice(0, 3).map(({ summary }) => summary)).toEqual([
      'Put Club night back on, for 4 March 2140.',
      'Cancelled Club night, of 4 March 2140.',
      'Moved Club night from 3 March 2140 to 4 March 2140.',
    ]);
  });

  it('takes no play at a cancelled night, and has its seats and links again afterwards', async () => {
    const club = await server.club(4);
    const night = await club.tournament({ date: '2140-03-03' });
    await server.admin.make(`${night.path}/draw`, {});
    const table = await night.link();
    const pad = totals(club.ids, [100, 90, 80, 70]);
    await edit(night, { cancelled: true });
    const refused = [
      () => server.admin.post(`${night.path}/entries`, { entries: [{ playerId: club.ids[0] }] }),
      () => server.admin.post(`${night.path}/draw`, {}),
      () => server.admin.post(`${night.path}/close`, { force: true }),
      () => server.admin.post(`${night.path}/helper-codes`, { name: 'Noi' }),
      () => server.admin.post(`${night.path}/tables/1/link`),
      () => table.put(night.pad(), pad),
    ];
    for (const send of refused) expect((await send().expect(409)).body.code).toBe('cancelled');
    const textOf = async (file) => (await readPdf(server.admin.get(`${night.path}/${file}`))).text;
    expect(await textOf('seating.pdf')).toContain('3March2140·Cancelled');
    expect(await textOf('standings.pdf')).toContain('Thisnightiscancelled');

    await edit(night, { cancelled: false });
    await table.put(night.pad(), pad).expect(201);
    const cancel = async () =>
      (await server.admin.patch(night.path, { cancelled: true }).expect(409)).body.code;
    expect(await cancel()).toBe('has-results');
    await server.admin.make(`${night.path}/close`, {});
    expect(await cancel()).toBe('closed');
  });

  it('never gives a cancelled night as the next, and orders a day by time', async () => {
    const club = await server.club(1, { visibility: 'public' });
    const played = await club.played([[100]]);
    const off = await club.tournament({ name: 'Off', date: '2140-03-03' });
    await club.tournament({ ...BAR, name: 'Late', date: '2140-03-10' });
    await club.tournament({ ...BAR, name: 'Early', date: '2140-03-10', startsAt: '14:00' });
    const home = () => server.anyone.read(`${club.path}/home`);
    expect((await home()).next.name).toBe('Off');
    await edit(off, { cancelled: true });

    expect(await home()).toMatchObject({ next: { name: 'Early' }, cancelled: [{ name: 'Off' }] });
    const { nights } = await server.anyone.read(`${club.path}/nights`);
    expect(columns(nights.slice(0, 3), 'name', 'cancelled')).toEqual([
      ['Late', false],
      ['Early', false],
      ['Off', true],
    ]);
    expect((await server.anyone.get(`${played.path}/summary.txt`)).text).toContain(
      'Next: Early, Thursday 10 March 2140, 14:00\n📍 Upper Bar',
    );
    expect((await supertest(server.url).get(off.path).accept('html')).text).toContain(
      'Cancelled: Off, Thursday 3 March 2140',
    );
  });

  it('imports beside a cancelled night, says so, and knows the file again', async () => {
    const club = await importingClub(server, ['Ann']);
    const night = await club.tournament();
    await edit(night, { cancelled: true });
    const file = csv('Date,Tournament,Player,G1', '2026-03-05,Club night,Ann,90');
    const { text } = await club.results(file).expect(200);
    expect(text).toContain('Club night of 5 March 2026 is cancelled');
    await club.results(file).expect(200);
    expect(await night.standings()).toEqual([]);
    expect(await club.shield()).toEqual({ Ann: 90 });
  });
});

describe('a schedule', () => {
  async function scheduled() {
    const club = await server.club(3);
    const season = await club.season(undefined, { startsOn: '2140-01-01', endsOn: '2140-06-30' });
    const path = `${season.path}/schedule`;
    const rule = { name: 'Club night', ruleSet: 'stc', games: 4, rrule: 'FREQ=MONTHLY;BYDAY=1TH' };
    const add = () => server.admin.make(path, { ...rule, ...BAR });
    const change = async (fields) =>
      (await server.admin.patch(`${path}?name=Club night`, fields).expect(200)).body.nights;
    const stored = async (...fields) =>
      columns((await server.admin.read(`${club.path}/tournaments`)).items, ...fields);
    return { club, path, add, change, stored, nights: (await add()).items };
  }

  it('changes what its nights share, and leaves what was typed on one', async () => {
    const { club, path, nights, change, stored } = await scheduled();
    await edit(nights[0], { venue: 'The Boathouse', notes: 'Fancy dress.' });
    const signUps = club.ids.map((playerId) => ({ playerId }));
    await server.admin.make(`/tournaments/${nights[1].id}/sign-ups`, { signUps });
    expect((await server.admin.read(path)).items).toMatchObject([BAR]);

    const [own, usual] = await change({ venue: 'Terrace', notes: null, startsAt: '20:00' });
    expect(own).toMatchObject({
      keepsOwn: true,
      tournament: { venue: 'The Boathouse', notes: 'Fancy dress.', startsAt: '20:00' },
    });
    expect(usual).toMatchObject({
      keepsOwn: false,
      signUps: 3,
      tournament: { venue: 'Terrace', notes: null, capacity: 24 },
    });
    await change({ venue: 'Garden', startsOn: '2140-05-01' });
    await change({ venue: 'Roof', startsOn: '2140-05-01' });
    expect((await stored('venue')).join()).toBe('The Boathouse,Terrace,Terrace,Terrace,Roof,Roof');
  });

  it('gives a drawn night the new venue but not the new games, and a played one neither', async () => {
    const { club, nights, change, stored } = await scheduled();
    const [closed, drawn] = nights.map(({ id }) => `/tournaments/${id}`);
    await server.admin.make(`${closed}/close`, {});
    const entries = club.ids.map((playerId) => ({ playerId }));
    await server.admin.make(`${drawn}/entries`, { entries });
    await server.admin.make(`${drawn}/draw`, {});
    await change({ venue: 'Terrace', games: 2 });
    expect((await stored('venue', 'games')).slice(0, 3)).toEqual([
      ['Upper Bar', 4],
      ['Terrace', 4],
      ['Terrace', 2],
    ]);
  });

  it('keeps beside new days a night that was moved, or has people or notes of its own', async () => {
    const { club, nights, change, stored } = await scheduled();
    const ann = [{ playerId: club.ids[0] }];
    await edit(nights[0], { date: '2140-01-09', movedFrom: null });
    await edit(nights[1], { notes: 'Fancy dress.' });
    await server.admin.make(`/tournaments/${nights[2].id}/sign-ups`, { signUps: ann });
    await server.admin.make(`/tournaments/${nights[3].id}/entries`, { entries: ann });
    const ids = nights.map(({ id }) => id);

    const changed = await change({ rrule: 'FREQ=MONTHLY;BYDAY=3FR' });
    const staying = changed.filter(({ keepsDay }) => keepsDay);
    expect(staying.map(({ tournament }) => tournament.id)).toEqual(ids.slice(0, 4));
    const storedIds = (await stored('id')).flat();
    expect(storedIds.filter((id) => ids.includes(id))).toEqual(ids.slice(0, 4));
    expect(storedIds).toHaveLength(10);
  });

  it('neither brings back nor doubles a night that was moved or cancelled', async () => {
    const { nights, add, change, stored } = await scheduled();
    await edit(nights[0], { date: '2140-02-02' });
    await edit(nights[2], { cancelled: true });
    await edit(nights[5], { date: '2140-07-02', seasonId: null });
    const before = await stored('date', 'cancelled', 'venue');
    expect((await add()).added).toBe(0);
    await change({ rrule: 'FREQ=MONTHLY;BYDAY=2FR', startsOn: '2140-02-01' });
    await change({ rrule: 'FREQ=MONTHLY;BYDAY=1TH', startsOn: '2140-02-01' });
    expect(await stored('date', 'cancelled', 'venue')).toEqual(before);
  });
});

describe('the calendar', () => {
  const linesOf = async (club, client = server.admin) =>
    (await client.get(`${club.path}/calendar.ics`).buffer().expect(200)).text
      .replaceAll('\r\n ', '')
      .split('\r\n');

  it.each([
    ['in winter', '2027-03-27', null, '19:30', '20270327T183000Z', '20270327T213000Z'],
    ['in summer', '2027-03-28', null, '19:30', '20270328T173000Z', '20270328T203000Z'],
    ['in a skipped hour', '2027-03-28', null, '02:30', '20270328T013000Z', '20270328T043000Z'],
    ['in a repeated hour', '2027-10-31', null, '02:30', '20271031T003000Z', '20271031T033000Z'],
    ['over a change', '2027-10-29', '2027-10-31', '10:00', '20271029T080000Z', '20271031T230000Z'],
  ])('has the right instants %s', async (_, date, endsOn, startsAt, start, end) => {
    const club = await server.club(0, { timeZone: 'Europe/Copenhagen' });
    await club.tournament({ date, endsOn, startsAt });
    expect(await linesOf(club)).toEqual(
      expect.arrayContaining([`DTSTART:${start}`, `DTEND:${end}`]),
    );
  });

  it('keeps the notes from the public, and the venue as text', async () => {
    const club = await server.club(0, { visibility: 'public' });
    const night = await club.tournament({
      venue: 'Bar; 1, High St',
      notes: 'Code 4711\nEND:VEVENT',
    });
    expect(await linesOf(club)).toContainEqual(
      expect.stringContaining('DESCRIPTION:Code 4711\\nEND:VEVENT\\n'),
    );
    const publicly = await linesOf(club, server.anyone);
    expect(publicly).toContain('LOCATION:Bar\\; 1\\, High St');
    expect(JSON.stringify([publicly, await server.anyone.read(night.path)])).not.toContain('4711');
  });

  it('folds long notes into lines of 75 bytes, and never within a character', async () => {
    const club = await server.club();
    const notes = 'Bring dice 🎲 ลูกเต๋า på Ærø. '.repeat(50).trim();
    await club.tournament({ notes });
    const { text } = await server.admin.get(`${club.path}/calendar.ics`).buffer().expect(200);
    expect(Math.max(...text.split('\r\n').map((line) => Buffer.byteLength(line)))).toBe(75);
    expect(await linesOf(club)).toContainEqual(expect.stringContaining(`DESCRIPTION:${notes}\\n`));
  });

  it('raises the sequence of the same event, whichever way it changes', async () => {
    const club = await server.club();
    const schedule = `${(await club.season()).path}/schedule`;
    const rule = { ...BAR, name: 'Cup', ruleSet: 'stc', games: 1, rrule: 'FREQ=YEARLY' };
    const [night] = (await server.admin.make(schedule, rule)).items;
    const sequence = async () => Number(/SEQUENCE:(\d+)/.exec((await linesOf(club)).join())[1]);
    for (const [path, fields, line] of [
      [`${schedule}?name=Cup`, { startsAt: '20:00' }, 'DTSTART:20260101T130000Z'],
      [club.path, { timeZone: 'Asia/Singapore' }, 'DTSTART:20260101T120000Z'],
      [`/tournaments/${night.id}`, { cancelled: true }, 'STATUS:CANCELLED'],
      [`/tournaments/${night.id}`, { cancelled: false }, 'STATUS:CONFIRMED'],
    ]) {
      const before = await sequence();
      await server.admin.patch(path, fields).expect(200);
      expect(await sequence()).toBeGreaterThan(before);
      expect(await linesOf(club)).toEqual(expect.arrayContaining([line, `UID:${night.id}`]));
    }
  });
});

it('announces a night with one link, and says when it is moved or cancelled', async () => {
  const club = await server.club();
  const night = await club.tournament({ ...BAR, date: '2140-03-03' });
  const terms = { currency: 'THB', memberFee: 20000, guestFee: 30000, prizes: [] };
  await server.admin.put(`${club.path}/cash-terms`, terms).expect(200);
  const announce = () => server.admin.make(`${night.path}/announcement`);
  const { text, signUpUrl } = await announce();
  expect((await server.admin.make(`${night.path}/sign-up-link`)).url).toBe(signUpUrl);
  expect(text.split('\n')).toEqual([
    '🎲 Test Club',
    'Club night',
    '📅 Thursday 3 March 2140, 19:30',
    '📍 Upper Bar',
    '👥 24 places',
    '💰 Fee: THB 200.00, guests THB 300.00',
    '',
    'Bring dice.',
    '',
    `✍️ Sign up here, with no account: ${signUpUrl}`,
  ]);
  await edit(night, { date: '2140-03-04' });
  expect(await announce()).toEqual({
    text: expect.stringContaining('Moved from Thursday 3 March 2140\n📅 Friday 4 March 2140'),
    signUpUrl,
  });
  await edit(night, { cancelled: true });
  expect(await announce()).toEqual({
    text: '🎲 Test Club\n❌ Cancelled: Club night, Friday 4 March 2140',
    signUpUrl: null,
  });
  await edit(night, { date: '2020-03-04', cancelled: false });
  await server.admin.post(`${night.path}/announcement`).expect(409);
});

it('anonymises a name in venues and notes, and spares a venue that is only called so', async () => {
  const club = await server.club(['Victoria']);
  const home = await club.tournament();
  await edit(home, { venue: "Victoria's house", notes: 'Ring Victoria\nat the gate.' });
  const hall = await club.tournament({ venue: 'Victoria Hall' });
  const player = `/players/${club.ids[0]}`;
  expect((await server.admin.read(`${player}/mentions`)).renamedByDefault).toContain(
    "Victoria's house",
  );
  await server.admin.make(`${player}/anonymise`, { rename: ["Victoria's house"] });

  expect(await server.admin.read(home.path)).toMatchObject({
    venue: "Anonymous 1's house",
    notes: 'Ring Anonymous 1\nat the gate.',
  });
  expect((await server.admin.read(hall.path)).venue).toBe('Victoria Hall');
  const log = JSON.stringify(await logOf(club));
  expect(log).toContain("Anonymous 1's house");
  expect(log).not.toContain('Victoria');
});
