import { signIn } from '../support/client';
import { foundClub } from '../support/club';
import { useServer } from '../support/server';

const server = useServer({ WRITES_PER_MINUTE: '4', TRUST_PROXY: '127.0.0.1' });

it('limits the writes of each credential, not those of its address, and no read', async () => {
  const neighbour = await signIn(server.url);
  const rename = (client) => client.patch('/accounts/me', { name: 'Pat' });
  for (let write = 0; write < 4; write++) await rename(server.admin).expect(200);
  const { headers } = await rename(server.admin).expect(429);
  expect(Number(headers['retry-after'])).toBeLessThanOrEqual(60);
  await server.admin.get('/accounts/me').expect(200);
  await rename(neighbour).expect(200);
});

it("gives each address its own share of a sign-up link's writes", async () => {
  const secretary = await signIn(server.url);
  const club = await foundClub(secretary, 1);
  const night = { name: 'Club night', date: '2150-01-01', ruleSet: 'stc', games: 1 };
  const path = `/tournaments/${(await secretary.make(`${club.path}/tournaments`, night)).id}`;
  const link = secretary.as((await secretary.make(`${path}/sign-up-link`)).token);
  const signUpFrom = (address) =>
    link.put(`${path}/sign-ups/${club.ids[0]}`).set('x-forwarded-for', address);
  for (let write = 0; write < 4; write++) await signUpFrom('192.0.2.1').expect(200);
  await signUpFrom('192.0.2.1').expect(429);
  await signUpFrom('192.0.2.2').expect(200);
});
