import { setTimeout as sleep } from 'node:timers/promises';
import { range } from 'es-toolkit';
import { millisecondsOf } from './figures.mjs';
import { requestOf, Connection } from './connection.mjs';

/** As often as the web app does, while play goes on. */
const REREAD_EVERY_MS = 700;
const PAGES = {
  standings: ['standings', 'prizes'],
  pads: ['progress', 'pads?state=playing&limit=500'],
};
const GZIP = { headers: 'Accept-Encoding: gzip\r\n' };

/** Reads as the web app does: of five members, four have the standings open and one the pads. */
export function openPages(members, { port, path, token }) {
  const times = [];
  let errors = 0;
  let isOpen = true;

  async function keepReading(member) {
    const paths = member % 5 ? PAGES.standings : PAGES.pads;
    const connection = new Connection(port);
    const requests = paths.map((each) => requestOf('GET', `${path}/${each}`, token, GZIP));
    async function reread() {
      for (const request of requests) if ((await connection.send(request)).status !== 200) errors++;
    }
    await sleep((REREAD_EVERY_MS * member) / members);
    while (isOpen) {
      const [taken] = await Promise.all([millisecondsOf(reread), sleep(REREAD_EVERY_MS)]);
      times.push(taken);
    }
    connection.socket.destroy();
  }

  const reading = Promise.all(range(members).map(keepReading));

  async function close() {
    isOpen = false;
    await reading;
    return { times, errors };
  }
  return { close };
}
