import { range } from 'es-toolkit';
import { newClub, resultsFile } from './club-data.mjs';
import { compare, median, millisecondsOf, report } from './figures.mjs';
import { newStorage, startServer } from './servers.mjs';

const PRESENT = 40;
const YEARS = range(1997, 2027);
const TERMS = {
  currency: 'THB',
  memberFee: 20_000,
  guestFee: 30_000,
  roundTo: 100,
  prizes: [
    ...[50, 30, 20].map((percent, index) => ({ kind: 'place', place: index + 1, percent })),
    { kind: 'highest-game', amount: 50_000 },
    // Nobody ever wins it, so the last sheet hangs on every one before.
    { kind: 'spot', name: 'Jackpot', amount: 10_000, rollsOver: true },
  ],
};

export async function cash(database) {
  const server = await startServer(await newStorage(database));
  const { call } = server;

  /** Each past night has its takings as one payment, which spares the set-up 28,000 ticks. */
  async function atTheDoor(years) {
    const club = await newClub(server, years);
    await club.importResults(resultsFile(years, PRESENT));
    await call('PUT', `${club.path}/cash-terms`, TERMS);
    const { items: players } = await call('GET', `${club.path}/players?limit=${PRESENT}`);
    for (const season of club.seasons) {
      const { items } = await call('GET', `${club.path}/tournaments?seasonId=${season.id}`);
      for (const { id } of items) {
        await call('PUT', `/tournaments/${id}/cash/terms`, TERMS);
        const amount = PRESENT * TERMS.memberFee;
        await call('PUT', `/tournaments/${id}/cash/payments/${players[0].id}`, { amount });
      }
    }
    const night = { name: 'Tonight', date: '2027-01-07', ruleSet: 'stc', games: 6 };
    const path = `/tournaments/${(await call('POST', `${club.path}/tournaments`, night)).id}`;
    const read = () => millisecondsOf(() => call('GET', `${path}/cash`));
    const first = await read();
    const times = [];
    for (const { id: playerId } of players) {
      await call('POST', `${path}/entries`, { entries: [{ playerId }] });
      await call('PUT', `${path}/cash/payments/${playerId}`, {});
      times.push(await read());
    }
    return { first, afterTick: median(times) };
  }

  const young = await atTheDoor(YEARS.slice(-1));
  const old = await atTheDoor(YEARS);
  compare(
    'A cash sheet after a tick: 720 earlier sheets, not 24',
    old.afterTick,
    young.afterTick,
    'ms',
    'under 50 ms',
  );
  report('The first read of it', old.first, 'ms');
  await server.stop();
}
