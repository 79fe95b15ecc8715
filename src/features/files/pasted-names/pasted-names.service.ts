import { Injectable } from '@nestjs/common';
import { compact, memoize, uniq } from 'es-toolkit';
import { readChat } from '../../../domain/chat/read-chat';
import { Database } from '../../../platform/database/database';
import { NAME_LENGTH } from '../../../platform/http/fields';
import { inSlices } from '../../../platform/threads/in-slices';
import { loadClub } from '../../clubs/club-store';
import type { ClubAccess } from '../../identity/access/club-access';
import { RosterIndex } from '../import/plan/names/roster-index';
import { gatherPeople, refuseTooManyNames } from './gather-people';
import { holdersOf, matchNames } from './match-names';
import type { PastedNamesDto } from './pasted-names.dto';

@Injectable()
export class PastedNamesService {
  constructor(private readonly database: Database) {}

  async read(access: ClubAccess, text: string): Promise<PastedNamesDto> {
    const { db } = this.database;
    const club = await loadClub(db, access);
    const roster = await RosterIndex.load(db, club.id);
    const isKnown = memoize(
      (name: string) => name.length <= NAME_LENGTH && holdersOf(roster, name).length > 0,
    );
    const mentions = await inSlices(readChat(text, club.name, isKnown));

    const written = uniq(compact(mentions.flatMap(({ name, host }) => [name, host])));
    refuseTooManyNames(written.length);
    return { names: await gatherPeople(mentions, await matchNames(roster, written)) };
  }
}
