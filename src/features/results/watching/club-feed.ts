import { setTimeout as sleep } from 'node:timers/promises';
import { Logger } from '@nestjs/common';
import { chunk, memoize } from 'es-toolkit';
import type { Database } from '../../../platform/database/database';
import { formatEvent, type EventStream } from '../../../platform/http/event-stream';
import { actionsAbout } from '../../clubs/log/actions';
import { hasExpired } from '../../identity/access/caller';
import type { ClubAccess } from '../../identity/access/club-access';
import { may } from '../../identity/access/roles';
import { readEventsSince, type LoggedEvent } from './club-feed.queries';
import type { EventDto } from './watching.dto';

/** A watcher who has missed more changes than this is told to read everything again. */
const MOST_TO_CATCH_UP = 2000;
const RETRY_MS = 1000;
const GROUPS = { size: 20, everyMs: 4, mostLateMs: 200 };
/** Lets a busy club's changes share a query. */
const BETWEEN_QUERIES_MS = 20;
const RESYNC: EventDto = {
  action: 'resync',
  game: null,
  table: null,
  revision: null,
  standings: true,
};

/** Changes that belong to no tournament, yet can show in any. */
const CLUB_WIDE = actionsAbout('player', 'season', 'rule-set', 'prize-list', 'import');

/** One of these just after somebody is checked in would tell the room that they have paid. */
const ABOUT_CASH = new Set<string>(actionsAbout('cash'));

export interface Follower {
  tournamentId: string;
  stream: EventStream;
  /** The club's version that it has been told of. */
  seen: number;
  access: ClubAccess;
  /** The latest check of its access, which ends the stream if that is lost. */
  checked?: Promise<void>;
}

/**
 * Tells one club's watchers what its log has gained. A notification only starts a read of the
 * log, so a lost one, a new watcher and one that comes back are all the same case.
 */
export class ClubFeed {
  readonly followers = new Set<Follower>();
  private isBehind = false;
  private isRunning = false;

  constructor(
    private readonly database: Database,
    private readonly clubId: string,
  ) {}

  wake(): void {
    this.isBehind = true;
    if (!this.isRunning) void this.run();
  }

  private async run(): Promise<void> {
    this.isRunning = true;
    while (this.isBehind && this.followers.size > 0) {
      this.isBehind = false;
      try {
        await this.tell([...this.followers]);
        await sleep(BETWEEN_QUERIES_MS);
      } catch (error) {
        new Logger().warn(`Watchers are waiting for the database: ${String(error)}`);
        this.isBehind = true;
        await sleep(RETRY_MS);
      }
    }
    this.isRunning = false;
  }

  private async tell(followers: Follower[]): Promise<void> {
    const [news] = await readEventsSince(this.database.db, {
      clubId: this.clubId,
      since: Math.min(...followers.map(({ seen }) => seen)),
      most: MOST_TO_CATCH_UP,
      clubWide: CLUB_WIDE,
    });
    if (!news) return;
    for (const { checked } of followers) await checked;
    const textFor = memoize((follower: Follower) => missedBy(follower, news.version, news.events), {
      getCacheKey: ({ tournamentId, seen, access }) => `${tournamentId} ${seen} ${access.role}`,
    });
    await inSpacedGroups(followers, (follower) => {
      const text = textFor(follower);
      if (hasCredentialExpired(follower)) follower.stream.end();
      else if (text.length > 0) follower.stream.send(text);
      follower.seen = news.version;
    });
  }
}

export function hasCredentialExpired({ access: { caller } }: Follower): boolean {
  return caller !== null && hasExpired(caller);
}

/** Watchers who were all told at once would all reread at once, and delay the scorers' turns. */
async function inSpacedGroups(
  followers: Follower[],
  tell: (follower: Follower) => void,
): Promise<void> {
  let due = performance.now();
  for (const few of chunk(followers, GROUPS.size)) {
    few.forEach(tell);
    due += GROUPS.everyMs;
    const ahead = due - performance.now();
    // When far behind, it does not wait, or a busy server would be slow to tell anyone.
    if (ahead > -GROUPS.mostLateMs) await sleep(Math.max(1, ahead));
  }
}

function missedBy(
  { tournamentId, seen, access }: Follower,
  version: number,
  events: LoggedEvent[],
): Buffer {
  // An id from the future is one from before a backup was restored.
  if (seen > version || seen < version - MOST_TO_CATCH_UP) {
    return Buffer.from(formatEvent(version, RESYNC));
  }
  const texts = events
    .filter(
      (event) => event.version > seen && (event.tournamentId ?? tournamentId) === tournamentId,
    )
    .filter(({ action }) => !ABOUT_CASH.has(action) || may(access.role, 'check-in'))
    .map(({ version: id, tournamentId: _, ...event }) => formatEvent(id, event));
  return Buffer.from(texts.join(''));
}
