import { Nights1798761900000 } from '../../migrations/1798761900000-nights';
import { ThrowOffs1798762200000 } from '../../migrations/1798762200000-throw-offs';
import { useServer } from '../support/server';

const server = useServer();

it("finds each earlier draw's method, and the result of each earlier throw-off", async () => {
  const club = await server.club(5);
  const teams = ['Red', 'Red', 'Red', 'Blue', 'Blue'];
  const entries = club.ids.map((playerId, index) => ({ playerId, team: teams[index] }));
  const scores = [
    [100, 50],
    [90, 60],
    [10, 70],
    [80, 70],
    [90, 80],
  ];
  const played = await club.played(scores, { entries });
  const playerIds = [club.ids[3], club.ids[1], club.ids[0]];
  for (const tie of [{ playerIds }, { teams: ['Red', 'Blue'] }]) {
    await server.admin.make(`${played.path}/throw-offs`, tie);
  }
  const drawn = await club.tournament({ name: 'A trap: fixed, seed 1.' });
  for (const method of ['rotate', 'swiss']) {
    await server.admin.make(`${drawn.path}/draw`, { method, fromGame: 1 });
    // As the release worded it.
    await server.sql(
      'UPDATE log_entries SET summary = $2 WHERE tournament_id = $1 AND at = (SELECT max(at) FROM log_entries)',
      [drawn.id, `Drew A trap: fixed, seed 1. from game 1: ${method}, seed 7.`],
    );
  }

  await server.sql(`
    DROP TABLE draws, removed_entries;
    UPDATE tournaments SET throw_offs = throw_offs #- '{0,thrownFor}' #- '{1,thrownFor}'`);
  for (const Migration of [Nights1798761900000, ThrowOffs1798762200000]) {
    await new Migration().up({ query: server.sql });
  }

  const [{ thrown }] = await server.sql(
    `SELECT jsonb_path_query_array(throw_offs, '$[*].thrownFor') AS thrown FROM tournaments WHERE id = $1`,
    [played.id],
  );
  expect(thrown).toEqual([
    { score: 150, points: null },
    { score: 320, points: null },
  ]);
  const draws = await server.sql('SELECT method FROM draws WHERE tournament_id = $1', [drawn.id]);
  expect(draws).toEqual([{ method: 'swiss' }]);
});
