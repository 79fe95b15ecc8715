import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { mapPage, paginateLoaded } from '../../../platform/database/paginate';
import type { PageQueryDto } from '../../../platform/http/page.dto';
import { found } from '../../../platform/http/problem';
import type { ClubAccess } from '../../identity/access/club-access';
import { loadNames } from '../../players/player-names';
import { toScoredFigures } from '../../seasons/rule-sets/scored-figures';
import { loadTournament } from '../../tournaments/tournament-store';
import { PAD_COLUMNS } from '../writes/pad-store';
import { viewPlace } from '../writes/table-snapshot';
import type { Place } from './pad';
import { padAt, toPadDto } from './pad-answer';
import type { RevisedCard } from './pad-revision.entity';
import type { Pad } from './pad.entity';
import type { PadDto, PadPageDto, PadQueryDto, RevisionDto, RevisionPageDto } from './pads.dto';

type StoredRevision = Omit<RevisionDto, 'cards'> & { cards: RevisedCard[] };

@Injectable()
export class PadReadingService {
  constructor(private readonly database: Database) {}

  async read(access: ClubAccess, place: Place): Promise<PadDto> {
    const view = await viewPlace(this.database.db, place);
    return padAt(access, view, found(view.pad, 'pad'));
  }

  list(access: ClubAccess, tournamentId: string, query: PadQueryDto): Promise<PadPageDto> {
    return this.database.snapshot(async (db) => {
      const tournament = await loadTournament(db, tournamentId);
      const all = await db.query<{ id: string }[]>(
        `SELECT id FROM pads
         WHERE tournament_id = $1 AND state <> 'void'
           AND game = coalesce($2, game) AND table_number = coalesce($3, table_number)
           AND state = coalesce($4, state)
         ORDER BY game, table_number`,
        [tournamentId, query.game, query.table, query.state],
      );
      const { items, next } = paginateLoaded(all, query);
      const pads = await db.query<Pad[]>(
        `SELECT ${PAD_COLUMNS} FROM pads WHERE id = ANY($1) ORDER BY game, table_number`,
        [items.map(({ id }) => id)],
      );
      const nameOf = await loadNames(db, playersOn(pads));
      return { items: pads.map((pad) => toPadDto(access, tournament, pad, nameOf)), next };
    });
  }

  /** The whole history of every pad that has lain at the place, the oldest first. */
  async revisions(place: Place, query: PageQueryDto): Promise<RevisionPageDto> {
    const { db } = this.database;
    const revisions = await db.query<StoredRevision[]>(
      `SELECT revision, kind, game, table_number AS "table", at, by_name AS "by", scorer, reason,
              step, cards
       FROM pad_revisions WHERE pad_id IN (
         SELECT pad_id FROM pad_revisions WHERE tournament_id = $1 AND game = $2 AND table_number = $3
       )
       ORDER BY min(at) OVER (PARTITION BY pad_id), revision`,
      [place.tournamentId, place.game, place.table],
    );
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
