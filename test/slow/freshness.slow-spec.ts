import { setTimeout as sleep } from 'node:timers/promises';
import { range } from 'es-toolkit';
import supertest from 'supertest';
import { Database } from '../../src/platform/database/database';
import { totals } from '../support/club';
import { useServer } from '../support/server';

const server = useServer();

/** A night whose standings have been read once, and so are cached. */
async function cachedNight(fields?) {
  const club = await server.club(['Ann'], fields);
  const night = await club.played([[100]]);
  const path = `${night.path}/standings`;
  await server.admin.get(path).expect(200);
  return { club, path };
}

const statusesOf = async (clients, path) =>
  (await Promise.all(clients.map((client) => client.get(path)))).map(({ status }) => status);

/** While the guard's query is blocked, the second group is sure to wait for one and the same query. */
async function twiceWhileBlocked(ask) {
  const asked = [];
  await server.app.get(Database).transaction(async (db) => {
    await db.query('LOCK TABLE credentials');
    while (asked.length < 2) {
      asked.push(ask());
      await sleep(200);
    }
  });
  return Promise.all(asked);
}

describe('a cached answer', () => {
  it('goes only to those who may read it, when all ask at once', async () => {
    const { club, path } = await cachedNight();
    const member = await club.join('member');
    const stranger = await (await server.club()).join('secretary');
    const crowd = [member, stranger, server.anyone, server.admin.as('forged'), server.admin];
    const verdicts = [200, 404, 401, 401, 200];
    expect(await twiceWhileBlocked(() => statusesOf(crowd, path))).toEqual([verdicts, verdicts]);
  });

  it('is given only for a bearer token in the Authorization header', async () => {
    const { path } = await cachedNight();
    const { token } = server.admin;
    const read = (query = '') => supertest(server.url).get(`/api/v1${path}${query}`);
    await read().set('Authorization', `bearer ${token}`).expect(200);
    await read(`?access_token=${token}`).expect(401);
    for (const header of [token, `Basic ${token}`, `Bearer ${token} more`, 'Bearer'])
      await read().set('Authorization', header).expect(401);
  });

  it('is refused from the moment that a link is replaced, or a club is closed to the public', async () => {
    const { club, path } = await cachedNight({ visibility: 'public' });
    const link = server.admin.as((await server.admin.make(`${club.path}/view-link`)).token);
    expect(await statusesOf([link, server.anyone], path)).toEqual([200, 200]);
    await server.admin.make(`${club.path}/view-link`);
    expect(await statusesOf([link, server.anyone], path)).toEqual([401, 200]);
    await server.admin.patch(club.path, { visibility: 'members' }).expect(200);
    expect(await statusesOf([link, server.anyone], path)).toEqual([401, 401]);
  });

  it('is refused once a credential expires, though nothing has been written since', async () => {
    const { club, path } = await cachedNight();
    const member = await club.join('member');
    await member.get(path).expect(200);
    await server.sql(`UPDATE credentials SET expires_at = now() + '1 s' WHERE account_id = $1`, [
      member.id,
    ]);
    await member.get(path).expect(200);
    await sleep(1100);
    await member.get(path).expect(401);
  });

  it('shows each acknowledged write, while a crowd keeps reading', async () => {
    const club = await server.club(20);
    const night = await club.tournament();
    let isOver = false;
    const crowd = range(8).map(async () => {
      while (!isOver) await night.standings();
    });
    const seen = [];
    for (const [index, id] of club.ids.entries()) {
      await server.admin.put(night.pad(1, index + 1), totals([id], [100])).expect(201);
      seen.push((await night.standings()).length);
    }
    isOver = true;
    await Promise.all(crowd);
    expect(seen).toEqual(range(1, 21));
  });

  it("is not given to another club that takes a deleted one's slug", async () => {
    const first = await server.club(['Ann']);
    await first.played([[160]]);
    expect((await server.admin.read(`${first.path}/wall`)).high).toMatchObject([{ name: 'Ann' }]);
    await server.admin.delete(`${first.path}?force=true`).expect(204);

    const second = await server.club(['Bo'], { slug: first.slug });
    await second.played([[160]]);
    expect((await server.admin.read(`${first.path}/wall`)).high).toMatchObject([{ name: 'Bo' }]);
  });

  it('has the security headers, as an answer to GET, to HEAD and as 304', async () => {
    const { path } = await cachedNight({ visibility: 'public' });
    const [http, address] = [supertest(server.url), `/api/v1${path}`];
    const whole = await http.get(address).expect(200);
    const head = await http.head(address).expect(200);
    const unchanged = await http.get(address).set('If-None-Match', whole.headers.etag).expect(304);
    for (const { headers } of [whole, head, unchanged]) {
      expect(headers).toMatchObject({
        'x-content-type-options': 'nosniff',
        'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
        'cache-control': 'private, no-cache',
        etag: whole.headers.etag,
      });
    }
  });
});

describe('a read that a room shares', () => {
  it('shows each acknowledged write, while a crowd keeps reading', async () => {
    const club = await server.club(10);
    const night = await club.tournament();
    const tablesIn = async () => [
      (await server.admin.read(`${night.path}/pads`)).items.length,
      (await server.admin.read(`${night.path}/progress`)).games[0].tables.length,
    ];
    let isOver = false;
    const crowd = range(8).map(async () => {
      while (!isOver) await tablesIn();
    });
    const seen = [];
    for (const [index, id] of club.ids.entries()) {
      await server.admin.put(night.pad(1, index + 1), totals([id], [100])).expect(201);
      seen.push(await tablesIn());
    }
    isOver = true;
    await Promise.all(crowd);
    expect(seen).toEqual(range(1, 11).map((count) => [count, count]));
  });

  it('is shared only by readers of one role', async () => {
    const club = await server.club(['Ann'], { visibility: 'public' });
    const night = await club.tournament();
    await server.admin.put(night.pad(), { ...totals(club.ids, [100]), scorer: 'Bo' }).expect(201);
    const scorersSeen = () =>
      Promise.all(
        [server.admin, server.anyone].map(
          async (reader) => (await reader.read(`${night.path}/pads`)).items[0].scorer,
        ),
      );
    expect(await twiceWhileBlocked(scorersSeen)).toEqual([
      ['Bo', null],
      ['Bo', null],
    ]);
  });
});
