import { report } from './figures.mjs';
import { sizesAt } from './full-club.mjs';
import { makeHeavyRequests } from './heavy-requests.mjs';
import { requestsOfAnotherClub, timeBeside } from './other-club.mjs';
import { newStorage, startServer } from './servers.mjs';

const HEAP_MB = 512;

export async function limits(database) {
  const tenth = new Map();
  await measureAt(database, 0.1, (name, figures) => tenth.set(name, figures));
  printLine('Milliseconds', [
    'tenth',
    'limits',
    'ratio',
    'CPU tenth',
    'CPU limits',
    'ratio',
    'longest wait',
  ]);
  let longestWait = 0;
  const { peakMegabytes } = await measureAt(database, 1, (name, full) => {
    const beside = (figure) => {
      const [few, many] = [tenth.get(name)[figure], full[figure]];
      return [Math.round(few), Math.round(many), (many / few).toFixed(1)];
    };
    printLine(name, [...beside('ms'), ...beside('cpuMs'), Math.round(full.wait)]);
    longestWait = Math.max(longestWait, full.wait);
  });
  report("Another club's longest wait", longestWait, 'ms', '(at most 1,000)');
  report(`Peak memory, with each heap capped at ${HEAP_MB} MB`, peakMegabytes, 'MB');
}

function printLine(name, cells) {
  console.log(name.padEnd(28) + cells.map((cell) => String(cell).padStart(13)).join(''));
}

async function measureAt(database, share, record) {
  const nodeArgs = [`--max-old-space-size=${HEAP_MB}`, '--require', './bench/report-usage.cjs'];
  const server = await startServer(await newStorage(database), { nodeArgs });
  const otherRequests = await requestsOfAnotherClub(server);

  await makeHeavyRequests(server, sizesAt(share), async (name, work) => {
    const before = await server.usage();
    const { answer, ms, wait } = await timeBeside(otherRequests, work);
    record(name, { ms, cpuMs: (await server.usage()).cpuMs - before.cpuMs, wait });
    return answer;
  });
  const usage = await server.usage();
  await server.stop();
  return usage;
}
