import { setImmediate as letOthersIn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { asyncNoop } from 'es-toolkit';
import { Database, type Db } from '../../../platform/database/database';
import { inSlices } from '../../../platform/threads/in-slices';
import { KeyedQueue } from '../../../platform/threads/keyed-queue';
import { loadPlayedTournaments, type PlayedTournament } from '../../tournaments/play/results';
import { Reading, type Selection } from './reading';
import { selectTournamentSizes } from './standings.queries';

/** In cards, which is about a tenth of a second on the embedded database. */
const BATCH_SIZE = 25_000;
/** An entrant's row costs as much to read as this many cards. */
const CARDS_AN_ENTRANT = 4;
const MOST_TOURNAMENTS_A_BATCH = 200;

interface Batch<Loaded> {
  played: PlayedTournament[];
  /** Null while there is more to read. */
  last: { loaded: Loaded } | null;
}

/** Reads a club's results without keeping other clubs from the database. */
@Injectable()
export class ResultsReader {
  private readonly clubs = new KeyedQueue();

  constructor(private readonly database: Database) {}

  /** A club has one at a time, so that another club waits behind one of them and not all. */
  snapshot<Answer>(clubId: string, load: (db: Db) => Promise<Answer>): Promise<Answer> {
    return this.clubs.run(clubId, async () => {
      await letOthersIn();
      return this.database.snapshot(load);
    });
  }

  /** Reads any number of tournaments as of one moment. They come back in the selection's order. */
  async tournaments<Selected extends Selection, Digest>(
    clubId: string,
    select: (db: Db) => Promise<Selected>,
    digest: (played: PlayedTournament) => Digest,
  ): Promise<Selected & { tournaments: Digest[] }> {
    const reading = new Reading(clubId, select, digest);
    await this.catchUp(reading, asyncNoop);
    return { ...reading.selected, tournaments: reading.tournaments };
  }

  /**
   * Brings a reading up to date in short transactions, since the embedded database has one
   * connection. It ends as that of one moment, the last transaction's: each looks in the club's log
   * for what has changed since the one before, and that is read again. `load` runs in that last one.
   */
  async catchUp<Selected extends Selection, Digest, Loaded>(
    reading: Reading<Selected, Digest>,
    load: (db: Db) => Promise<Loaded>,
  ): Promise<Loaded> {
    let batchSize = BATCH_SIZE;

    async function readBatch(db: Db, isFirst: boolean): Promise<Batch<Loaded>> {
      const isAllOutdated = await reading.followLog(db);
      // What changes in mid-read waits for the last batch, so that a busy night is read once.
      if (isFirst || isAllOutdated) reading.forgetOutdated();
      // So that it ends, however often the club changes.
      if (!isFirst && isAllOutdated) batchSize *= 2;
      const unread = reading.selected.tournamentIds.filter((id) => !reading.digested.has(id));
      const fitting = unread.length > 1 ? await firstThatFit(db, unread, batchSize) : unread;
      const isLast = fitting.length === unread.length;
      const ids = isLast ? [...fitting, ...reading.outdated] : fitting;
      return {
        played: ids.length > 0 ? await loadPlayedTournaments(db, ids) : [],
        last: isLast ? { loaded: await load(db) } : null,
      };
    }

    for (let isFirst = true; ; isFirst = false) {
      const { played, last } = await this.snapshot(reading.clubId, (db) => readBatch(db, isFirst));
      await inSlices(reading.digestAll(played));
      if (last) return last.loaded;
    }
  }
}

/** The first of these tournaments, and as many more as keep within `batchSize`. */
async function firstThatFit(db: Db, ids: string[], batchSize: number): Promise<string[]> {
  const candidates = ids.slice(0, (MOST_TOURNAMENTS_A_BATCH * batchSize) / BATCH_SIZE);
  const sizes = await selectTournamentSizes(db, { tournamentIds: candidates });
  const sizeOf = new Map(
    sizes.map(({ id, games, entries }) => [id, (games + CARDS_AN_ENTRANT) * entries]),
  );
  let total = 0;
  return candidates.filter((id, index) => {
    total += sizeOf.get(id)!;
    return index === 0 || total <= batchSize;
  });
}
