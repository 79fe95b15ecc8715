import { createHmac } from 'node:crypto';
import type { Db } from '../../platform/database/database';
import { Club } from '../clubs/club.entity';
import { memberNoKey, nameKey } from './name-keys';

export interface Fingerprinter {
  ofName: (name: string) => string;
  ofMemberNo: (memberNo: string) => string;
}

/** Keyed hashes, by which an old spreadsheet finds an anonymised player without bringing them back. */
export async function loadFingerprinter(db: Db, clubId: string): Promise<Fingerprinter> {
  const { fingerprintKey: key } = await db.findOneByOrFail(Club, { id: clubId });
  const hash = (text: string): string => createHmac('sha256', key).update(text).digest('base64url');
  return {
    ofName: (name) => hash(`name ${nameKey(name)}`),
    ofMemberNo: (memberNo) => hash(`number ${memberNoKey(memberNo)}`),
  };
}
