import { pointersOf } from '../support/client';
import { columns, PASSWORD, totals } from '../support/club';
import { useServer } from '../support/server';

const server = useServer();

describe('a club', () => {
  it('has a slug of its own and a real time zone', async () => {
    const { slug } = await server.club();
    await server.admin.post('/clubs', { slug, name: 'Twin', timeZone: 'UTC' }).expect(409);
    const wrong = { slug: 'Not A Slug', name: ' ', timeZone: 'Asia/Atlantis' };
    const refusal = await server.admin.post('/clubs', wrong).expect(422);
    expect(pointersOf(refusal)).toEqual(['/slug', '/name', '/timeZone']);
  });

  it('is listed to its members, with their role', async () => {
    const club = await server.club();
    const scorer = await club.join('scorer');
    const { items } = await scorer.read('/clubs');
    expect(columns(items, 'slug', 'role')).toEqual([[club.slug, 'scorer']]);
  });

  it('has its founder as a secretary, who can link their own player and remove the other', async () => {
    const club = await server.club(['Founder']);
    const { id } = await server.admin.read('/accounts/me');
    const { items } = await server.admin.read(`${club.path}/members`);
    expect(columns(items, 'accountId', 'role')).toEqual([[id, 'secretary']]);
    await server.admin.patch(`/players/${club.ids[0]}`, { accountId: id }).expect(200);
    expect((await server.admin.read(`${club.path}/players/me`)).name).toBe('Founder');
    const other = await club.join('secretary');
    await server.admin.delete(`${club.path}/members/${other.id}`).expect(204);
  });

  it('goes with its results only when forced', async () => {
    const club = await server.club(2);
    const season = await club.season();
    const night = await club.played([[100], [90]], { seasonId: season.id });
    await server.admin.delete(club.path).expect(409);
    expect(await night.standings()).toHaveLength(2);
    await server.admin.delete(`${club.path}?force=true`).expect(204);
    await server.admin.get(night.path).expect(404);
  });

  it('shows the public names and results, but no more', async () => {
    const mei = { name: 'Mei', email: 'mei@example.test', memberNo: '7' };
    const club = await server.club([mei], { visibility: 'public' });
    const night = await club.tournament();
    await server.admin.put(night.pad(), { ...totals(club.ids, [99]), scorer: 'Al' }).expect(201);

    const { items } = await server.anyone.read(`${club.path}/players`);
    expect(JSON.stringify(items)).not.toMatch(/memberNo|email/);
    expect((await server.anyone.read(night.pad())).scorer).toBeNull();
    await server.anyone.get(`${night.path}/standings`).expect(200);
    await server.anyone.get(`${night.pad()}/revisions`).expect(401);
    await server.admin.patch(club.path, { visibility: 'members' }).expect(200);
    await server.anyone.get(`${night.path}/standings`).expect(401);
  });

  it('logs no edit for a nested value that is sent again as it was', async () => {
    const club = await server.club();
    const shield = { method: 'total', bestOf: 3 };
    const season = await club.season(shield);
    await server.admin.patch(season.path, { shield }).expect(200);
    const { items } = await server.admin.read(`${club.path}/log?limit=1`);
    expect(items[0].action).toBe('season.created');
  });

  it('logs who changed what, the newest first, and nothing for a write that changed nothing', async () => {
    const club = await server.club(['Mei']);
    const secretary = await club.join('secretary', 'Sam');
    for (let again = 0; again < 2; again++) {
      await secretary.patch(`/players/${club.ids[0]}`, { guest: true }).expect(200);
    }
    const log = await secretary.read(`${club.path}/log?limit=2`);
    expect(log.items).toMatchObject([
      {
        by: 'Sam',
        action: 'player.edited',
        players: [{ name: 'Mei' }],
        details: { guest: { from: false, to: true } },
      },
      { by: 'Sam', action: 'member.joined' },
    ]);
    const rest = await secretary.read(`${club.path}/log?cursor=${log.next}`);
    expect(rest.items.map((entry) => entry.version)).toEqual([3, 2, 1]);
  });
});

describe('an invitation', () => {
  const invite = (club, role) => server.admin.make(`${club.path}/invitations`, { role });
  const accept = (token, email, password = PASSWORD) =>
    server.anyone.post('/invitations/accept', { token, name: 'Newcomer', email, password });

  it('carries its token after the #, and is good once, even for two at the same moment', async () => {
    const { token, url } = await invite(await server.club(), 'member');
    expect(url).toBe(`${server.url}/join#${token}`);
    await server.admin.as(token).get('/sessions/current').expect(401);
    const both = await Promise.all(['a', 'b'].map((who) => accept(token, `${who}@example.test`)));
    expect(both.map(({ status }) => status).sort()).toEqual([201, 401]);
  });

  it('ends when it is withdrawn, or after 14 days', async () => {
    const club = await server.club();
    const [withdrawn, old] = [await invite(club, 'member'), await invite(club, 'scorer')];
    await server.admin.delete(`${club.path}/invitations/${withdrawn.id}`).expect(204);
    const { items } = await server.admin.read(`${club.path}/invitations`);
    expect(columns(items, 'id', 'role')).toEqual([[old.id, 'scorer']]);
    await server.sql(
      `UPDATE credentials SET expires_at = expires_at - interval '14 days' WHERE id = $1`,
      [old.id],
    );
    for (const { token } of [withdrawn, old]) await accept(token, 'c@example.test').expect(401);
  });

  it("needs a known email's own password, and is not used up by a wrong one", async () => {
    const { email } = await (await server.club()).join('member', 'Mei');
    const { token } = await invite(await server.club(), 'scorer');
    await accept(token, email, 'a password of my choice').expect(401);
    const mei = server.admin.as((await accept(token, email).expect(201)).body.token);
    expect((await mei.read('/accounts/me')).name).toBe('Mei');
    expect((await mei.read('/clubs')).items).toHaveLength(2);
  });

  it('that names an email is accepted under no other, and is not used up by the try', async () => {
    const club = await server.club();
    const body = { role: 'member', email: 'Ann@example.test' };
    const { token } = await server.admin.make(`${club.path}/invitations`, body);
    const { items } = await server.admin.read(`${club.path}/invitations`);
    expect(columns(items, 'email')).toEqual([['ann@example.test']]);
    expect(pointersOf(await accept(token, 'bo@example.test').expect(422))).toEqual(['/email']);
    await accept(token, 'ANN@example.test').expect(201);
  });

  it("lets an email's owner in, once an administrator has mended the account that took it", async () => {
    const club = await server.club();
    const [taker, other] = [await club.join('member'), await club.join('member')];
    const { token } = await invite(club, 'member');
    await accept(token, taker.email, "the owner's password").expect(401);
    await server.admin.patch(`/accounts/${taker.id}`, { email: other.email }).expect(409);
    await server.admin.patch(`/accounts/${taker.id}`, { email: 'own@example.test' }).expect(200);
    await accept(token, taker.email, "the owner's password").expect(201);
    await server.anyone.make('/sessions', { email: 'own@example.test', password: PASSWORD });
  });

  it('says what it is for, until it is used', async () => {
    const club = await server.club();
    const email = 'previewer@example.test';
    const { token } = await server.admin.make(`${club.path}/invitations`, {
      role: 'scorer',
      email,
    });
    const preview = () => server.anyone.post('/invitations/preview', { token });
    await preview().expect(200, { clubName: 'Test Club', role: 'scorer', email, playerName: null });
    const form = { token, name: 'New', email, password: 'a long password' };
    await server.anyone.make('/invitations/accept', form);
    expect((await preview().expect(401)).body.detail).toContain('used, withdrawn or out of date');
  });

  it('never lowers a role', async () => {
    const club = await server.club();
    const secretary = await club.join('secretary');
    await accept((await invite(club, 'member')).token, secretary.email).expect(201);
    expect((await secretary.read(club.path)).role).toBe('secretary');
  });
});

describe('the last secretary', () => {
  it('can neither step down, leave nor be removed', async () => {
    const club = await server.club();
    const secretary = await club.join('secretary');
    await server.admin.delete(`${club.path}/members/me`).expect(204);
    const path = `${club.path}/members/${secretary.id}`;
    await secretary.patch(path, { role: 'member' }).expect(409);
    await secretary.delete(`${club.path}/members/me`).expect(409);
    await server.admin.delete(path).expect(409);
  });

  it('stays when two step down at the same moment', async () => {
    const club = await server.club();
    const pair = [await club.join('secretary'), await club.join('secretary')];
    await server.admin.delete(`${club.path}/members/me`).expect(204);
    await Promise.all(
      pair.map((each) => each.patch(`${club.path}/members/${each.id}`, { role: 'member' })),
    );
    const { items } = await server.admin.read(`${club.path}/members`);
    expect(items.map((member) => member.role).sort()).toEqual(['member', 'secretary']);
  });
});

describe('the view link', () => {
  it('reads until it is replaced or ended', async () => {
    const club = await server.club();
    const newLink = async () =>
      server.admin.as((await server.admin.make(`${club.path}/view-link`)).token);
    const first = await newLink();
    expect(await first.read('/sessions/current')).toEqual({ kind: 'view', club: club.slug });
    const second = await newLink();
    await first.get(club.path).expect(401);
    await second.get(club.path).expect(200);
    await server.admin.delete(`${club.path}/view-link`).expect(204);
    await second.get(club.path).expect(401);
  });
});
