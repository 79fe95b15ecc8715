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
