import { TERMS } from './cash';
import { totals } from './club';
import { csv } from './importing';

/** A club with one of everything, and a value for each parameter that a route's path can have. */
export async function fullClub(admin, club) {
  const season = await club.season();
  const night = await club.tournament({ games: 3, seasonId: season.id });
  const [playerId, rivalId] = club.ids;
  const pair = { playerIds: [playerId, rivalId] };
  await admin.make(`${night.path}/draw`, { seed: 1 });
  await admin.put(night.pad(2), totals(club.ids, [90, 90])).expect(201);
  await admin.make(`${night.pad()}/start`, pair);
  await admin.put(`${night.pad()}/turns/first`, { playerId, row: 'fours', score: 8 }).expect(201);
  const idOf = async (path, body) => (await admin.make(path, body)).id;
  await admin.put(`${night.path}/sign-ups/${playerId}`).expect(200);
  await admin.make(`${night.path}/sign-up-link`);
  const prizes = [{ kind: 'lowest-total', name: 'Wooden spoon' }];
  await admin.put(`${club.path}/prize-list`, { prizes }).expect(200);
  await admin.put(`${club.path}/cash-terms`, TERMS).expect(200);
  await admin.put(`${night.path}/cash/payments/${playerId}`, {}).expect(200);
  // Both have one, so that they stay level for the throw-off.
  const bonus = { amount: 5, reason: 'A hat' };
  const adjustmentId = await idOf(`${night.path}/adjustments`, { playerId, ...bonus });
  await admin.make(`${night.path}/adjustments`, { playerId: rivalId, ...bonus });
  const categoryId = await idOf(`${club.path}/categories`, { name: 'Ladies' });
  const backdating = { inCategory: true, since: '2000-01-01', until: '2100-01-01', ...pair };
  const parameters = {
    slug: club.slug,
    seasonId: season.id,
    tournamentId: night.id,
    playerId,
    rivalId,
    game: 1,
    table: 1,
    turnId: 'first',
    ruleSetId: await idOf(`${club.path}/rule-sets`, { name: 'House rules', basedOn: 'stc' }),
    prizeId: await idOf(`${night.path}/prizes`, { name: 'Best hat' }),
    throwOffId: await idOf(`${night.path}/throw-offs`, pair),
    adjustmentId,
    categoryId,
    backdatingId: await idOf(`${club.path}/categories/${categoryId}/backdatings`, backdating),
    pastWinnerId: await idOf(`${club.path}/past-winners`, {
      year: 1998,
      trophy: null,
      name: 'Ada',
    }),
    invitationId: await idOf(`${club.path}/invitations`, { role: 'member' }),
    signUpId: await idOf(`${night.path}/sign-ups/guests`, { name: 'Gus', guestOf: playerId }),
    codeId: await idOf(`${night.path}/helper-codes`, { name: 'Noi' }),
    importId: await idOf(`${club.path}/imports/players`, csv('Name', 'Imported')),
    secret: (await admin.make(`${club.path}/calendar-link`)).token,
  };
  return { ...club, night, parameters };
}

export const fillPath = (path, parameters) =>
  path.replace(/\{(\w+)\}/g, (_, name) => parameters[name]);

/** Every route of the API, from its OpenAPI document. */
export async function routesOf(url) {
  const { paths, components } = await (await fetch(`${url}/api/docs-json`)).json();
  const routes = Object.entries(paths)
    .filter(([path]) => path !== '/health')
    .flatMap(([fullPath, methods]) =>
      Object.entries(methods).map(([method, operation]) => {
        const path = fullPath.replace('/api/v1', '');
        return { ...operation, method, path, name: `${method.toUpperCase()} ${path}` };
      }),
    );
  return { routes, schemas: components.schemas };
}
