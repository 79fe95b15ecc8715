import type { ServerResponse } from 'node:http';

/** Beyond the operating system's own buffers. A client so far behind must reconnect. */
const MOST_UNSENT_BYTES = 512 * 1024;

export function formatEvent(id: number, data: object): string {
  return `id: ${id}\ndata: ${JSON.stringify(data)}\n\n`;
}

/** Server-sent events to one client. */
export class EventStream {
  constructor(
    private readonly response: ServerResponse,
    headers: object = {},
  ) {
    response.writeHead(200, {
      ...headers,
      'content-type': 'text/event-stream; charset=utf-8',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
      connection: 'close',
    });
  }

  /** Gives the client an id to come back with, even if no event follows. */
  greet(id: number): void {
    this.send(`retry: 2000\nid: ${id}\n\n`);
  }

  heartbeat(): void {
    this.send(': heartbeat\n\n');
  }

  send(text: string | Buffer): void {
    if (this.response.writableLength > MOST_UNSENT_BYTES) this.response.destroy();
    else if (!this.response.writableEnded) this.response.write(text);
  }

  /** One that is not reading would never take the last bytes, and so would hold up a shutdown. */
  end(): void {
    if (this.response.writableNeedDrain) this.response.destroy();
    else this.response.end();
  }

  onClose(forget: () => void): void {
    if (this.response.closed) forget();
    else this.response.once('close', forget);
  }
}
