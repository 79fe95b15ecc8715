import { setTimeout as sleep } from 'node:timers/promises';
import { range } from 'es-toolkit';
import { cardsAYear, newClub, resultsFile } from './club-data.mjs';
import { compare, millisecondsOf, report } from './figures.mjs';
import { newStorage, startServer } from './servers.mjs';

const PRESENT = 42;

export async function imports(database) {
  const server = await startServer(await newStorage(database));
  const bystander = await newClub(server);

  async function timeImport(years) {
    const club = await newClub(server, years);
    const file = resultsFile(years, PRESENT);
    const waits = [];
    let total;
    const importing = millisecondsOf(() => club.importResults(file)).then(
      (taken) => (total = taken),
    );
    while (total === undefined) {
      waits.push(await millisecondsOf(() => server.call('GET', bystander.path)));
      await Promise.race([sleep(50), importing]);
    }
    return { total, longestWait: Math.max(...waits) };
  }
  await timeImport([2000]);
  const [one, ten] = [await timeImport([2000]), await timeImport(range(2000, 2010))];
  report(
    `Ten years: ${10 * cardsAYear(PRESENT)} cards, a row each`,
    ten.total / 1000,
    's',
    '(at most 10)',
  );
  compare('The same, beside one year', ten.total, one.total, 'ms', 'at most 12');
  report('Longest wait of another request meanwhile', ten.longestWait, 'ms');
  await server.stop();
}
