import { range } from 'es-toolkit';
import { cardsAYear, newClub, resultsFile } from './club-data.mjs';
import { compare, median, millisecondsOf } from './figures.mjs';
import { newStorage, startServer } from './servers.mjs';

const PRESENT = 70;
const READS = 31;
const DECADE = range(2017, 2027);

export async function history(database) {
  const server = await startServer(await newStorage(database));
  const club = await newClub(server, DECADE);
  await club.importResults(resultsFile([2026], PRESENT));
  const [player] = (await server.call('GET', `${club.path}/players`)).items;

  let writes = 0;
  async function firstRead(path) {
    const times = [];
    while (times.length < 2 * READS) {
      await server.call('PATCH', club.path, { name: `Bench ${++writes}` });
      times.push(await millisecondsOf(() => server.call('GET', path)));
    }
    return median(times.slice(READS));
  }
  const readShield = () => firstRead(`/seasons/${club.seasons.at(-1).id}/standings`);
  const readRecords = async () => [
    await firstRead(`/players/${player.id}/records`),
    await firstRead(`${club.path}/wall`),
  ];

  const [shieldBefore, [pageBefore, wallBefore]] = [await readShield(), await readRecords()];
  await club.importResults(resultsFile(DECADE.slice(0, -1), PRESENT));
  const [page, wall] = await readRecords();
  compare("A player's page, with ten times the history", page, pageBefore, 'ms', 'at most 10');
  compare('The Wall of Honour, with ten times the history', wall, wallBefore, 'ms', 'at most 10');

  const file = resultsFile(DECADE, PRESENT);
  for (let clubs = 1; clubs < 10; clubs++) await (await newClub(server)).importResults(file);
  const what = `First Shield read after a write: ${100 * cardsAYear(PRESENT)} cards, not ${cardsAYear(PRESENT)}`;
  compare(what, await readShield(), shieldBefore, 'ms', 'at most 1.5');
  await server.stop();
}
