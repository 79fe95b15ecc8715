import { Injectable } from '@nestjs/common';
import type { Result } from '../../../domain/ranking/result';
import type { RuleSet } from '../../../domain/rules/rule-set';
import { isWholeWithin, type Range } from '../../../domain/rules/scores/ranges';
import { found, Problem, refuseIfAny, type RequestFault } from '../../../platform/http/problem';
import { inTournament } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { CORRECTED_BY_HAND } from '../../scoring/cards/corrected-cards';
import { loadTournament } from '../../tournaments/tournament-store';
import type { CorrectCardDto } from './imports.dto';
import { overGames, rangesOf } from './read/result-figures';

export interface CardKey {
  tournamentId: string;
  playerId: string;
  game: number;
}

/** An imported card has no pad and so no revisions. The club's log keeps what it was. */
@Injectable()
export class ImportedCardsService {
  constructor(private readonly writes: ClubWrites) {}

  correct(access: ClubAccess, key: CardKey, correction: CorrectCardDto): Promise<void> {
    const { tournamentId, playerId, game } = key;
    const { total, points = null, reason } = correction;
    const itself = '(tournament_id, player_id, game) = ($1, $2, $3)';
    const values = [tournamentId, playerId, game];
    return this.writes.run(access, async (db) => {
      const tournament = await loadTournament(db, tournamentId);
      const [card] = await db.query<(Result & { games: number; padId: string | null })[]>(
        `SELECT score, points, games, pad_id AS "padId" FROM cards WHERE ${itself}`,
        values,
      );
      const { games, padId, ...from } = found(card, 'card');
      if (padId) throw Problem.conflict('on-a-pad', 'This card is on a pad. Correct the pad.');

      if (total === null) {
        await db.query(`DELETE FROM cards WHERE ${itself}`, values);
      } else {
        refuseIfAny(figureFaults(tournament.rules, games, correction));
        await db.query(`UPDATE cards SET score = $4, points = $5, import_id = $6 WHERE ${itself}`, [
          ...values,
          total,
          points,
          CORRECTED_BY_HAND,
        ]);
      }

      const details = {
        reason,
        card: { from, to: total === null ? null : { score: total, points } },
      };
      return {
        answer: undefined,
        change: {
          action: 'card.corrected',
          ...inTournament(tournament),
          game,
          playerIds: [playerId],
          details,
        },
      };
    });
  }
}

function figureFaults(
  rules: RuleSet,
  games: number,
  { total, points }: CorrectCardDto,
): RequestFault[] {
  const ranges = rangesOf(rules);
  const outside = (field: string, value: unknown, perGame: Range): RequestFault[] => {
    const range = overGames(perGame, games);
    if (isWholeWithin(range, value)) return [];
    const detail = `The ${field} must be from ${range.least} to ${range.most}.`;
    return [{ path: [field], code: `${field}-out-of-range`, detail }];
  };
  const faults = outside('total', total, ranges.score);
  if (ranges.points) return [...faults, ...outside('points', points, ranges.points)];
  if (typeof points !== 'number') return faults;
  const detail = `${rules.name} ranks by score alone.`;
  return [...faults, { path: ['points'], code: 'points-not-in-rules', detail }];
}
