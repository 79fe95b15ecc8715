import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { newClub, resultsFile } from './club-data.mjs';
import { compare, median } from './figures.mjs';
import { newStorage, scratchPath, startProgram, startServer } from './stage.mjs';
import { hammer, requestOf } from './wire.mjs';

const LOAD = { connections: 32, seconds: 3 };
const ROUNDS = 3;

export async function shield(database) {
  const server = await startServer(await newStorage(database));
  const club = await newClub(server, [2026]);
  await club.importResults(resultsFile([2026], 70));
  const path = `/seasons/${club.seasons[0].id}/standings`;
  const plain = Buffer.from(JSON.stringify(await server.call('GET', path)));

  for (const [form, bytes, headers] of [
    ['plain', plain, ''],
    ['gzip', gzipSync(plain), 'Accept-Encoding: gzip\r\n'],
  ]) {
    const FILE = scratchPath();
    writeFileSync(FILE, bytes);
    const bare = await startProgram(['bench/bare-server.mjs'], { FILE });
    const request = requestOf('GET', path, server.token, { headers });
    const rates = { ours: [], bare: [] };
    // They take turns, and the first round only warms them up.
    for (let round = 0; round <= ROUNDS; round++) {
      rates.ours.push(await hammer(server.port, request, LOAD));
      rates.bare.push(await hammer(bare.port, request, LOAD));
    }
    const what = `Reading a Shield of 160 players, ${form}: ${Math.round(bytes.length / 1000)} kB`;
    compare(what, median(rates.ours.slice(1)), median(rates.bare.slice(1)), '/s', 'at least 0.4');
    await bare.stop();
  }
  await server.stop();
}
