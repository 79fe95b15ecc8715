import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { mapPage, paginate } from '../../../platform/database/paginate';
import { LogEntry } from '../../clubs/log/log-entry.entity';
import type { ClubAccess } from '../../identity/access/club-access';
import { loadNames } from '../../players/player-names';
import type { LogPageDto, LogQueryDto } from './log.dto';
import { loadMentioned } from './log.queries';
import { detailsInWords } from './log.words';

@Injectable()
export class LogService {
  constructor(private readonly database: Database) {}

  async list({ club }: ClubAccess, query: LogQueryDto): Promise<LogPageDto> {
    const { db } = this.database;
    const entries = db.createQueryBuilder(LogEntry, 'entry').where({ clubId: club.id });
    // Single turns would drown the rest. Each pad's revisions have them.
    entries.andWhere(`(entry.action <> 'pad.played' OR entry.changesResults)`);
    if (query.tournamentId) entries.andWhere({ tournamentId: query.tournamentId });

    const page = await paginate(entries, { by: ['version'], direction: 'DESC' }, query);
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
      summary: entry.summary,
      tournamentId: entry.tournamentId,
      players: entry.playerIds.map((playerId) => ({ playerId, name: nameOf(playerId) })),
      details: entry.details,
      particulars: detailsInWords(entry.details, mentioned),
    }));
  }
}
