import { once } from 'node:events';
import { connect } from 'node:net';
import { serve } from '../support/server';
import { newStorage } from '../support/storage';

it('drops a connection that has sent nothing when it stops, and answers a request in flight', async () => {
  const server = await serve(await newStorage());
  const { port } = new URL(server.url);
  const unused = connect(port, '127.0.0.1');
  await once(unused, 'connect');
  const busy = connect(port, '127.0.0.1');
  busy.write(
    'POST /api/v1/sessions HTTP/1.1\r\nHost: test\r\nContent-Length: 2\r\nExpect: 100-continue\r\n\r\n',
  );
  await once(busy, 'data');

  const stopped = server.stop();
  await once(unused.resume(), 'close');
  busy.write('{}');
  expect(String(await once(busy, 'data'))).toMatch(/^HTTP\/1.1 422/);
  await stopped;
});
