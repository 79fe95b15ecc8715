import { setTimeout as sleep } from 'node:timers/promises';
import { groupBy, range, sum, uniq } from 'es-toolkit';
import writeXlsx from 'write-excel-file/node';
import { cardsAYear, newClub, resultsFile } from './club-data.mjs';
import { compare, millisecondsOf, report } from './figures.mjs';
import { newStorage, startServer } from './servers.mjs';

const PRESENT = 42;

export async function imports(database) {
  const server = await startServer(await newStorage(database));
  const bystander = await newClub(server);

  async function timeImport(years, layOut = (file) => file) {
    const club = await newClub(server, years);
    const file = await layOut(resultsFile(years, PRESENT));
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
  const grids = await timeImport(range(2000, 2010), asGrids);
  report(
    'The same, as a workbook with a grid for each year',
    grids.total / 1000,
    's',
    '(at most 10)',
  );
  report('Longest wait of another request meanwhile', grids.longestWait, 'ms');
  await server.stop();
}

/** A sheet a year, with a row for each player, and the games and their total under each date. */
function asGrids(file) {
  const cards = file
    .split('\n')
    .slice(1)
    .map((row) => row.split(','));
  const games = uniq(cards.map(([, , game]) => game));
  const sheets = Object.entries(groupBy(cards, ([date]) => date.slice(0, 4))).map(
    ([sheet, own]) => {
      const dates = uniq(own.map(([date]) => date));
      const scores = groupBy(own, ([date, player]) => `${date} ${player}`);
      const cellsOf = (player, date) => {
        const played = scores[`${date} ${player}`]?.map(([, , , score]) => Number(score));
        return played ? [...played, sum(played)] : [...games.map(() => null), null];
      };
      const data = [
        [null, ...dates.flatMap((date) => [date, ...games.map(() => null)])],
        ['Name', ...dates.flatMap(() => [...games.map((game) => `G${game}`), 'Total'])],
        ...uniq(own.map(([, player]) => player)).map((player) => [
          player,
          ...dates.flatMap((date) => cellsOf(player, date)),
        ]),
      ];
      return { sheet, data };
    },
  );
  return writeXlsx(sheets).toBuffer();
}
