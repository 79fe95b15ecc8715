import { Injectable } from '@nestjs/common';
import type { Db } from '../../platform/database/database';
import { Problem } from '../../platform/http/problem';
import type { ClubAccess } from '../access/club-access';
import { ClubWrites } from '../clubs/club-writes';
import { windDownTableLinks } from './table-links.service';
import { toTournamentDto } from './tournament-answers';
import { loadTournament } from './tournament-store';
import type { Tournament } from './tournament.entity';
import type { TournamentDto } from './tournaments.dto';

const NAMED_IN_DETAIL = 3;

interface MissingCard {
  name: string;
  game: number;
  /** On a pad that is still being played, or is not confirmed. */
  isPending: boolean;
}

@Injectable()
export class ClosingService {
  constructor(private readonly writes: ClubWrites) {}

  close(access: ClubAccess, id: string, force = false): Promise<TournamentDto> {
    return this.writes.run(access, async (db) => {
      const tournament = await loadTournament(db, id);
      if (tournament.closedAt) return { answer: toTournamentDto(tournament, access), change: null };

      const missing = await missingCards(db, tournament);
      if (missing.length > 0 && !force) throw cardsMissing(missing);
      tournament.closedAt = new Date();
      await db.save(tournament);
      await windDownTableLinks(db, id, tournament.closedAt);

      const shortfall = missing.length > 0 ? `, with ${missing.length} of its cards missing` : '';
      const summary = `Closed ${tournament.name}${shortfall}.`;
      return {
        answer: toTournamentDto(tournament, access),
        change: { action: 'tournament.closed', summary, tournamentId: id },
      };
    });
  }

  reopen(access: ClubAccess, id: string): Promise<TournamentDto> {
    return this.writes.run(access, async (db) => {
      const tournament = await loadTournament(db, id);
      if (!tournament.closedAt)
        return { answer: toTournamentDto(tournament, access), change: null };

      tournament.closedAt = null;
      await db.save(tournament);
      const summary = `Reopened ${tournament.name}.`;
      return {
        answer: toTournamentDto(tournament, access),
        change: { action: 'tournament.reopened', summary, tournamentId: id },
      };
    });
  }
}

function missingCards(db: Db, { id, games }: Tournament): Promise<MissingCard[]> {
  return db.query(
    `SELECT p.name, due.game, EXISTS (
       SELECT FROM cards WHERE (tournament_id, player_id, game) = ($1, e.player_id, due.game)
     ) AS "isPending"
     FROM entries e
     JOIN players p ON p.id = e.player_id,
     generate_series(e.from_game, least(e.last_game, $2::int)) AS due (game)
     WHERE e.tournament_id = $1 AND NOT EXISTS (
       SELECT FROM cards c
       WHERE (c.tournament_id, c.player_id) = (e.tournament_id, e.player_id)
         AND due.game BETWEEN c.game AND c.game + c.games - 1 AND c.status <> 'pending'
     )
     ORDER BY due.game, p.search_key`,
    [id, games],
  );
}

function cardsMissing(missing: MissingCard[]): Problem {
  const errors = missing.map(({ name, game, isPending }) => ({
    detail: isPending
      ? `${name}'s card for game ${game} is on a pad that is not yet finished or confirmed.`
      : `${name} has no card yet for game ${game}.`,
  }));
  const named = errors.slice(0, NAMED_IN_DETAIL).map((error) => error.detail);
  if (errors.length > NAMED_IN_DETAIL) named.push(`${errors.length} cards are missing in all.`);
  return new Problem(409, 'cards-missing', `${named.join(' ')} Add them, or use force.`, errors);
}
