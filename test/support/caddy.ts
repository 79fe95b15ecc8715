import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:http2';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect as connectTls } from 'node:tls';
import { freePort } from './process';
import { scratchPath } from './storage';

export const DOMAIN = 'balut.test';

/**
 * Runs Caddy with the repository's Caddyfile, before the server on that port. It stays on loopback,
 * and signs its own certificate with an authority that only this test trusts.
 */
export async function startCaddy(upstreamPort) {
  const folder = scratchPath();
  mkdirSync(folder);
  const [httpPort, httpsPort] = [await freePort(), await freePort()];
  const config = join(folder, 'Caddyfile');
  const options = [
    'admin off',
    'default_bind 127.0.0.1',
    `http_port ${httpPort}`,
    `https_port ${httpsPort}`,
    'local_certs',
    'skip_install_trust',
    'ocsp_stapling off',
  ];
  writeFileSync(
    config,
    `{\n${options.join('\n')}\n}\nimport ${join(__dirname, '../../Caddyfile')}\n`,
  );

  const env = { PATH: process.env.PATH, HOME: folder, XDG_DATA_HOME: folder, DOMAIN };
  const caddy = spawn('caddy', ['run', '--config', config], {
    env: { ...env, UPSTREAM: `127.0.0.1:${upstreamPort}` },
  });
  const exited = once(caddy, 'close');
  await new Promise((resolve, reject) => {
    let log = '';
    caddy.stderr.on('data', (more) => (log += more).includes('certificate obtained') && resolve());
    exited.then(() => reject(new Error(`Caddy ended: ${log}`)), reject);
  });
  const ca = readFileSync(join(folder, 'caddy/pki/authorities/local/root.crt'));
  const sessions = [];

  /** By HTTP/2, as a browser does. Gives the answer as soon as its headers have come. */
  async function open(path, { body, headers, localAddress } = {}) {
    const address = { host: '127.0.0.1', port: httpsPort, servername: DOMAIN, localAddress };
    const createConnection = () => connectTls({ ...address, ca, ALPNProtocols: ['h2'] });
    const session = connect(`https://${DOMAIN}`, { createConnection, maxSessionMemory: 100 }).on(
      'error',
      () => {},
    );
    sessions.push(session);
    const stream = session.request({ ':path': path, ':method': body ? 'POST' : 'GET', ...headers });
    if (body) stream.end(body);
    const [answered] = await once(stream, 'response');
    return { status: answered[':status'], headers: answered, stream };
  }
  async function send(path, options?) {
    const { stream, ...answer } = await open(path, options);
    let text = '';
    await once(
      stream.on('data', (more) => (text += more)),
      'end',
    );
    return { ...answer, text };
  }

  // It says that it has the certificate a moment before it serves with it.
  while (!(await send('/health').catch(() => null))) await sleep(50);
  return {
    httpPort,
    open,
    send,
    async stop() {
      for (const session of sessions) session.destroy();
      caddy.kill('SIGKILL');
      await exited;
    },
  };
}
