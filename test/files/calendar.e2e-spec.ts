import supertest from 'supertest';
import { totals } from '../support/club';
import { useServer } from '../support/server';

const server = useServer();

describe('a schedule', () => {
  async function aSeason() {
    const season = await (await server.club()).season();
    const night = { name: 'Club night', ruleSet: 'stc', games: 6 };
    return (rrule, more = {}) =>
      server.admin.post(`${season.path}/schedule`, { ...night, rrule, ...more });
  }
  const dates = ({ body }) => body.items.map(({ date }) => date);

  it('fills the season to its last day, and adds nothing when asked again', async () => {
    const schedule = await aSeason();
    const first = await schedule('FREQ=MONTHLY;BYDAY=-1TH').expect(201);
    expect([dates(first)[0], dates(first).at(-1), first.body.added]).toEqual([
      '2026-01-29',
      '2026-12-31',
      12,
    ]);
    expect((await schedule('RRULE:freq=monthly;byday=-1th')).body).toEqual({
      ...first.body,
      added: 0,
      nights: first.body.nights.map((night) => {
        return { ...night, outcome: 'kept', before: night.tournament };
      }),
    });
  });

  it('knows a night again that has been renamed and moved', async () => {
    const schedule = await aSeason();
    const [night] = (await schedule('FREQ=MONTHLY')).body.items;
    await server.admin
      .patch(`/tournaments/${night.id}`, { name: 'New Year', date: '2026-01-02' })
      .expect(200);
    expect((await schedule('FREQ=MONTHLY')).body.added).toBe(0);
  });

  it('counts a fortnight from the day that is given', async () => {
    const rule = 'FREQ=WEEKLY;INTERVAL=2;UNTIL=20260211T235959Z';
    const answer = await (await aSeason())(rule, { startsOn: '2026-01-14' });
    expect(dates(answer)).toEqual(['2026-01-14', '2026-01-28', '2026-02-11']);
  });

  it.each([
    'FREQ=HOURLY',
    'FREQ=DAILY;BYHOUR=1,2',
    'FREQ=WEEKLY;BYDYA=TH',
    'FREQ=MONTHLY;BYMONTH=13',
    'FREQ=WEEKLY;BYDAY=XX',
    'FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30',
    'every Thursday',
  ])('refuses %s', async (rrule) => (await aSeason())(rrule).expect(422));
});

describe('the calendar feed', () => {
  it('has each tournament on its days, with its name as text', async () => {
    const club = await server.club();
    await club.tournament({
      name: 'Interport; day 1, END:VEVENT',
      date: '2026-10-02',
      endsOn: '2026-10-04',
    });
    const { url } = await server.admin.make(`${club.path}/calendar-link`);
    const { text, type } = await supertest(url).get('').expect(200);
    expect(type).toBe('text/calendar');
    expect(text.split('\r\n')).toEqual(
      expect.arrayContaining([
        'DTSTART;VALUE=DATE:20261002',
        'DTEND;VALUE=DATE:20261005',
        'SUMMARY:Interport\\; day 1\\, END:VEVENT',
      ]),
    );
  });

  async function feedOf(club) {
    const { url } = await server.admin.make(`${club.path}/calendar-link`);
    return async () => (await supertest(url).get('').expect(200)).text;
  }

  it("raises a night's sequence when it moves or its rules are renamed, and not for a pad", async () => {
    const club = await server.club(1);
    const rules = await server.admin.make(`${club.path}/rule-sets`, {
      name: 'Ours',
      basedOn: 'stc',
    });
    const night = await club.tournament({ date: '2026-10-02', ruleSet: rules.id });
    await club.tournament({ date: '2026-11-06' });
    const read = await feedOf(club);
    const sequences = async () => (await read()).match(/(?<=^SEQUENCE:)\d+/gm).map(Number);
    expect(await sequences()).toEqual([0, 0]);
    await server.admin.patch(night.path, { date: '2026-10-09' }).expect(200);
    expect(await sequences()).toEqual([1, 0]);
    await server.admin.patch(`/rule-sets/${rules.id}`, { name: 'House rules' }).expect(200);
    expect((await sequences())[0]).toBe(2);

    const before = await read();
    await server.admin.put(night.pad(), totals(club.ids, [100])).expect(201);
    expect(await read()).toBe(before);
  });

  it('is a whole calendar for a club with no nights, under its escaped name', async () => {
    const text = await (await feedOf(await server.club(0, { name: 'Dice; Pots, \\ Co' })))();
    expect(text).toContain('\r\nNAME:Dice\\; Pots\\, \\\\ Co\r\n');
    expect(text).toMatch(/\r\nBEGIN:VTIMEZONE\r\n.*\r\nEND:VCALENDAR\r\n$/s);
    // A calendar's own properties come before its components.
    expect(text).toMatch(/END:VTIMEZONE\r\nEND:VCALENDAR/);
  });

  it('has a secret that opens nothing else, and that ends when replaced or with the membership', async () => {
    const club = await server.club();
    const member = await club.join('member');
    const first = await member.make(`${club.path}/calendar-link`);
    await member.as(first.token).get(club.path).expect(401);
    await server.anyone.get(`/calendars/${member.token}.ics`).expect(404);
    const second = await member.make(`${club.path}/calendar-link`);
    await supertest(first.url).get('').expect(404);
    await supertest(second.url).get('').expect(200);
    await member.delete(`${club.path}/members/me`).expect(204);
    await supertest(second.url).get('').expect(404);
  });
});
