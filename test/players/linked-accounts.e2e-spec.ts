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

  it('enters and leaves a coming tournament, until it is drawn', async () => {
    const { club, member } = await linked();
    const past = await club.tournament({ entries: [], date: '2020-01-01' });
    await member.put(`${past.path}/entries/me`).expect(409);
    const night = await club.tournament({
      entries: [],
      date: (await member.read(club.path)).today,
    });
    const me = `${night.path}/entries/me`;
    await member.put(me).expect(200);
    await member.delete(me).expect(204);
    expect((await member.read(`${night.path}/entries`)).items).toEqual([]);
    await member.put(me).expect(200);
    await server.admin.make(`${night.path}/draw`);
    await member.delete(me).expect(409);
  });
});
