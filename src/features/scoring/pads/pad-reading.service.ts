import { Injectable } from '@nestjs/common';
import { Any, Not } from 'typeorm';
import { Database } from '../../../platform/database/database';
import { mapPage, paginateLoaded } from '../../../platform/database/paginate';
import type { PageQueryDto } from '../../../platform/http/page.dto';
import { found } from '../../../platform/http/problem';
import type { ClubAccess } from '../../identity/access/club-access';
import { loadNames } from '../../players/player-names';
import { toScoredFigures } from '../../seasons/rule-sets/scored-figures';
import { loadTournament } from '../../tournaments/tournament-store';
import { selectRevisionsAt } from '../writes/pads.queries';
import { loadTableSnapshot } from '../writes/table-snapshot';
import type { Place } from './pad';
import { padAt, toPadDto } from './pad-answer';
import { Pad } from './pad.entity';
import type { PadDto, PadPageDto, PadQueryDto, RevisionPageDto } from './pads.dto';

@Injectable()
export class PadReadingService {
  constructor(private readonly database: Database) {}

  async read(access: ClubAccess, place: Place): Promise<PadDto> {
    const snapshot = await loadTableSnapshot(this.database.db, place);
    return padAt(access, snapshot, found(snapshot.pad, 'pad'));
  }

  list(access: ClubAccess, tournamentId: string, query: PadQueryDto): Promise<PadPageDto> {
    return this.database.snapshot(async (db) => {
      const tournament = await loadTournament(db, tournamentId);
      const { game, table, state = Not('void' as const) } = query;
      const order = { game: 'ASC', table: 'ASC' } as const;
      const where = { tournamentId, state, ...(game && { game }), ...(table && { table }) };
      const all = await db.find(Pad, { select: { id: true }, where, order });
      const { items, next } = paginateLoaded(all, query);
      const pads = await db.find(Pad, { where: { id: Any(items.map(({ id }) => id)) }, order });
      const nameOf = await loadNames(db, playersOn(pads));
      return { items: pads.map((pad) => toPadDto(access, tournament, pad, nameOf)), next };
    });
  }

  /** The whole history of every pad that has lain at the place, the oldest first. */
  async revisions(place: Place, query: PageQueryDto): Promise<RevisionPageDto> {
    const { db } = this.database;
    const revisions = await selectRevisionsAt(db, place);
    found(revisions[0], 'pad');
    const page = paginateLoaded(revisions, query);
    const nameOf = await loadNames(db, playersOn(page.items));
    return mapPage(page, (revision) => ({
      ...revision,
      cards: revision.cards.map((card) => ({
        playerId: card.playerId,
        name: nameOf(card.playerId),
        ...toScoredFigures(card, { ...card.figures, breakdown: [] }),
      })),
    }));
  }
}

function playersOn(pads: Pick<Pad, 'cards'>[]): string[] {
  return pads.flatMap((pad) => pad.cards.map((card) => card.playerId));
}
