import { range } from 'es-toolkit';
import { totals } from '../support/club';
import { csv, importingClub } from '../support/importing';
import { useServer } from '../support/server';

const server = useServer();

it('bounds the cards of a night, and lets an older, larger one be played', async () => {
  const club = await importingClub(server);
  await club.roster(csv('Name', ...range(401).map((index) => `Player ${index}`))).expect(200);
  const ids = (await server.admin.read(`${club.path}/players?limit=500`)).items.map(({ id }) => id);
  const night = await club.tournament({ entries: ids, games: 49 });
  const { body } = await server.admin.patch(night.path, { games: 50 }).expect(413);
  expect(body.detail).toContain('20,000 cards at most');

  await server.sql('UPDATE tournaments SET games = 50 WHERE id = $1', [night.id]);
  await server.admin.put(night.pad(50), totals(ids, [100, 90])).expect(201);
  await server.admin.patch(night.path, { name: 'Marathon' }).expect(200);
});

it('takes no further night into a full season, but still takes its pads and ranks it', async () => {
  const club = await importingClub(server, ['Ann']);
  const { seasonId } = club;
  const tonight = await club.tournament({ seasonId });
  // Cards past a night's last game count toward the limit, and are far quicker to make.
  for (let nights = 0; nights < 4; nights++) {
    const { id } = await club.tournament({ date: '2026-01-01' });
    await server.sql('UPDATE tournaments SET season_id = $2 WHERE id = $1', [id, seasonId]);
    await server.sql(
      `INSERT INTO cards (tournament_id, game, player_id, import_id, status, score)
       SELECT $1, game, $2, $1, 'counted', 90 FROM generate_series(2, 25002) AS game`,
      [id, club.ids[0]],
    );
  }
  const night = { name: 'One more', date: '2026-04-01', ruleSet: 'stc', games: 1, seasonId };
  const { body } = await server.admin.post(`${club.path}/tournaments`, night).expect(413);
  expect(body.detail).toContain('100,000 cards at most');

  await server.admin.put(tonight.pad(), totals(club.ids, [100])).expect(201);
  await server.admin.make(`${tonight.path}/close`);
  expect(await club.shield()).toEqual({ Ann: 100 });
});

it('takes no further season into a full club', async () => {
  const club = await importingClub(server);
  await server.sql(
    `INSERT INTO seasons (id, club_id, name, starts_on, ends_on, shield)
     SELECT gen_random_uuid(), club_id, year, make_date(year, 1, 1), make_date(year, 12, 31), shield
     FROM seasons, generate_series(1801, 1999) AS year WHERE id = $1`,
    [club.seasonId],
  );
  const season = { name: '2027', startsOn: '2027-01-01', endsOn: '2027-12-31' };
  const { body } = await server.admin.post(`${club.path}/seasons`, season).expect(413);
  expect(body.detail).toContain('200 seasons at most');
});

it('merges a long history only as the record that stays', async () => {
  const club = await server.club(['Ann', 'Anne']);
  const [ann, anne] = club.ids;
  const { id } = await club.tournament({ entries: [ann] });
  await server.sql(
    `INSERT INTO cards (tournament_id, game, player_id, import_id, status, score)
     SELECT $1, game, $2, $1, 'counted', 90 FROM generate_series(1, 2001) AS game`,
    [id, ann],
  );
  const { body } = await server.admin.post(`/players/${ann}/merge`, { intoId: anne }).expect(413);
  expect(body.detail).toContain('2,000 cards at most');
  await server.admin.post(`/players/${anne}/merge`, { intoId: ann }).expect(200);
});
