import { randomUUID } from 'node:crypto';
import { record } from '../../src/features/clubs/writes/club-writes';
import { Database } from '../../src/platform/database/database';
import { PASSWORD, totals } from '../support/club';
import { onPostgres } from '../support/own-postgres';
import { useServer } from '../support/server';

const server = useServer();
const DAY_MS = 24 * 60 * 60_000;
const dayIn = (days) => new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10);

/** One link of each of a club's kinds, and a way to ask which of them still work. */
async function linksBy(maker, club, table = 1) {
  const night = await club.tournament();
  const tokenOf = async (path, body?) => (await maker.make(path, body)).token;
  const invitation = await tokenOf(`${club.path}/invitations`, { role: 'secretary' });
  const view = await tokenOf(`${club.path}/view-link`);
  const tableLink = await tokenOf(`${night.path}/tables/${table}/link`);
  const helper = await tokenOf(`${night.path}/helper-codes`, { name: 'Noi' });
  const signUp = await tokenOf(`${night.path}/sign-up-link`);
  const calendar = await tokenOf(`${club.path}/calendar-link`);
  return async () => {
    const newcomer = { name: 'New', email: `${randomUUID()}@example.test`, password: PASSWORD };
    const answers = {
      invitation: await server.anyone.post('/invitations/accept', {
        token: invitation,
        ...newcomer,
      }),
      view: await maker.as(view).get(club.path),
      table: await maker.as(tableLink).get(night.path),
      helper: await maker.as(helper).get(night.path),
      signUp: await maker.as(signUp).get(night.path),
      calendar: await server.anyone.get(`/calendars/${calendar}.ics`),
    };
    return Object.keys(answers).filter((kind) => answers[kind].ok);
  };
}

const ALL = ['invitation', 'view', 'table', 'helper', 'signUp', 'calendar'];
const ONE_OF_EACH = {
  invitations: 1,
  viewLinks: 1,
  tableLinks: 1,
  helperCodes: 1,
  signUpLinks: 1,
  calendarLinks: 1,
};

describe("a secretary's links", () => {
  it.each([
    ['are removed', (path) => server.admin.delete(path).expect(204), []],
    ['leave', (path, own) => own.delete(path.replace(own.id, 'me')).expect(204), []],
    ['become a scorer', (path) => server.admin.patch(path, { role: 'scorer' }), ['calendar']],
  ])('end when they %s', async (_, loseRole, left) => {
    const club = await server.club(2);
    const secretary = await club.join('secretary');
    const working = await linksBy(secretary, club);
    const path = `${club.path}/members/${secretary.id}`;
    expect(await server.admin.read(`${path}/links`)).toEqual({ ...ONE_OF_EACH, resetLinks: 0 });
    await loseRole(path, secretary);
    expect(await working()).toEqual(left);
  });

  it('include the codes on the pads that they printed', async () => {
    const club = await server.club(8);
    const secretary = await club.join('secretary');
    const night = await club.tournament();
    await secretary.make(`${night.path}/pads.pdf`);
    const path = `${club.path}/members/${secretary.id}`;
    expect((await server.admin.read(`${path}/links`)).tableLinks).toBe(2);
    await server.admin.delete(path).expect(204);
    await server.admin.get(`${night.path}/tables/2/link`).expect(404);
  });

  it("take along neither another's, nor their own in another club", async () => {
    const [club, other] = [await server.club(2), await server.club(2)];
    const secretary = await club.join('secretary');
    const { token } = await server.admin.make(`${other.path}/invitations`, { role: 'secretary' });
    const { name, email, password } = secretary;
    await server.anyone.make('/invitations/accept', { token, name, email, password });
    const [founders, elsewhere] = [
      await linksBy(server.admin, club),
      await linksBy(secretary, other),
    ];
    await server.admin.delete(`${club.path}/members/${secretary.id}`).expect(204);
    expect([await founders(), await elsewhere()]).toEqual([ALL, ALL]);
  });
});

describe("an administrator's links", () => {
  it.each([
    ['role', (path) => server.admin.patch(path, { isAdmin: false }).expect(200)],
    ['account', (path) => server.admin.delete(path).expect(204)],
  ])('end with the %s', async (_, end) => {
    const club = await server.club(2);
    const [deputy, member] = [await club.join('secretary'), await club.join('member')];
    const path = `/accounts/${deputy.id}`;
    await server.admin.patch(path, { isAdmin: true }).expect(200);
    const working = await linksBy(deputy, club);
    const { token } = await deputy.make(`/accounts/${member.id}/reset-link`);
    await deputy.delete(`${club.path}/members/me`).expect(204);
    expect(await server.admin.read(`${path}/links`)).toEqual({ ...ONE_OF_EACH, resetLinks: 1 });

    await end(path);
    expect(await working()).toEqual([]);
    await server.anyone.post('/password-resets', { token, password: PASSWORD }).expect(401);
  });
});

describe("a table's link", () => {
  const daysLeft = async (night) => {
    const { expiresAt } = await server.admin.read(`${night.path}/tables/1/link`);
    return Math.ceil((Date.parse(expiresAt) - Date.now()) / DAY_MS);
  };

  it.each([
    ['its making, on a night that is past', { date: dayIn(-100) }, 30],
    ['a coming night', { date: dayIn(500) }, 531],
    ['the last of several days', { date: dayIn(10), endsOn: dayIn(12) }, 43],
  ])('ends a month after %s, printed or not', async (_, days, expected) => {
    const club = await server.club(2);
    const [linked, printed] = [await club.tournament(days), await club.tournament(days)];
    await linked.link();
    await server.admin.make(`${printed.path}/pads.pdf`);
    expect([await daysLeft(linked), await daysLeft(printed)]).toEqual([expected, expected]);
  });

  it('follows its night to another day, until that is closed', async () => {
    const night = await (await server.club(2)).tournament({ date: dayIn(10) });
    await night.link();
    const moveTo = (days) => server.admin.patch(night.path, { date: dayIn(days) }).expect(200);
    await moveTo(90);
    expect(await daysLeft(night)).toBe(121);
    await moveTo(-90);
    expect(await daysLeft(night)).toBe(30);
    await server.admin.make(`${night.path}/close`, { force: true });
    await moveTo(90);
    expect(await daysLeft(night)).toBe(7);
  });
});

const WAITING = `SELECT FROM pg_stat_activity
  WHERE datname = current_database() AND wait_event_type = 'Lock'`;

onPostgres("a write to an administrator's link, just as their role ends", () => {
  const ENDS = {
    demoted: (path) => server.admin.patch(path, { isAdmin: false }),
    deleted: (path) => server.admin.delete(path),
  };
  const newcomer = () => ({ name: 'New', email: `${randomUUID()}@a.test`, password: PASSWORD });
  const WRITES = {
    'a new view link': ({ club }) => server.admin.post(`${club.path}/view-link`),
    'a new table link': ({ night }) => server.admin.post(`${night.path}/tables/1/link`),
    'a new calendar address': ({ club, deputy }) => deputy.post(`${club.path}/calendar-link`),
    'an accepted invitation': ({ token }) =>
      server.anyone.post('/invitations/accept', { token, ...newcomer() }),
  };

  async function clubWithLinks() {
    const club = await server.club(2);
    const night = await club.tournament();
    const deputy = await club.join('member');
    await server.admin.patch(`/accounts/${deputy.id}`, { isAdmin: true }).expect(200);
    await deputy.delete(`${club.path}/members/me`).expect(204);
    await deputy.make(`${club.path}/view-link`);
    await deputy.make(`${night.path}/tables/1/link`);
    await deputy.make(`${club.path}/calendar-link`);
    const { token } = await deputy.make(`${club.path}/invitations`, { role: 'member' });
    return { club, night, deputy, token };
  }

  /** Holds the club's links until each request in turn is waiting, and then lets all go. */
  async function race(club, requests) {
    const answers = [];
    await server.app.get(Database).transaction(async (db) => {
      const ofClub = 'club_id = (SELECT id FROM clubs WHERE slug = $1)';
      await db.query(`SELECT FROM credentials WHERE ${ofClub} FOR UPDATE`, [club.slug]);
      for (const request of requests) {
        answers.push(request.then(({ ok, body }) => (ok ? 'done' : body.code)));
        while ((await server.sql(WAITING)).length < answers.length);
      }
    });
    return Promise.all(answers);
  }

  describe.each(Object.keys(ENDS))('where they are %s', (end) => {
    it.each(Object.keys(WRITES))('is no deadlock for %s', async (write) => {
      const story = await clubWithLinks();
      const ending = ENDS[end](`/accounts/${story.deputy.id}`);
      expect(await race(story.club, [WRITES[write](story), ending])).toEqual(['done', 'done']);
      const left = 'SELECT FROM credentials WHERE $1 = ANY(issued_by)';
      expect(await server.sql(left, [story.deputy.id])).toEqual([]);
    });

    it.each(['view-link', 'calendar-link'])(
      'makes no %s for them that comes second',
      async (link) => {
        const { club, deputy } = await clubWithLinks();
        const requests = [ENDS[end](`/accounts/${deputy.id}`), deputy.post(`${club.path}/${link}`)];
        expect(await race(club, requests)).toEqual(['done', 'forbidden']);
      },
    );
  });
});

onPostgres("a write that has waited for its club's lock", () => {
  /** The write has passed the guard by the time that `meanwhile` is committed. */
  async function statusAfter(club, write, meanwhile) {
    let answer;
    await server.app.get(Database).transaction(async (db) => {
      const [{ id }] = await db.query('SELECT id FROM clubs WHERE slug = $1', [club.slug]);
      await record(
        db,
        id,
        { accountId: null, name: 'Another desk' },
        { action: 'link.revoked', link: 'view' },
      );
      answer = write.then(({ status }) => status);
      while ((await server.sql(WAITING)).length === 0);
      await db.query(...meanwhile);
    });
    return answer;
  }

  it.each([
    ['its night has left the club', 'UPDATE tournaments SET club_id = NULL WHERE id = $1', 404],
    ['its link has ended', 'DELETE FROM credentials WHERE tournament_id = $1', 401],
    [
      'its link only reads',
      'UPDATE credentials SET read_only = true WHERE tournament_id = $1',
      403,
    ],
    ['only a name has changed', `UPDATE tournaments SET name = 'Cup' WHERE id = $1`, 201],
  ])('is judged again, where %s', async (_, statement, status) => {
    const club = await server.club(2);
    const night = await club.tournament();
    const write = (await night.link()).put(night.pad(), totals(club.ids, [90, 80]));
    expect(await statusAfter(club, write, [statement, [night.id]])).toBe(status);
  });

  it('deletes no part of a club once its caller is no administrator', async () => {
    const club = await server.club(2);
    const deputy = await club.join('secretary');
    await server.admin.patch(`/accounts/${deputy.id}`, { isAdmin: true }).expect(200);
    const write = deputy.delete(`${club.path}?force=true`);
    const demote = 'UPDATE accounts SET is_admin = false WHERE id = $1';
    expect(await statusAfter(club, write, [demote, [deputy.id]])).toBe(403);
    expect((await server.admin.read(`${club.path}/players`)).items).toHaveLength(2);
  });

  it('is refused where its role has been lowered', async () => {
    const club = await server.club();
    const secretary = await club.join('secretary');
    const write = secretary.post(`${club.path}/invitations`, { role: 'secretary' });
    const lower = `UPDATE memberships SET role = 'member' WHERE account_id = $1`;
    expect(await statusAfter(club, write, [lower, [secretary.id]])).toBe(403);
  });
});
