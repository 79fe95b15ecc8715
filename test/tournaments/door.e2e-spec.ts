import { columns } from '../support/club';
import { useServer } from '../support/server';

const server = useServer();

/** Ann has signed up with a guest, and Dora is at the door. */
async function nightWithGuest(guest, roster = []) {
  const { admin } = server;
  const club = await server.club(['Ann', ...roster]);
  const night = await club.tournament({ entries: [], games: 3 });
  const [ann] = club.ids;
  await admin.make(`${night.path}/sign-ups`, {
    signUps: [{ playerId: ann }, { name: guest, guestOf: ann }],
  });
  const list = async (path) => (await admin.read(path)).items;
  const signUpId = (await list(`${night.path}/sign-ups`))[1].id;
  const door = await night.helper('Dora', 'door');
  return {
    ...{ club, night, door, signUpId },
    checkIn: (more = {}) => door.post(`${night.path}/entries/guest`, { signUpId, ...more }),
    roster: async () => columns(await list(`${club.path}/players`), 'name', 'guest'),
    entered: async () => columns(await list(`${night.path}/entries`), 'name', 'guest', 'fromGame'),
    signedUp: async () => (await list(`${night.path}/sign-ups`)).map(({ playerId }) => playerId),
    log: () => list(`${club.path}/log`),
  };
}

describe('checking in a guest who was signed up', () => {
  it('makes one player and one line of the log, however many ask', async () => {
    const { club, checkIn, roster, entered, signedUp, log } = await nightWithGuest('Tom');
    const before = (await log()).length;
    const answers = await Promise.all([1, 2, 3].map(() => checkIn().expect(201)));
    const { playerId } = (await checkIn({ name: 'Tom Lee' }).expect(201)).body;

    expect(answers.map(({ body }) => body.playerId)).toEqual([playerId, playerId, playerId]);
    expect(await roster()).toEqual([
      ['Ann', false],
      ['Tom', true],
    ]);
    expect(await entered()).toEqual([['Tom', true, 1]]);
    expect(await signedUp()).toEqual([club.ids[0], playerId]);
    const lines = await log();
    expect(lines).toHaveLength(before + 1);
    expect(JSON.stringify(lines[0])).toContain(
      'Checked in a guest who was signed up for Club night.',
    );
  });

  it('finds the same player after an undoing, and takes a late arrival from the next game', async () => {
    const { night, door, checkIn, roster, entered } = await nightWithGuest('Tom');
    const { playerId } = (await checkIn({ nextGame: 2 }).expect(201)).body;
    await door.delete(`${night.path}/entries/${playerId}`).expect(204);
    expect(await entered()).toEqual([]);
    expect((await checkIn({ nextGame: 2 }).expect(201)).body.playerId).toBe(playerId);
    expect([await entered(), (await roster()).length]).toEqual([[['Tom', true, 2]], 2]);
  });

  it('asks who is meant where the roster has the name, and takes a past visitor', async () => {
    const scene = await nightWithGuest('tom  LEE', [{ name: 'Tom Lee', guest: true }]);
    const [ann, tom] = scene.club.ids;
    expect((await scene.checkIn().expect(409)).body.code).toBe('namesake');
    expect([await scene.entered(), await scene.signedUp()]).toEqual([[], [ann, null]]);

    await scene.checkIn({ playerId: tom }).expect(201);
    expect(await scene.roster()).toHaveLength(2);
    expect([await scene.entered(), await scene.signedUp()]).toEqual([
      [['Tom Lee', true, 1]],
      [ann, tom],
    ]);
  });

  it('makes a guest of them again where the wrong player is checked out', async () => {
    const { club, night, door, checkIn, entered, signedUp } = await nightWithGuest('Tom', ['Tim']);
    const [ann, tim] = club.ids;
    await checkIn({ playerId: tim }).expect(201);
    await door.delete(`${night.path}/entries/${tim}`).expect(204);
    expect(await signedUp()).toEqual([ann, null]);
    await checkIn().expect(201);
    expect(await entered()).toEqual([['Tom', true, 1]]);
  });

  it('takes a player who has signed up too, answers a retry, and can put the guest back', async () => {
    const scene = await nightWithGuest('Anne');
    const { night, door, checkIn, signUpId } = scene;
    const [ann] = scene.club.ids;
    await checkIn({ playerId: ann }).expect(201);
    const lines = await scene.log();
    await checkIn({ playerId: ann }).expect(201);
    expect((await checkIn().expect(409)).body.code).toBe('dropped-out');
    expect([await scene.signedUp(), await scene.log()]).toEqual([[ann], lines]);

    await door.post(`${night.path}/sign-ups/${signUpId}/restore`).expect(200);
    await checkIn().expect(201);
    expect((await scene.entered()).map(([name]) => name)).toEqual(['Ann', 'Anne']);
  });

  it('forgets the nickname that an anonymised player was signed up by', async () => {
    const { club, night, door, checkIn, signedUp } = await nightWithGuest('Lofty', ['Tim']);
    const [ann, tim] = club.ids;
    await checkIn({ playerId: tim }).expect(201);
    await server.admin.post(`/players/${tim}/anonymise`, {}).expect(200);
    await door.delete(`${night.path}/entries/${tim}`).expect(204);
    expect(await signedUp()).toEqual([ann, tim]);
  });

  it('takes another person of that name under a name of their own', async () => {
    const { checkIn, entered } = await nightWithGuest('Tom', ['Tom']);
    await checkIn({ name: 'Tom Berg' }).expect(201);
    expect(await entered()).toEqual([['Tom Berg', true, 1]]);
  });

  it('leaves no player behind when the entry is refused', async () => {
    const { admin } = server;
    const { night, signUpId, roster, signedUp } = await nightWithGuest('Tom');
    await admin.make(`${night.path}/close`, { force: true });
    await admin.post(`${night.path}/entries/guest`, { signUpId }).expect(409);
    expect([await roster(), (await signedUp())[1]]).toEqual([[['Ann', false]], null]);
  });

  it("refuses another night's sign-up, another club's player, and two answers at once", async () => {
    const [own, other] = [await nightWithGuest('Tom'), await nightWithGuest('Uma')];
    await own.checkIn({ signUpId: other.signUpId }).expect(404);
    await own.checkIn({ playerId: other.club.ids[0] }).expect(422);
    await own.checkIn({ playerId: own.club.ids[0], name: 'Tom Lee' }).expect(422);
    expect([await own.entered(), await own.roster()]).toEqual([[], [['Ann', false]]]);
  });
});

describe('a code for the door', () => {
  it("neither sees nor sets an entrant's wishes or team", async () => {
    const { club, night, door } = await nightWithGuest('Tom');
    const [playerId] = club.ids;
    const entries = `${night.path}/entries`;
    await door.post(entries, { entries: [{ playerId, team: 'Red' }] }).expect(403);
    await door.make(entries, { entries: [{ playerId }] });
    await server.admin.patch(`${entries}/${playerId}`, { keepsTable: 2 }).expect(200);
    expect(await door.read(`${entries}/${playerId}`)).not.toHaveProperty('keepsTable');
  });

  it("only reads once the night is closed, and does not become a scorer's", async () => {
    const { club, night, door, checkIn } = await nightWithGuest('Tom');
    await server.admin.make(`${night.path}/close`, { force: true });
    await checkIn().expect(403);
    const refusal = await door.post(`${night.pad()}/void`, { reason: 'A slip' }).expect(403);
    expect(refusal.body.detail).toContain('Only a scorer');
    expect((await door.read(`${club.path}/players`)).items).toHaveLength(1);
  });
});

describe('member or guest, put right at the door', () => {
  async function nightWithWalter() {
    const scene = await nightWithGuest('Tom');
    const { night, door } = scene;
    const added = await door.post(`${night.path}/entries/newcomer`, { name: 'Walter' }).expect(201);
    const set = (playerId, guest) => door.put(`${night.path}/entries/${playerId}/guest`, { guest });
    return { ...scene, walter: added.body.playerId, set };
  }

  it("changes a newcomer's entry and the roster, with one line of the log", async () => {
    const { walter, set, entered, roster, log } = await nightWithWalter();
    const before = (await log()).length;
    await set(walter, true).expect(200, { guest: true, guestOnRoster: true });
    await set(walter, true).expect(200);
    expect(await entered()).toEqual([['Walter', true, 1]]);
    expect(await roster()).toContainEqual(['Walter', true]);
    expect(await log()).toHaveLength(before + 1);
    await set(walter, false).expect(200, { guest: false, guestOnRoster: false });
  });

  it('changes only the entry of one whom the club had already', async () => {
    const { club, night, door, set, entered, roster } = await nightWithWalter();
    const [playerId] = club.ids;
    await set(playerId, true).expect(404);
    await door.post(`${night.path}/entries`, { entries: [{ playerId }] }).expect(201);
    await set(playerId, true).expect(200, { guest: true, guestOnRoster: false });
    expect(await entered()).toContainEqual(['Ann', true, 1]);
    expect(await roster()).toContainEqual(['Ann', false]);
  });

  it.each([
    [
      'has been edited',
      ({ walter }) => server.admin.patch(`/players/${walter}`, { memberNo: '7' }),
    ],
    ['is entered in another night', ({ club, walter }) => club.tournament({ entries: [walter] })],
  ])('leaves the roster alone for a newcomer who %s', async (_, meanwhile) => {
    const scene = await nightWithWalter();
    await meanwhile(scene);
    await scene.set(scene.walter, true).expect(200, { guest: true, guestOnRoster: false });
  });
});
