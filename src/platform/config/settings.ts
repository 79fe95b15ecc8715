import { isIP, isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import { isEmail } from 'class-validator';
import { reachOf, type Reach } from './addresses';
import { StartError } from './start-error';

const LOG_LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'];
export const PASSWORD_LENGTH = { min: 10, max: 200 };

type Environment = Record<string, string | undefined>;

export interface StartOptions {
  /** With `--lan`: finds this machine's address on the wifi as it is now, if it has one. */
  findLanAddress?: () => string | null;
  /** How often an event stream is sent a comment. Only tests change it. */
  heartbeatMs?: number;
}

/** What the process was told at its start. A wrong setting throws, naming itself. */
export class Settings {
  readonly port: number;
  readonly host: string;
  /** Whether it was started with `--lan`. */
  readonly lan: boolean;
  readonly databaseUrl: string | null;
  readonly dataDir: string;
  readonly admin: { email: string; password: string } | null;
  readonly writesPerMinute: number;
  readonly logLevel: string;
  /** The proxies whose X-Forwarded-For is believed. */
  readonly trustedProxies: string[];
  readonly heartbeatMs: number;
  private readonly givenUrl: string | null;
  private readonly findLanAddress: StartOptions['findLanAddress'];

  constructor(env: Environment, { findLanAddress, heartbeatMs = 15_000 }: StartOptions = {}) {
    this.heartbeatMs = heartbeatMs;
    this.findLanAddress = findLanAddress;
    this.lan = Boolean(findLanAddress);
    this.port = wholeNumber(env, 'PORT', 3000, 65_535);
    this.host = env.HOST || '127.0.0.1';
    this.givenUrl = givenUrl(env);
    this.databaseUrl = databaseUrl(env);
    this.dataDir = resolve(env.DATA_DIR || 'balut-data');
    this.admin = admin(env);
    this.writesPerMinute = wholeNumber(env, 'WRITES_PER_MINUTE', 1200, 1_000_000_000);
    this.trustedProxies = trustedProxies(env);
    this.logLevel = env.LOG_LEVEL || 'info';
    if (!LOG_LEVELS.includes(this.logLevel)) {
      throw new StartError(`LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}.`);
    }
  }

  /** The address in links. With `--lan` it follows the laptop to another wifi, so do not keep it. */
  get publicUrl(): string {
    return this.givenUrl ?? urlAt(this.findLanAddress?.() ?? this.host, this.port);
  }

  /** From where `publicUrl` opens. */
  get reach(): Reach {
    const reach = reachOf(this.publicUrl);
    return reach === 'internet' && this.isPlainLan ? 'room' : reach;
  }

  /** The address for pages that ask for a password, which must not cross a wifi in the clear. */
  get signInUrl(): string {
    return this.isPlainLan ? urlAt('localhost', this.port) : this.publicUrl;
  }

  private get isPlainLan(): boolean {
    return this.lan && !this.givenUrl?.startsWith('https:');
  }
}

function wholeNumber(env: Environment, name: string, byDefault: number, most: number): number {
  const text = env[name];
  if (!text) return byDefault;
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  throw new StartError(`${name} must be a whole number from 1 to ${most}, not "${text}".`);
}

function urlAt(host: string, port: number): string {
  // An address that means "all of mine" is none that a browser can open.
  const reachable = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
}

function givenUrl(env: Environment): string | null {
  if (!env.PUBLIC_URL) return null;
  const url = URL.canParse(env.PUBLIC_URL) ? new URL(env.PUBLIC_URL) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new StartError(
    'PUBLIC_URL must be an address with no path, such as https://balut.example.',
  );
}

function databaseUrl({ DATABASE_URL }: Environment): string | null {
  if (!DATABASE_URL) return null;
  if (/^postgres(ql)?:\/\//.test(DATABASE_URL)) return DATABASE_URL;
  throw new StartError('DATABASE_URL must look like postgres://user:password@host:5432/database.');
}

function trustedProxies({ TRUST_PROXY = '' }: Environment): string[] {
  const proxies = TRUST_PROXY.split(/[\s,]+/).filter(Boolean);
  const isRange = (proxy: string): boolean => {
    const [, address = '', bits = '1'] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(proxy) ?? [];
    return isIP(address) > 0 && Number(bits) <= (isIPv6(address) ? 128 : 32);
  };
  if (proxies.every(isRange)) return proxies;
  throw new StartError(
    "TRUST_PROXY must list the proxies' addresses or ranges, such as 127.0.0.1.",
  );
}

function admin({ ADMIN_EMAIL: email, ADMIN_PASSWORD: password }: Environment): Settings['admin'] {
  if (!email && !password) return null;
  if (!email || !password)
    throw new StartError('Set both ADMIN_EMAIL and ADMIN_PASSWORD, or neither.');
  if (!isEmail(email)) throw new StartError('ADMIN_EMAIL must be an email address.');
  const { min, max } = PASSWORD_LENGTH;
  if (password.length < min || password.length > max) {
    throw new StartError(`ADMIN_PASSWORD must have ${min} to ${max} characters.`);
  }
  return { email: email.toLowerCase(), password };
}
