import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Settings } from '../../../platform/config/settings';
import { Database } from '../../../platform/database/database';
import { EventStream } from '../../../platform/http/event-stream';
import { Problem } from '../../../platform/http/problem';
import { loadVersion } from '../../clubs/club-store';
import { CHANGES_CHANNEL } from '../../clubs/log/log.queries';
import { AccessResolver } from '../../identity/access/access-resolver';
import type { ClubAccess } from '../../identity/access/club-access';
import { ClubFeed, hasCredentialExpired, type Follower } from './club-feed';

/** The schema's triggers send here the id of whatever may have cost someone their access. */
const ACCESS_CHANNEL = 'access';
const RETRY_WHEN_FULL_MS = 15_000;
const MOST_WATCHERS = { ofAClub: 3000, inAll: 10_000 };

interface Watcher extends Follower {
  request: FastifyRequest;
}

/** Holds the open event streams, and ends each when its credential does. */
@Injectable()
export class WatchersService implements OnModuleInit, OnModuleDestroy {
  private readonly watchers = new Set<Watcher>();
  private readonly feeds = new Map<string, ClubFeed>();
  private heartbeat?: NodeJS.Timeout;
  private isStopping = false;

  constructor(
    private readonly database: Database,
    private readonly resolver: AccessResolver,
    private readonly settings: Settings,
  ) {}

  async onModuleInit(): Promise<void> {
    this.heartbeat = setInterval(() => this.sendHeartbeats(), this.settings.heartbeatMs).unref();
    await this.database.listen({
      channels: [CHANGES_CHANNEL, ACCESS_CHANNEL],
      onMessage: (channel, id) => {
        if (channel === CHANGES_CHANNEL) this.feeds.get(id)?.wake();
        else this.recheck((watcher) => dependsOn(watcher, id));
      },
      afterGap: () => {
        this.recheck(() => true);
        for (const feed of this.feeds.values()) feed.wake();
      },
    });
  }

  onModuleDestroy(): void {
    this.isStopping = true;
    clearInterval(this.heartbeat);
    for (const { stream } of this.watchers) stream.end();
  }

  async watch(access: ClubAccess, tournamentId: string, reply: FastifyReply): Promise<void> {
    const { request } = reply;
    const clubId = access.club.id;
    const seen = await this.startingVersion(clubId, request.headers['last-event-id']);
    const feed = this.feeds.get(clubId) ?? new ClubFeed(this.database, clubId);
    if (feed.followers.size >= MOST_WATCHERS.ofAClub || this.watchers.size >= MOST_WATCHERS.inAll) {
      throw Problem.tooFast('Too many are watching.', RETRY_WHEN_FULL_MS);
    }

    const stream = new EventStream(reply.hijack().raw, reply.getHeaders());
    stream.greet(seen);
    if (this.isStopping || request.method === 'HEAD') return stream.end();
    const watcher: Watcher = { request, access, tournamentId, stream, seen };
    this.watchers.add(watcher);
    this.feeds.set(clubId, feed);
    feed.followers.add(watcher);
    stream.onClose(() => {
      this.watchers.delete(watcher);
      feed.followers.delete(watcher);
      if (feed.followers.size === 0) this.feeds.delete(clubId);
    });
    // Its credential may have ended between the guard's check and this moment.
    watcher.checked = this.readmit(watcher);
    feed.wake();
  }

  private async startingVersion(clubId: string, lastEventId: unknown): Promise<number> {
    if (typeof lastEventId === 'string' && /^\d{1,15}$/.test(lastEventId))
      return Number(lastEventId);
    return loadVersion(this.database.db, clubId);
  }

  private sendHeartbeats(): void {
    for (const watcher of this.watchers) {
      if (hasCredentialExpired(watcher)) watcher.stream.end();
      else watcher.stream.heartbeat();
    }
  }

  private recheck(mayHaveLostAccess: (watcher: Watcher) => boolean): void {
    for (const watcher of this.watchers) {
      if (mayHaveLostAccess(watcher)) watcher.checked = this.readmit(watcher);
    }
  }

  /** A watcher who cannot be checked is disconnected too: they reconnect, and miss nothing. */
  private async readmit(watcher: Watcher): Promise<void> {
    try {
      watcher.access = await this.resolver.resolve(watcher.request, 'read');
    } catch {
      watcher.stream.end();
    }
  }
}

function dependsOn({ access: { club, caller }, tournamentId }: Watcher, id: string): boolean {
  const accountId = caller?.kind === 'session' ? caller.accountId : undefined;
  return [club.id, tournamentId, caller?.credentialId, accountId].includes(id);
}
