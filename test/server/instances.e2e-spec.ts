import { ADMIN_SETTINGS, clientOf, signIn } from '../support/client';
import { foundClub, totals, tournamentAt } from '../support/club';
import { onPostgres, untilHealthy, useOwnPostgres } from '../support/own-postgres';
import { useProcesses } from '../support/process';
import { watch } from '../support/watch';

const start = useProcesses();

onPostgres('two instances on one PostgreSQL', () => {
  const postgres = useOwnPostgres();

  async function startTogether() {
    const settings = { DATABASE_URL: postgres.url, ...ADMIN_SETTINGS };
    const servers = await Promise.all([start(settings), start(settings)]);
    const here = await signIn(servers[0].url);
    const club = await foundClub(here, 2);
    const night = await club.tournament({ games: 20 });
    return { here, there: clientOf(servers[1].url, here.token), club, night };
  }

  it("start together on an empty database, and each shows the other's writes at once", async () => {
    const { here, there, club, night } = await startTogether();
    expect((await there.read('/accounts')).items).toHaveLength(1);
    for (let game = 1; game <= 20; game++) {
      const [writer, reader] = game % 2 ? [here, there] : [there, here];
      await tournamentAt(reader, night.id).standings();
      await writer.put(night.pad(game), totals(club.ids, [100])).expect(201);
      expect((await tournamentAt(reader, night.id).standings())[0].score).toBe(100 * game);
    }
  });

  it('refuse at once a link that the other has revoked, and end its streams', async () => {
    const { here, there, club, night } = await startTogether();
    const viewer = there.as((await here.make(`${club.path}/view-link`)).token);
    await viewer.get(`${night.path}/standings`).expect(200);
    const stream = await watch(viewer, night);
    await here.delete(`${club.path}/view-link`).expect(204);
    await viewer.get(`${night.path}/standings`).expect(401);
    await stream.ended;
  });

  it("tell watchers of each other's writes, before and after the database restarts", async () => {
    const { here, there, club, night } = await startTogether();
    const stream = await watch(there, night);
    await here.put(night.pad(1), totals(club.ids, [100])).expect(201);
    await stream.first(1);
    await postgres.crash();
    await untilHealthy(here.url);
    await here.put(night.pad(2), totals(club.ids, [100])).expect(201);
    expect(await stream.first(2)).toMatchObject([{ game: 1 }, { game: 2 }]);
    stream.close();
  });
});
