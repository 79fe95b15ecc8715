import { randomUUID } from 'node:crypto';
import { PASSWORD } from '../support/club';
import { useServer } from '../support/server';

const server = useServer();

describe('a member whose account is linked', () => {
  async function linked() {
    const club = await server.club(['Mei', 'Bo']);
    const member = await club.join('member');
    await member.get(`${club.path}/players/me`).expect(404);
    await server.admin.patch(`/players/${club.ids[0]}`, { accountId: member.id }).expect(200);
    return { club, member };
  }

  it('finds their own player, and is linked to no other', async () => {
    const { club, member } = await linked();
    expect((await member.read(`${club.path}/players/me`)).name).toBe('Mei');
    await server.admin.patch(`/players/${club.ids[1]}`, { accountId: member.id }).expect(409);
    await server.admin.delete(`${club.path}/members/${member.id}`).expect(204);
    expect((await server.admin.read(`/players/${club.ids[0]}`)).accountId).toBeNull();
    await server.admin.patch(`/players/${club.ids[0]}`, { accountId: member.id }).expect(422);
  });
});

describe('an invitation that names a player', () => {
  const newcomer = () => ({ name: 'M', email: `${randomUUID()}@example.test`, password: PASSWORD });
  const invite = (club, playerId, role = 'member') =>
    server.admin.make(`${club.path}/invitations`, { role, playerId });
  const accept = ({ token }, { name, email, password } = newcomer()) =>
    server.anyone.post('/invitations/accept', { token, name, email, password });
  const previewOf = ({ token }) => server.anyone.make('/invitations/preview', { token });
  async function playerAfter(club, invitation, account?) {
    const { body } = await accept(invitation, account).expect(201);
    const own = await server.admin.as(body.token).get(`${club.path}/players/me`);
    return own.body.name ?? own.body.code;
  }

  it('links a new account, one from another club and a member, and logs it', async () => {
    const club = await server.club(['Mei', 'Bo', 'Cy']);
    const [outsider, scorer] = [
      await (await server.club()).join('member'),
      await club.join('scorer'),
    ];
    const invitation = await invite(club, club.ids[0]);
    expect((await previewOf(invitation)).playerName).toBe('Mei');
    expect(await playerAfter(club, invitation)).toBe('Mei');
    expect(await playerAfter(club, await invite(club, club.ids[1]), outsider)).toBe('Bo');
    expect(await playerAfter(club, await invite(club, club.ids[2]), scorer)).toBe('Cy');
    expect((await scorer.read(club.path)).role).toBe('scorer');
    const players = [{ name: 'Cy' }];
    expect((await server.admin.read(`${club.path}/log`)).items.slice(0, 3)).toMatchObject([
      { action: 'player.edited', by: 'A scorer', players },
      { action: 'member.joined' },
      { action: 'invitation.created', players },
    ]);
  });

  it("is not made for a linked or an anonymised player, or another club's", async () => {
    const club = await server.club(['Mei', 'Bo']);
    await playerAfter(club, await invite(club, club.ids[0]));
    await server.admin.make(`/players/${club.ids[1]}/anonymise`, {});
    const codes = [];
    for (const playerId of [...club.ids, ...(await server.club(1)).ids]) {
      const asked = { role: 'member', playerId };
      const { status, body } = await server.admin.post(`${club.path}/invitations`, asked);
      codes.push(status === 409 ? body.code : status);
    }
    expect(codes).toEqual(['player-linked', 'anonymised', 422]);
  });

  it('follows a merge, ends with anonymising, and links nobody who is deleted or taken', async () => {
    const { admin } = server;
    const club = await server.club(['Rob', 'Erased', 'Deleted', 'Taken', 'Robert']);
    const [rob, erased, deleted, taken, robert] = club.ids;
    const invitations = [];
    for (const id of [rob, erased, deleted, taken]) invitations.push(await invite(club, id));
    await admin.make(`/players/${rob}/merge`, { intoId: robert });
    await admin.make(`/players/${erased}/anonymise`, {});
    await admin.delete(`/players/${deleted}`).expect(204);
    const holder = await club.join('member');
    await admin.patch(`/players/${taken}`, { accountId: holder.id }).expect(200);

    const { items } = await admin.read(`${club.path}/invitations`);
    expect(items.map(({ player }) => player)).toEqual([
      { playerId: robert, name: 'Robert' },
      null,
      null,
    ]);
    expect(await playerAfter(club, invitations[0])).toBe('Robert');
    await accept(invitations[1]).expect(401);
    for (const invitation of invitations.slice(2)) {
      expect((await previewOf(invitation)).playerName).toBeNull();
      expect(await playerAfter(club, invitation)).toBe('not-linked');
    }
    expect((await holder.read(`${club.path}/players/me`)).name).toBe('Taken');
  });

  it("stays unused when another player's account tries it", async () => {
    const club = await server.club(['Mei', 'Bo']);
    const bo = await club.join('member');
    await server.admin.patch(`/players/${club.ids[1]}`, { accountId: bo.id }).expect(200);
    const invitation = await invite(club, club.ids[0], 'secretary');
    expect((await accept(invitation, bo).expect(409)).body.code).toBe('account-taken');
    expect((await bo.read(club.path)).role).toBe('member');
    expect(await playerAfter(club, invitation)).toBe('Mei');
  });
});
