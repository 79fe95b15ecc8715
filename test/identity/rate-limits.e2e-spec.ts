import { signIn } from '../support/client';
import { useServer } from '../support/server';

const server = useServer({ WRITES_PER_MINUTE: '3' });

it('limits the writes of each credential, not those of its address, and no read', async () => {
  const neighbour = await signIn(server.url);
  const rename = (client) => client.patch('/accounts/me', { name: 'Pat' });
  for (let write = 0; write < 3; write++) await rename(server.admin).expect(200);
  const { headers } = await rename(server.admin).expect(429);
  expect(Number(headers['retry-after'])).toBeLessThanOrEqual(60);
  await server.admin.get('/accounts/me').expect(200);
  await rename(neighbour).expect(200);
});
