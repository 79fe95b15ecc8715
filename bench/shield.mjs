import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { newClub, resultsFile } from './club-data.mjs';
import { compare, median } from './figures.mjs';
import { newStorage, scratchPath, startProgram, startServer } from './servers.mjs';
import { requestRate, requestOf } from './connection.mjs';

const CONNECTIONS = 32;
const SECONDS = 1;
const ROUNDS = 11;
const WARM_UP_ROUNDS = 2;

export async function shield(database) {
  const server = await startServer(await newStorage(database));
  const club = await newClub(server, [2026]);
  await club.importResults(resultsFile([2026], 70));
  const path = `/seasons/${club.seasons[0].id}/standings`;
  const plain = Buffer.from(JSON.stringify(await server.call('GET', path)));

  const [gzipped, GZIP] = [gzipSync(plain), 'Accept-Encoding: gzip\r\n'];
  const shared = Array(CONNECTIONS).fill(server.token);
  const own = [];
  while (own.length < CONNECTIONS) own.push(await server.signIn());

  for (const [form, bytes, headers, tokens, target] of [
    ['plain', plain, '', shared, 'at least 0.4'],
    ['gzip', gzipped, GZIP, shared, 'at least 0.3'],
    ['gzip, a credential each', gzipped, GZIP, own, 'no target'],
  ]) {
    const FILE = scratchPath();
    writeFileSync(FILE, bytes);
    const bare = await startProgram(['bench/bare-server.mjs'], { FILE });
    const requests = tokens.map((token) => requestOf('GET', path, token, { headers }));
    const rates = { ours: [], bare: [] };
    // They take turns, so that a slow spell of the machine falls on both.
    for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
      rates.ours.push(await requestRate(server.port, requests, SECONDS));
      rates.bare.push(await requestRate(bare.port, requests, SECONDS));
    }
    const what = `A Shield of 160 players, ${form}: ${Math.round(bytes.length / 1000)} kB`;
    compare(
      what,
      median(rates.ours.slice(WARM_UP_ROUNDS)),
      median(rates.bare.slice(WARM_UP_ROUNDS)),
      '/s',
      target,
    );
    await bare.stop();
  }
  await server.stop();
}
