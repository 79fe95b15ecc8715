import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { found } from '../../../platform/http/problem';
import type { ClubAccess } from '../../identity/access/club-access';
import { loadClub } from '../club-store';
import { Club } from '../club.entity';
import { ClubWrites } from '../writes/club-writes';
import { loadCrest } from './crest-store';
import type { CrestDto } from './crest.dto';
import { Crest } from './crest.entity';
import { makeCrest } from './make-crest';

@Injectable()
export class CrestService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
  ) {}

  async read({ club }: ClubAccess): Promise<{ png: Buffer; etag: string }> {
    const png = found(await loadCrest(this.database.db, club.id), 'crest');
    return { png, etag: `"${hashOf(png)}"` };
  }

  async set(access: ClubAccess, file: Buffer): Promise<CrestDto> {
    const png = await makeCrest(file);
    const crest = hashOf(png);
    return this.writes.run(access, async (db) => {
      const { id, crest: before } = await loadClub(db, access);
      if (before === crest) return { answer: { crest }, change: null };
      await db.upsert(Crest, { clubId: id, png }, ['clubId']);
      await db.update(Club, { id }, { crest });
      return { answer: { crest }, change: { action: before ? 'crest.replaced' : 'crest.added' } };
    });
  }

  remove(access: ClubAccess): Promise<void> {
    return this.writes.run(access, async (db) => {
      const { id, crest } = await loadClub(db, access);
      if (!crest) return { answer: undefined, change: null };
      await db.delete(Crest, { clubId: id });
      await db.update(Club, { id }, { crest: null });
      return { answer: undefined, change: { action: 'crest.removed' } };
    });
  }
}

function hashOf(png: Buffer): string {
  return createHash('sha256').update(png).digest('hex').slice(0, 16);
}
