import { ADMIN, pointersOf, signIn } from '../support/client';
import { PASSWORD } from '../support/club';
import { useServer } from '../support/server';

const server = useServer();
const someone = async () => (await server.club()).join('member');

describe('signing in', () => {
  it('takes an email in any case, and signing out ends that session alone', async () => {
    const other = await signIn(server.url, { ...ADMIN, email: ' ADMIN@Example.test' });
    await other.delete('/sessions/current').expect(204);
    await other.get('/accounts/me').expect(401);
    await server.admin.get('/accounts/me').expect(200);
  });

  it('answers a wrong password and an unknown email alike', async () => {
    const attempt = (email) => server.anyone.post('/sessions', { email, password: 'nope' });
    const known = await attempt((await someone()).email).expect(401);
    expect((await attempt('nobody@example.test')).body).toEqual(known.body);
  });

  it('stops the guessing of one email, and nobody else at the same address', async () => {
    const { email } = await someone();
    const guess = (password) => server.anyone.post('/sessions', { email, password });
    const guesses = await Promise.all(Array.from({ length: 12 }, () => guess('wrong')));
    expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);
    const refusal = await guess(PASSWORD).expect(429);
    expect(Number(refusal.headers['retry-after'])).toBeGreaterThan(0);
    await server.anyone.post('/sessions', ADMIN).expect(201);
  });

  it('stores Argon2id hashes, and no token', async () => {
    const [{ password_hash }] = await server.sql('SELECT password_hash FROM accounts LIMIT 1');
    expect(password_hash).toMatch(/^\$argon2id\$/);
    const credentials = await server.sql('SELECT * FROM credentials');
    expect(JSON.stringify(credentials)).not.toContain(server.admin.token);
  });

  it('ends a session after 30 days', async () => {
    const member = await someone();
    const age = (days) =>
      server.sql(
        `UPDATE credentials SET expires_at = expires_at - $2 * interval '1 day' WHERE account_id = $1`,
        [member.id, days],
      );
    await age(29);
    await member.get('/accounts/me').expect(200);
    await age(1);
    await member.get('/accounts/me').expect(401);
  });

  it('deletes no link while the clock is years fast', async () => {
    const club = await server.club(2);
    const member = await club.join('member');
    const viewer = server.admin.as((await server.admin.make(`${club.path}/view-link`)).token);
    const night = await club.tournament();
    const table = await night.link();
    const shift = (years) =>
      server.sql(`UPDATE credentials SET expires_at = expires_at + $1 * interval '1 year'`, [
        years,
      ]);
    await shift(-8);
    await viewer.get(club.path).expect(401);
    await signIn(server.url, { email: member.email, password: PASSWORD });
    await shift(8);
    for (const holder of [viewer, table, member]) await holder.get(night.path).expect(200);
  });

  it('keeps only the latest 50 of the sign-ins that have ended', async () => {
    const { id, email } = await someone();
    await server.sql(
      `INSERT INTO credentials (id, token_hash, kind, account_id, read_only, created_at, expires_at)
       SELECT gen_random_uuid(), 'ended ' || day, 'session', $1, false, now(), now() - day * interval '1 day'
       FROM generate_series(1, 60) AS day`,
      [id],
    );
    await signIn(server.url, { email, password: PASSWORD });
    const left = await server.sql('SELECT FROM credentials WHERE account_id = $1', [id]);
    expect(left).toHaveLength(50 + 2);
  });

  it('takes no token from a query string or a body', async () => {
    const { token } = server.admin;
    await server.anyone.get(`/accounts/me?access_token=${token}`).expect(401);
    await server.anyone.post('/clubs', { access_token: token }).expect(401);
  });

  it("lists one's own sessions, and ends none of another's", async () => {
    const member = await someone();
    const phone = await signIn(server.url, { email: member.email, password: PASSWORD });
    const { items } = await member.read('/sessions');
    expect(items.map((session) => session.current)).toEqual([true, false]);
    await server.admin.delete(`/sessions/${items[1].id}`).expect(404);
    await member.delete(`/sessions/${items[1].id}`).expect(204);
    await phone.get('/sessions').expect(401);
  });
});

describe('an account', () => {
  it('needs its password to change it, and then ends its other sign-ins', async () => {
    const member = await someone();
    const { email } = member;
    const phone = await signIn(server.url, { email, password: PASSWORD });
    const password = 'a whole new password';
    const bare = await member.patch('/accounts/me', { password }).expect(422);
    expect(pointersOf(bare)).toEqual(['/currentPassword']);
    await member.patch('/accounts/me', { password, currentPassword: 'wrong' }).expect(403);
    await member.patch('/accounts/me', { password, currentPassword: PASSWORD }).expect(200);

    await phone.get('/accounts/me').expect(401);
    await member.get('/accounts/me').expect(200);
    await server.anyone.post('/sessions', { email, password: PASSWORD }).expect(401);
    await server.anyone.post('/sessions', { email, password }).expect(201);
  });

  it("cannot take another's email, or make itself an administrator", async () => {
    const member = await someone();
    const edit = { email: ADMIN.email, currentPassword: PASSWORD };
    await member.patch('/accounts/me', edit).expect(409);
    await member.patch('/accounts/me', { isAdmin: true }).expect(422);
    await member.patch(`/accounts/${member.id}`, { isAdmin: true }).expect(403);
  });

  it('is deleted only once it has left its clubs', async () => {
    const club = await server.club();
    const member = await club.join('member');
    await server.admin.delete(`/accounts/${member.id}`).expect(409);
    await member.delete(`${club.path}/members/me`).expect(204);
    await server.admin.delete(`/accounts/${member.id}`).expect(204);
    await member.get('/accounts/me').expect(401);
  });

  it('stays an administrator while it is the only one', async () => {
    const me = await server.admin.read('/accounts/me');
    expect(Object.keys(me).sort()).toEqual(['email', 'id', 'isAdmin', 'name']);
    await server.admin.patch(`/accounts/${me.id}`, { isAdmin: false }).expect(409);
    await server.admin.delete(`/accounts/${me.id}`).expect(409);
  });
});
