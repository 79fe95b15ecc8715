import { Injectable } from '@nestjs/common';
import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import type { Outcome } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import type { Place } from '../pads/pad';
import type { Conditions } from './conditions';
import { unchanged, type PadReceipt, type PadWrite } from './revise-pad';
import { loadTableSnapshot, type Asked } from './table-snapshot';

/** Who is writing, where, and what they saw there. */
export interface PadRequest {
  access: ClubAccess;
  place: Place;
  conditions: Conditions;
}

type PadWork<Answer> = (write: PadWrite) => Promise<Outcome<Answer>>;

/** Takes the club's lock, and reads the table, for every write to a pad. */
@Injectable()
export class PadWrites {
  constructor(private readonly writes: ClubWrites) {}

  /** For a write that leaves a pad at the place. A retry, known by its key, does no work. */
  run(request: PadRequest, asked: Asked, work: PadWork<PadReceipt>): Promise<PadReceipt> {
    return this.writes.run(request.access, async (db) => {
      const write = await beginWrite(db, request, asked);
      const { pad, keyUsedOn } = write.snapshot;
      if (!keyUsedOn) return work(write);
      if (pad?.id === keyUsedOn) return unchanged(write, pad);
      throw Problem.conflict('pad-departed', 'This arrived, but its pad was then voided or moved.');
    });
  }

  /** For a write that takes the pad away. Its retry has nothing to answer with. */
  async runRemoval(request: PadRequest, work: PadWork<unknown>): Promise<void> {
    await this.writes.run(request.access, async (db) => {
      const write = await beginWrite(db, request, {});
      return write.snapshot.keyUsedOn ? { answer: null, change: null } : work(write);
    });
  }
}

async function beginWrite(db: Db, request: PadRequest, asked: Asked): Promise<PadWrite> {
  const { access, place, conditions } = request;
  const snapshot = await loadTableSnapshot(db, place, { ...asked, key: conditions.key });
  return { db, access, snapshot, conditions };
}
