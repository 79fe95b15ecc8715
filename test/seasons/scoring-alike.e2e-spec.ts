import { STANDARD_RULE_SETS } from '../../src/domain/rules/standard-rule-sets';
import { stcBoxes } from '../support/club';
import { useServer } from '../support/server';

const server = useServer();

it.each([
  ['before an option was added', `rules - 'guessPoints' - 'jackpots'`],
  ['with an option that has since gone', `rules || '{"rerolls": 0}'`],
])('keeps a tournament stored %s on the Wall, and in its season', async (_, asStored) => {
  const club = await server.club(['Ann']);
  const season = await club.season();
  const inSeason = { seasonId: season.id };
  const earlier = await club.tournament({ ...inSeason, games: 2 });
  await server.sql(`UPDATE tournaments SET rules = ${asStored} WHERE id = $1`, [earlier.id]);

  const cardOf = (figures) => ({ cards: [{ playerId: club.ids[0], ...figures }] });
  await server.admin.put(earlier.pad(1), cardOf({ total: 170 })).expect(201);
  await server.admin.put(earlier.pad(2), cardOf({ boxes: stcBoxes() })).expect(201);
  await server.admin.make(`${earlier.path}/close`);
  await club.played([[165]], { ...inSeason, date: '2026-04-02' });
  const file = 'Date,Player,Game 1\n2026-05-07,Ann,161\n';
  await server.admin.make(`${club.path}/imports/results?ruleSet=stc`, file);

  const { high } = await server.admin.read(`${club.path}/wall`);
  expect(high.map(({ score }) => score)).toEqual([170, 165, 161]);
  expect((await season.shield()).standings).toMatchObject([{ events: 3, games: 4 }]);
  const { records } = await server.admin.read(`/players/${club.ids[0]}/records`);
  expect(records).toMatchObject([{ ruleSet: 'stc', games: 4 }]);
  expect((await server.admin.read(earlier.path)).rules).toMatchObject(STANDARD_RULE_SETS.stc);
});

it('takes the same incentives in another order for the same rules, and other points for others', async () => {
  const club = await server.club();
  const seasonId = (await club.season()).id;
  await club.tournament({ seasonId, ruleSet: 'ibf' });
  const tournamentWith = async (incentives) => {
    const variation = { name: 'Ours', basedOn: 'ibf', incentives };
    const { id: ruleSet } = await server.admin.make(`${club.path}/rule-sets`, variation);
    const tournament = { name: 'Club night', date: '2026-04-02', games: 1, seasonId, ruleSet };
    return server.admin.post(`${club.path}/tournaments`, tournament);
  };

  const { incentives } = STANDARD_RULE_SETS.ibf;
  expect((await tournamentWith(incentives.toReversed())).status).toBe(201);
  const refusal = await tournamentWith(incentives.with(0, { ...incentives[0], points: 3 }));
  expect(refusal.body).toMatchObject({ status: 409, code: 'mixed-rule-sets' });
});
