import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Settings } from '../../src/platform/config/settings';
import { scratchPath } from '../support/storage';

const FILES = ['docker-compose.yml', 'docker-compose.own-proxy.yml'];

/** What Compose makes of the files, with these lines in .env. That needs no Docker engine. */
function composed(...lines) {
  const cwd = scratchPath();
  mkdirSync(cwd);
  for (const file of FILES) copyFileSync(join(__dirname, '../..', file), join(cwd, file));
  writeFileSync(join(cwd, '.env'), lines.join('\n'));
  const env = { PATH: process.env.PATH };
  const { stdout, stderr } = spawnSync('docker-compose', ['config'], {
    cwd,
    env,
    encoding: 'utf8',
  });
  const serviceOf = (name) =>
    stdout.match(new RegExp(`^  ${name}:\\n(    .*\\n)+`, 'm'))?.[0] ?? '';
  const settings = [...serviceOf('balut-club').matchAll(/^ +([A-Z_]+): (.*)$/gm)];
  return {
    complaint: stderr,
    serviceOf,
    settings: new Settings(Object.fromEntries(settings.map(([, name, value]) => [name, value]))),
  };
}

it('needs the domain alone, and lets nothing but Caddy be reached', () => {
  const { complaint, settings, serviceOf } = composed('DOMAIN=balut.example');
  expect(complaint).toBe('');
  expect(settings.publicUrl).toBe('https://balut.example');
  expect(settings.trustedProxies).toContain('172.16.0.0/12');
  expect(serviceOf('caddy')).toContain('DOMAIN: balut.example');
  expect(serviceOf('balut-club')).not.toContain('ports:');
  expect(serviceOf('postgres')).toContain('network_mode: none');
});

it('says what to write where the domain is missing', () => {
  expect(composed('POSTGRES_PASSWORD=secret').complaint).toContain(
    'DOMAIN=balut.example in a file',
  );
});

it("keeps the volume, port and settings of release 0.1.0 for a machine's own proxy", () => {
  const before = [
    'POSTGRES_PASSWORD=secret',
    'PUBLIC_URL=https://old.example',
    'TRUST_PROXY=172.18.0.1',
  ];
  const { settings, serviceOf } = composed(
    ...before,
    'DOMAIN=old.example',
    `COMPOSE_FILE=${FILES.join(':')}`,
  );
  expect(settings).toMatchObject({
    publicUrl: 'https://old.example',
    trustedProxies: ['172.18.0.1'],
  });
  expect(serviceOf('balut-club')).toMatch(/127\.0\.0\.1[^]*3000/);
  expect(serviceOf('postgres')).toMatch(
    /image: postgres:17\n[^]*database\b[^-][^]*postgresql\/data/,
  );
  expect(serviceOf('caddy')).toMatch(/^$|profiles:/);
});
