// A bare HTTP/1.1 client. The load shares the server's cores, so it must cost as little as it can.
import { connect } from 'node:net';

export function requestOf(method, path, token, { body, headers = '' } = {}) {
  const content = Buffer.from(body ? JSON.stringify(body) : '');
  const head = `${method} /api/v1${path} HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer ${token}\r\n${headers}`;
  return Buffer.concat([Buffer.from(`${head}Content-Length: ${content.length}\r\n\r\n`), content]);
}

const incoming = Buffer.alloc(1024 * 1024);

/** One kept-alive connection, for one request at a time. An answer's body is counted, not kept. */
export class Connection {
  #left = null;
  #head = '';
  #settle = () => {};

  constructor(port) {
    const onread = { buffer: incoming, callback: (size) => this.#read(size) };
    this.socket = connect({ port, host: '127.0.0.1', noDelay: true, onread });
    this.socket.on('error', () => {}).on('close', () => this.#settle({ status: 0, head: '' }));
  }

  send(request) {
    return new Promise((resolve) => {
      if (this.socket.destroyed) return resolve({ status: 0, head: '' });
      this.#settle = resolve;
      this.socket.write(request);
    });
  }

  #read(size) {
    if (this.#left === null) {
      const headEnd = incoming.indexOf('\r\n\r\n') + 4;
      this.#head = incoming.latin1Slice(0, headEnd);
      this.#left = headEnd + Number(/content-length: (\d+)/i.exec(this.#head)?.[1] ?? 0);
    }
    this.#left -= size;
    if (this.#left > 0) return;
    this.#left = null;
    this.#settle({ status: Number(this.#head.slice(9, 12)), head: this.#head });
  }
}

/** Answers a second, with a connection for each request, which it sends over and over. */
export async function requestRate(port, requests, seconds) {
  const end = performance.now() + 1000 * seconds;
  let answers = 0;
  async function keepAsking(request) {
    const connection = new Connection(port);
    while (performance.now() < end) {
      const { status } = await connection.send(request);
      if (status !== 200) throw new Error(`The answer was ${status}`);
      answers++;
    }
    connection.socket.destroy();
  }
  await Promise.all(requests.map(keepAsking));
  return answers / seconds;
}
