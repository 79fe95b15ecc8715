import { once } from 'node:events';
import { connect } from 'node:net';
import { requestOf, Connection } from './connection.mjs';

/** Watchers who follow a tournament's events, and can reread its standings whenever they change. */
export async function openWatchers(count, { port, path, token }, { rereads }) {
  const tally = { reads: 0, errors: 0 };
  const standings = requestOf('GET', `${path}/standings`, token, {
    headers: 'Accept-Encoding: gzip\r\n',
  });
  const watchers = [];
  let transcript = '';

  while (watchers.length < count) {
    const watcher = {
      stream: connect(port, '127.0.0.1'),
      connection: new Connection(port),
      heard: [],
      isStale: false,
      isReading: false,
    };
    watcher.stream.write(requestOf('GET', `${path}/events`, token));
    await once(watcher.stream, 'data');
    watcher.stream.on('error', () => tally.errors++);
    watcher.stream.on('data', (bytes) => {
      const text = bytes.latin1Slice();
      if (watcher === watchers[0]) transcript += text;
      const at = text.lastIndexOf('id: ');
      if (at >= 0)
        watcher.heard.push({ upTo: parseInt(text.slice(at + 4)), at: performance.now() });
      if (rereads && text.includes('"standings":true')) reread(watcher, standings, tally);
    });
    watchers.push(watcher);
  }

  /** `sentAt` has, by table, when each of its steps was sent. */
  function close(sentAt) {
    const sent = [...sentAt.values()].flat().length;
    const events = [...transcript.matchAll(/id: (\d+)\ndata: (.*)\n/g)].map(([, id, data]) => {
      return { id: Number(id), sentAt: sentAt.get(JSON.parse(data).table).shift() };
    });
    const delays = watchers.flatMap(({ heard }) => delaysOf(events, heard));
    for (const { stream, connection } of watchers)
      [stream, connection.socket].forEach((socket) => socket.destroy());
    return { delays, reads: tally.reads, errors: tally.errors + sent * count - delays.length };
  }
  return { close };
}

async function reread(watcher, request, tally) {
  watcher.isStale = true;
  if (watcher.isReading) return;
  watcher.isReading = true;
  while (watcher.isStale) {
    watcher.isStale = false;
    const { status } = await watcher.connection.send(request);
    tally[status === 200 ? 'reads' : 'errors']++;
  }
  watcher.isReading = false;
}

function delaysOf(events, heard) {
  let next = 0;
  return events.flatMap(({ id, sentAt }) => {
    while (heard[next]?.upTo < id) next++;
    return heard[next] ? [heard[next].at - sentAt] : [];
  });
}
