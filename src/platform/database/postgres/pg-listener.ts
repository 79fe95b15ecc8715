import { Client } from 'pg';

const RETRY_MS = 500;
const PING_MS = 15_000;

export interface Listener {
  channels: string[];
  onMessage: (channel: string, payload: string) => void;
  /** Notifications that were sent while the connection was down are lost, so all must be looked at afresh. */
  afterGap: () => void;
}

/** A connection of its own for LISTEN, which comes back by itself when the server does. */
export class PgListener {
  private client?: Client;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly url: string,
    private readonly listener: Listener,
  ) {}

  async connect(): Promise<void> {
    const timeouts = { connectionTimeoutMillis: PING_MS, query_timeout: PING_MS };
    const client = new Client({ connectionString: this.url, ...timeouts });
    this.client = client;
    const lost = (): void => this.replace(client);
    client.on('error', lost).on('end', lost);
    client.on('notification', ({ channel, payload }) =>
      this.listener.onMessage(channel, payload ?? ''),
    );
    try {
      await client.connect();
      for (const channel of this.listener.channels) await client.query(`LISTEN ${channel}`);
    } catch {
      return lost();
    }
    // A connection that a firewall has cut gives no error until something is sent on it.
    this.timer = setInterval(() => void client.query('SELECT').catch(lost), PING_MS).unref();
    this.listener.afterGap();
  }

  async close(): Promise<void> {
    const { client } = this;
    this.client = undefined;
    clearTimeout(this.timer);
    await client?.end();
  }

  private replace(client: Client): void {
    if (this.client !== client) return;
    void this.close();
    this.timer = setTimeout(() => void this.connect(), RETRY_MS);
  }
}
