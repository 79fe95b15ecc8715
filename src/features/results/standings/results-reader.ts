import { setImmediate as letOthersIn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Database, type Db } from '../../../platform/database/database';
import { found } from '../../../platform/http/problem';
import { inSlices } from '../../../platform/threads/in-slices';
import { KeyedQueue } from '../../../platform/threads/keyed-queue';
import { loadPlayedTournaments, type PlayedTournament } from '../../tournaments/play/results';
import { selectChangesOfResults, selectTournamentSizes } from './standings.queries';

/** In cards, which is about a tenth of a second on the embedded database. */
const BATCH_SIZE = 25_000;
/** An entrant's row costs as much to read as this many cards. */
const CARDS_AN_ENTRANT = 4;
const MOST_TOURNAMENTS_A_BATCH = 200;

/** The tournaments to read, with whatever else must be of the same moment as their cards. */
export interface Selection {
  tournamentIds: string[];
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

  /**
   * Reads any number of tournaments in short transactions, since the embedded database has one
   * connection. The answer is still that of one moment, the last transaction's: each looks in the
   * club's log for what has changed since the one before, and that is read again.
   *
   * `digest` keeps what is needed of a tournament. They come back in the selection's order.
   */
  async tournaments<Selected extends Selection, Digest>(
    clubId: string,
    select: (db: Db) => Promise<Selected>,
    digest: (played: PlayedTournament) => Digest,
  ): Promise<Selected & { tournaments: Digest[] }> {
    const digested = new Map<string, Digest>();
    const outdated = new Set<string>();
    let batchSize = BATCH_SIZE;
    let version: number | null = null;
    let selected!: Selected;

    const readBatch = async (db: Db): Promise<{ batch: PlayedTournament[]; isLast: boolean }> => {
      const [logged] = await selectChangesOfResults(db, { clubId, since: version });
      const changes = found(logged, 'club');
      if (version === null || changes.tournamentIds.length > 0) selected = await select(db);
      version = changes.version;
      for (const id of changes.tournamentIds) {
        if (id !== null && digested.has(id)) outdated.add(id);
      }
      if (changes.tournamentIds.includes(null)) {
        digested.clear();
        outdated.clear();
        // So that it ends, however often the club changes.
        batchSize *= 2;
      }
      const unread = selected.tournamentIds.filter((id) => !digested.has(id));
      const ids = await firstThatFit(db, unread, batchSize);
      const isLast = ids.length === unread.length;
      return {
        batch: await loadPlayedTournaments(db, isLast ? [...ids, ...outdated] : ids),
        isLast,
      };
    };
    function* digestAll(batch: PlayedTournament[]): Generator<void, void> {
      for (const played of batch) {
        digested.set(played.tournament.id, digest(played));
        yield;
      }
    }

    for (;;) {
      const { batch, isLast } = await this.snapshot(clubId, readBatch);
      await inSlices(digestAll(batch));
      if (isLast)
        return { ...selected, tournaments: selected.tournamentIds.map((id) => digested.get(id)!) };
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
