import { Injectable } from '@nestjs/common';
import { pick } from 'es-toolkit';
import type { RuleSet } from '../../../domain/rules/rule-set';
import { isWholeWithin, type Range } from '../../../domain/rules/scores/ranges';
import { found, Problem, refuseIfAny, type RequestFault } from '../../../platform/http/problem';
import { inTournament } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { correctImportedCard, type CardKey } from '../../scoring/cards/imported-cards';
import { StoredCard } from '../../scoring/cards/stored-card.entity';
import { loadTournament } from '../../tournaments/tournament-store';
import type { CorrectCardDto } from './imports.dto';
import { overGames, rangesOf } from './read/result-figures';

/** An imported card has no pad and so no revisions. The club's log keeps what it was. */
@Injectable()
export class ImportedCardsService {
  constructor(private readonly writes: ClubWrites) {}

  correct(access: ClubAccess, key: CardKey, correction: CorrectCardDto): Promise<void> {
    const { tournamentId, playerId, game } = key;
    const { total, points = null, reason } = correction;

    return this.writes.run(access, async (db) => {
      const tournament = await loadTournament(db, tournamentId);
      const card = found(await db.findOneBy(StoredCard, key), 'card');
      if (card.padId) throw Problem.conflict('on-a-pad', 'This card is on a pad. Correct the pad.');

      if (total !== null) refuseIfAny(figureFaults(tournament.rules, card.games, correction));
      const to = total === null ? null : { score: total, points };
      await correctImportedCard(db, key, to);

      const details = { reason, card: { from: pick(card, ['score', 'points']), to } };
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
