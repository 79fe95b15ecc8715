import { chunk, range } from 'es-toolkit';
import { Any } from 'typeorm';
import type { Db } from '../../../platform/database/database';
import { eraseInTerms } from '../../cash/terms/erase-in-terms';
import { eraseInCategories } from '../../clubs/club-categories';
import { eraseInLog, type Erasers } from '../../clubs/log/erase-in-log';
import { eraseInRemembered } from '../../files/import/remembered/remembered-columns';
import { eraseInImports } from '../../files/import/store/erase-in-imports';
import { eraseInHelperCodes } from '../../identity/credentials/helper-codes';
import { eraseInPads } from '../../scoring/pads/erase-in-pads';
import { Pad } from '../../scoring/pads/pad.entity';
import { eraseInAdjustments } from '../../tournaments/adjustment-store';
import { eraseInTournaments } from '../../tournaments/bulk/erase-in-tournaments';
import { eraseInPrizeLists } from '../../tournaments/prize-lists/prize-list-store';
import { eraseInSignUps } from '../../tournaments/sign-ups/sign-up-store';
import { Tournament } from '../../tournaments/tournament.entity';
import { selectPadsChangedSince } from './anonymising.queries';

/** One short transaction's worth. The embedded database serves no other club meanwhile. */
const ROWS_AT_A_TIME = 500;
const TOURNAMENTS_AT_A_TIME = 5;

type Batch = (db: Db, erasers: Erasers) => Promise<void>;

/** The log up to a version, and every pad. `reader` is no transaction's: batches are erased between. */
export async function* batchesUpTo(
  reader: Db,
  clubId: string,
  version: number,
): AsyncGenerator<Batch> {
  for (const after of range(0, version, ROWS_AT_A_TIME)) {
    const upTo = Math.min(after + ROWS_AT_A_TIME, version);
    yield (db, erasers) => eraseInLog(db, { clubId, after, upTo }, erasers);
  }
  for await (const padIds of padsInBatches(reader, clubId)) {
    yield (db, erasers) => eraseInPads(db, padIds, erasers);
  }
}

/** What has been written since a version, and the little text that `batchesUpTo` leaves. */
export async function eraseTheRest(
  db: Db,
  clubId: string,
  version: number,
  erasers: Erasers,
): Promise<void> {
  const pads = await selectPadsChangedSince(db, { clubId, version });
  await eraseInLog(db, { clubId, after: version, upTo: Number.MAX_SAFE_INTEGER }, erasers);
  await eraseInPads(
    db,
    pads.map(({ id }) => id),
    erasers,
  );
  await eraseInTournaments(db, clubId, erasers);
  await eraseInCategories(db, clubId, erasers);
  await eraseInAdjustments(db, clubId, erasers);
  await eraseInSignUps(db, clubId, erasers);
  await eraseInPrizeLists(db, clubId, erasers);
  await eraseInTerms(db, clubId, erasers);
  await eraseInHelperCodes(db, clubId, erasers.typed);
  await eraseInImports(db, clubId, erasers);
  await eraseInRemembered(db, clubId, erasers);
}

async function* padsInBatches(db: Db, clubId: string): AsyncGenerator<string[]> {
  const tournaments = await db.find(Tournament, { select: { id: true }, where: { clubId } });
  let padIds: string[] = [];
  let revisions = 0;
  for (const some of chunk(tournaments, TOURNAMENTS_AT_A_TIME)) {
    const tournamentId = Any(some.map(({ id }) => id));
    const pads = await db.find(Pad, {
      select: { id: true, revision: true },
      where: { tournamentId },
    });
    for (const pad of pads) {
      padIds.push(pad.id);
      revisions += pad.revision;
      if (revisions < ROWS_AT_A_TIME) continue;
      yield padIds;
      padIds = [];
      revisions = 0;
    }
  }
  yield padIds;
}
