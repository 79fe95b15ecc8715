import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { newClub, newTournament, resultsFile } from './club-data.mjs';
import { compare, median } from './figures.mjs';
import { newStorage, scratchPath, startProgram, startServer } from './servers.mjs';
import { HOST, launchBrowser, newPhone, visit } from './slow-line.mjs';

const RUNS = Number(process.env.RUNS ?? 5);
const YEARS = [2024, 2025, 2026];
const TARGETS = ['at most 3.5 s, aiming at 2.5', 'at most 1.5 s'];

const tableOf = (label) => `[role=region][aria-label="${label}"]`;

/** Each as [what, address, what must show]. The club is public, so that a first visit can begin anywhere. */
async function pagesOf(server) {
  const club = await newClub(server, YEARS);
  await club.importResults(resultsFile(YEARS, 70));
  await server.call('PATCH', club.path, { visibility: 'public' });
  const { last } = await server.call('GET', `${club.path}/home`);
  const { token } = await server.call('POST', `${club.path}/view-link`);
  const { tokens } = await newTournament(server, await newClub(server), 70, 6);
  const leaders = tableOf("The Shield's leaders");
  return [
    ['The Shield', `${club.path}/shield`, tableOf('The Shield')],
    ["The club's home", club.path, leaders],
    ['The home, by a view link', `/view#${token}`, leaders],
    ["A night's standings", `/tournaments/${last.id}`, tableOf('Standings')],
    ["A table's line-up", `/table#${tokens[1]}`, '[aria-label="Order of play"]'],
  ];
}

async function visitTwice(browser, { port }, path, selector) {
  const phone = await newPhone(browser);
  const open = () => visit(phone, `http://${HOST}:${port}${path}`, selector);
  const visits = [await open(), await open()];
  await phone.close();
  return visits;
}

/** A page of nothing but that table, gzipped. */
function startBarePage(html) {
  const FILE = scratchPath();
  writeFileSync(FILE, gzipSync(`<!doctype html><meta charset="utf-8">${html}`));
  const HEADERS = JSON.stringify({ 'content-type': 'text/html', 'content-encoding': 'gzip' });
  return startProgram(['bench/bare-server.mjs'], { FILE, HEADERS });
}

export async function visits(database) {
  const server = await startServer(await newStorage(database));
  const browser = await launchBrowser();
  for (const [what, path, selector] of await pagesOf(server)) {
    const runs = [];
    const bareRuns = [];
    let bare;
    for (let run = 0; run < RUNS; run++) {
      runs.push(await visitTwice(browser, server, path, selector));
      bare ??= await startBarePage(runs[0][0].html);
      bareRuns.push(await visitTwice(browser, bare, '/', selector));
    }
    await bare.stop();
    for (const [turn, which] of ['first', 'second'].entries()) {
      const usual = (figure, of = runs) => median(of.map((pair) => pair[turn][figure]));
      const cost = `${Math.round(usual('kilobytes'))} kB, ${usual('inARow')} of ${usual('requests')} in a row`;
      compare(
        `${what}, ${which}: ${cost}`,
        usual('seconds'),
        usual('seconds', bareRuns),
        's',
        TARGETS[turn],
      );
    }
  }
  await browser.close();
  await server.stop();
}
