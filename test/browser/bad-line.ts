import { once } from 'node:events';
import { createServer, request } from 'node:http';

/**
 * What lies between a phone and the server. Unlike a browser's own switch for going offline, it holds
 * for a service worker too. With no server behind it, it answers 502, as Caddy does.
 */
export async function openLine(line) {
  let state = 'up';
  Object.assign(line, {
    serverUrl: '',
    /** Every address that has been asked for. */
    asked: [],
    /** Addresses that are cut off, though the line is up. */
    dropping: /^$/,
    /** 'up', 'down' or 'hanging'. Whatever was under way is cut. */
    set(next) {
      state = next;
      proxy.closeAllConnections();
    },
    close() {
      proxy.close();
      proxy.closeAllConnections();
    },
  });
  const proxy = createServer((incoming, outgoing) => {
    const { url, method, headers } = incoming;
    line.asked.push(url);
    if (state === 'down' || line.dropping.test(url)) return outgoing.destroy();
    if (state === 'hanging') return;
    const onward = request(line.serverUrl + url, { method, headers, agent: false }, (answer) => {
      outgoing.writeHead(answer.statusCode, answer.headers);
      answer.on('error', () => outgoing.destroy()).pipe(outgoing);
    });
    onward.on('error', () =>
      outgoing.headersSent ? outgoing.destroy() : outgoing.writeHead(502).end(),
    );
    outgoing.on('close', () => onward.destroy());
    incoming.pipe(onward);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  // A name under localhost is a secure context, as HTTPS is.
  line.origin = `http://balut.localhost:${proxy.address().port}`;
}
