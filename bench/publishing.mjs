import { chunk, range, sumBy } from 'es-toolkit';
import { unzipSync } from 'fflate';
import { seededRandom, shuffled } from '../dist/src/domain/chance/random.js';
import { BOXES, newClub } from './club-data.mjs';
import { report } from './figures.mjs';
import { requestsOfAnotherClub, timeBeside } from './other-club.mjs';
import { newStorage, startServer } from './servers.mjs';

const YEARS = range(1997, 2027);
const YEARS_ON_PADS = 5;
const PLAYERS = 500;
const PRESENT = 60;
const GAMES = 8;
const PADS_AT_ONCE = 4;

const datesIn = (years) =>
  years.flatMap((year) => range(1, 13).map((month) => `${year}-${`0${month}`.slice(-2)}-06`));

export async function publishing(database) {
  const storage = await newStorage(database);
  const filling = await startServer(storage);
  const club = await thirtyYears(filling);
  await filling.stop();

  // A new server, so that nothing is cached.
  const server = await startServer(storage, {
    nodeArgs: ['--require', './bench/report-usage.cjs'],
  });
  const otherRequests = await requestsOfAnotherClub(server);
  const before = await server.usage();
  const { answer, ms, wait } = await timeBeside(otherRequests, async () => {
    const response = await fetch(`http://127.0.0.1:${server.port}/api/v1${club.path}/site.zip`, {
      headers: { authorization: `Bearer ${server.token}` },
    });
    return Buffer.from(await response.arrayBuffer());
  });
  const { cpuMs, peakMegabytes } = await server.usage();
  await server.stop();

  const files = Object.values(unzipSync(answer));
  const cards = datesIn(YEARS).length * PRESENT * GAMES;
  report(`Publishing ${YEARS.length} years: ${cards} cards`, ms / 1000, 's', '(at most 30)');
  report("  The server's CPU time", (cpuMs - before.cpuMs) / 1000, 's');
  report("  Another club's longest wait", wait, 'ms', '(at most 1,000)');
  report('  Peak memory', peakMegabytes, 'MB');
  report('  The zip', answer.length / 1e6, 'MB');
  report(`  Its ${files.length} files, unpacked`, sumBy(files, (file) => file.length) / 1e6, 'MB');
}

/** Monthly nights: the older ones imported, and the later ones drawn and played on pads. */
async function thirtyYears(server) {
  const random = seededRandom(1);
  const club = await newClub(server, YEARS);
  const rows = datesIn(YEARS.slice(0, -YEARS_ON_PADS)).flatMap((date) =>
    shuffled(range(PLAYERS), random)
      .slice(0, PRESENT)
      .flatMap((player) =>
        range(1, GAMES + 1).map(
          (game) => `${date},Player ${player},${game},${30 + random(70) + random(70)}`,
        ),
      ),
  );
  await club.importResults(['Date,Player,Game,Score', ...rows].join('\n'));
  const { items: players } = await server.call('GET', `${club.path}/players?limit=${PLAYERS}`);
  for (const date of datesIn(YEARS.slice(-YEARS_ON_PADS)))
    await playNight(server, club, date, shuffled(players, random).slice(0, PRESENT), random);
  return club;
}

async function playNight({ call, drain }, club, date, players, random) {
  const seasonId = club.seasons.find(({ name }) => date.startsWith(name)).id;
  const asked = { name: 'Club night', date, seasonId, ruleSet: 'stc', games: GAMES };
  const night = `/tournaments/${(await call('POST', `${club.path}/tournaments`, asked)).id}`;
  await drain('POST', `${night}/entries`, { entries: players.map(({ id }) => ({ playerId: id })) });
  const { games } = await call('POST', `${night}/draw`, { seed: 1 });
  const boxes = () => ({
    ...BOXES,
    fours: [4 * random(5)],
    fives: [5 * random(5)],
    sixes: [6 * random(5)],
    choice: [12 + random(17)],
  });
  for (const { game, tables } of games) {
    const send = ({ table, playerIds }) =>
      drain('PUT', `${night}/games/${game}/tables/${table}/pad`, {
        cards: playerIds.map((playerId) => ({ playerId, boxes: boxes() })),
      });
    for (const some of chunk(tables, PADS_AT_ONCE)) await Promise.all(some.map(send));
  }
  await drain('POST', `${night}/close`, {});
}
