import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import { Not, type FindOptionsWhere } from 'typeorm';
import { Database, type Db } from '../../../platform/database/database';
import { mapPage, paginate } from '../../../platform/database/paginate';
import { isId } from '../../../platform/http/fields';
import { LogEntry } from '../../clubs/log/log-entry.entity';
import { SENTENCES } from '../../clubs/log/sentences';
import type { ClubAccess } from '../../identity/access/club-access';
import { loadNames } from '../../players/player-names';
import { detailsInWords } from './details-in-words';
import type { LogPageDto, LogQueryDto } from './log.dto';
import { selectNames } from './log.queries';

@Injectable()
export class LogService {
  constructor(private readonly database: Database) {}

  async list({ club }: ClubAccess, query: LogQueryDto): Promise<LogPageDto> {
    const { db } = this.database;
    const { tournamentId } = query;
    const within: FindOptionsWhere<LogEntry> = {
      clubId: club.id,
      ...(tournamentId && { tournamentId }),
    };
    // Single turns are left out, since they would be most of the list. Each pad's revisions have them.
    const where: FindOptionsWhere<LogEntry>[] = [
      { ...within, action: Not('pad.played') },
      { ...within, changesResults: true },
    ];

    const page = await paginate(db, LogEntry, { where, by: ['version'], direction: 'DESC' }, query);
    const nameOf = await loadNames(
      db,
      page.items.flatMap((entry) => entry.playerIds),
    );
    const details = page.items.map((entry) => entry.details);
    const mentioned = await loadMentioned(db, club.id, details);
    return mapPage(page, (entry) => ({
      version: entry.version,
      at: entry.at,
      by: entry.byName,
      action: entry.action,
      summary: entry.summary ?? sentenceOf(entry),
      tournamentId: entry.tournamentId,
      players: entry.playerIds.map((playerId) => ({ playerId, name: nameOf(playerId) })),
      details: entry.details,
      particulars: detailsInWords(entry.details, mentioned),
    }));
  }
}

function sentenceOf({ action, parameters, game, tableNumber }: LogEntry): string {
  const sentence = SENTENCES[action] as (given: object) => string;
  return sentence({ ...parameters, game, table: tableNumber });
}

/** The present name of each thing that these details mention by its id. */
async function loadMentioned(
  db: Db,
  clubId: string,
  details: unknown[],
): Promise<Map<string, string>> {
  const ids = uniq(JSON.stringify(details).split('"').filter(isId));
  // A typed reason can hold any id, and an account belongs to no one club.
  const accountIds = details.flatMap(linkedAccounts);
  const named = await selectNames(db, { clubId, ids, accountIds });
  return new Map(named.map(({ id, name }) => [id, name]));
}

function linkedAccounts(details: unknown): string[] {
  const { accountId } = (details ?? {}) as { accountId?: object };
  return Object.values(accountId ?? {}).filter(isId);
}
