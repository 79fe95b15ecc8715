import { randomUUID } from 'node:crypto';
import { ROUTES_BY_AUDIENCE } from '../support/access-table';
import { signIn } from '../support/client';
import { fillPath, fullClub, routesOf } from '../support/full-club';
import { saveRows } from '../support/saved-rows';
import { useServer } from '../support/server';

const server = useServer();

const SECRETARIES = ['administrator', 'secretary'];
const SCORERS = [...SECRETARIES, 'scorer'];
const MEMBERS = [...SCORERS, 'member'];
const TABLE_LINKS = ['tableLink', 'otherTableLink'];
const HELPERS = ['helper', 'organiser'];
const SIGN_UP_LINKS = ['signUpLink', 'otherNightSignUpLink'];
const CLUB_READERS = ['viewLink', ...SIGN_UP_LINKS, ...HELPERS, 'door', 'otherNightOrganiser'];
const STRANGERS = ['otherSecretary', 'otherViewLink', 'otherNightLink'];
const VALID = [...MEMBERS, ...CLUB_READERS, ...TABLE_LINKS, ...STRANGERS];
const INVALID = ['expired', 'revoked', 'invitation', 'calendar'];
const EVERYONE = ['none', ...INVALID, ...VALID];
const ROLES = {
  secretary: 'secretary',
  scorer: 'scorer',
  member: 'member',
  expired: 'secretary',
  bystander: 'member',
};

function whoMay(audience, path, visibility) {
  const insiders = [
    ...MEMBERS,
    ...CLUB_READERS,
    ...(path.includes('{tournamentId}') ? TABLE_LINKS : []),
  ];
  return {
    anyone: EVERYONE,
    anyCredential: VALID,
    anyAccount: [...MEMBERS, 'otherSecretary'],
    administrator: ['administrator'],
    readers: visibility === 'public' ? ['none', ...VALID] : insiders,
    insiders,
    members: MEMBERS,
    signers: [...MEMBERS, 'organiser', 'door', 'signUpLink'],
    tableScorers: [...SCORERS, ...HELPERS, 'tableLink'],
    scorers: [...SCORERS, ...HELPERS],
    organisers: [...SECRETARIES, 'organiser'],
    door: [...SECRETARIES, 'organiser', 'door'],
    secretaries: SECRETARIES,
  }[audience];
}

async function gatherPeople() {
  const home = await server.club();
  const people = {
    administrator: await signIn(server.url),
    otherSecretary: await home.join('secretary'),
  };
  const passage = await server.club();
  for (const name of Object.keys(ROLES)) people[name] = await passage.join('member');
  await server.sql('UPDATE credentials SET expires_at = now() WHERE account_id = $1', [
    people.expired.id,
  ]);
  people.otherViewLink = server.admin.as((await server.admin.make(`${home.path}/view-link`)).token);
  return people;
}

async function setUpClub(visibility, people) {
  const { admin } = server;
  const club = await fullClub(admin, await server.club(2, { visibility }));
  for (const [name, role] of Object.entries(ROLES)) {
    await server.sql(
      'INSERT INTO memberships (club_id, account_id, role) SELECT id, $2, $3 FROM clubs WHERE slug = $1',
      [club.slug, people[name].id, role],
    );
  }
  const tokenOf = async (path, body?) => admin.as((await admin.make(path, body)).token);
  const otherNight = await club.tournament();
  const callers = {
    ...people,
    none: server.anyone,
    revoked: await tokenOf(`${club.path}/view-link`),
    viewLink: await tokenOf(`${club.path}/view-link`),
    signUpLink: await tokenOf(`${club.night.path}/sign-up-link`),
    otherNightSignUpLink: await tokenOf(`${otherNight.path}/sign-up-link`),
    invitation: await tokenOf(`${club.path}/invitations`, { role: 'secretary' }),
    calendar: admin.as(club.parameters.secret),
    tableLink: await club.night.link(1),
    otherTableLink: await club.night.link(2),
    otherNightLink: await otherNight.link(1),
    helper: await club.night.helper(),
    door: await club.night.helper('Dora', 'door'),
    organiser: await club.night.helper('Ada', 'organiser'),
    otherNightOrganiser: await otherNight.helper('Ada', 'organiser'),
  };
  const parameters = {
    ...club.parameters,
    accountId: people.bystander.id,
    sessionId: randomUUID(),
  };
  return { callers, parameters };
}

/** Being let in shows as any answer but these, or as a 404 for something within the club. */
function isRefused({ status, body }) {
  const hidesClub = /^There is no such (club|tournament|season|player|import|rule set)\.$/;
  return status === 401 || status === 403 || (status === 404 && hidesClub.test(body.detail));
}

async function call(caller, { method, path, requestBody }, parameters) {
  const filled = fillPath(path, parameters);
  // No route takes this body, so one who is let in changes nothing with it.
  if (!path.endsWith('/events')) return caller.send(method, filled, requestBody && []);
  const headers = caller.token ? { authorization: `Bearer ${caller.token}` } : {};
  const stream = await fetch(`${server.url}/api/v1${filled}`, { headers });
  if (!stream.ok) return { status: stream.status, body: await stream.json() };
  await stream.body.cancel();
  return { status: stream.status };
}

const TABLE = Object.entries(ROUTES_BY_AUDIENCE).flatMap(([audience, names]) =>
  names.map((name) => ({ audience, name })),
);

async function whoGetsIn(route, scene, kinds) {
  const admitted = [];
  for (const kind of kinds) {
    const answer = await call(scene.callers[kind], route, scene.parameters);
    expect(answer.status).toBeLessThan(500);
    if (!isRefused(answer)) admitted.push(kind);
    if (answer.ok && route.method !== 'get') await scene.restore();
  }
  return admitted;
}

describe.each(['members', 'public'])('a club whose visibility is %s', (visibility) => {
  const scene = {};
  let routes;
  beforeAll(async () => {
    ({ routes } = await routesOf(server.url));
    Object.assign(scene, await setUpClub(visibility, await gatherPeople()));
    scene.restore = await saveRows(server.sql);
  });

  it.each(TABLE)('opens $name to $audience alone', async ({ name, audience }) => {
    const route = routes.find((each) => each.name === name);
    const allowed = whoMay(audience, route.path, visibility);
    // Being public only adds callers, so those from inside need no second try.
    const kinds = EVERYONE.filter((kind) => visibility === 'members' || !MEMBERS.includes(kind));
    const expected = kinds.filter((kind) => allowed.includes(kind));
    expect(await whoGetsIn(route, scene, kinds)).toEqual(expected);
  });
});
