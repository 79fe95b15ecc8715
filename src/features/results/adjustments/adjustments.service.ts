import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import {
  adjustmentsOf,
  MOST_ADJUSTMENTS,
  type Adjustment,
} from '../../../domain/ranking/adjustments';
import { theStage } from '../../../domain/ranking/stage-names';
import { stageOfGame } from '../../../domain/ranking/stages';
import { Database, type Db } from '../../../platform/database/database';
import { found, Problem } from '../../../platform/http/problem';
import { inTournament, type Change, type Outcome } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { saveAdjustments } from '../../tournaments/adjustment-store';
import { loadEntrants, NOT_ENTERED, playsIn } from '../../tournaments/entries/entrants';
import type { Entrant } from '../../tournaments/entries/entries.queries';
import { selectCardsOfEntry } from '../../tournaments/play/play.queries';
import { DrawnSeat } from '../../tournaments/seating/drawn-seat.entity';
import { loadTournament, refuseIfCancelled } from '../../tournaments/tournament-store';
import type { Tournament } from '../../tournaments/tournament.entity';
import type { AdjustmentDto } from '../standings/standings.dto';
import type { AdjustmentPageDto, NewAdjustmentDto } from './adjustments.dto';

@Injectable()
export class AdjustmentsService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
  ) {}

  list(tournamentId: string): Promise<AdjustmentPageDto> {
    return this.database.snapshot(async (db) => {
      const { adjustments } = await loadTournament(db, tournamentId);
      return {
        items: adjustmentsOf(await loadEntrants(db, tournamentId), adjustments),
        next: null,
      };
    });
  }

  give(access: ClubAccess, tournamentId: string, asked: NewAdjustmentDto): Promise<AdjustmentDto> {
    return this.writes.run(access, (db) => this.giveWithin(db, tournamentId, asked));
  }

  /** `db` holds the club's lock. */
  async giveWithin(
    db: Db,
    tournamentId: string,
    { playerId, amount, reason, game: askedGame }: NewAdjustmentDto,
  ): Promise<Outcome<AdjustmentDto>> {
    const tournament = await loadTournament(db, tournamentId);
    refuseIfCancelled(tournament);
    if (tournament.adjustments.length >= MOST_ADJUSTMENTS) {
      const most = MOST_ADJUSTMENTS.toLocaleString('en');
      throw Problem.conflict('too-many', `A tournament has ${most} penalties and bonuses at most.`);
    }
    const entrants = await loadEntrants(db, tournamentId);
    const entrant = entrants.find((each) => each.playerId === playerId);
    if (!entrant) throw Problem.invalidField('playerId', NOT_ENTERED);

    const game = await chooseGame(db, tournament, entrant, askedGame);
    const adjustment = { id: randomUUID(), playerId, game, amount, reason };
    await saveAdjustments(db, tournamentId, [...tournament.adjustments, adjustment]);
    return { answer: adjustment, change: changeOf('adjustment.given', tournament, adjustment) };
  }

  takeBack(access: ClubAccess, tournamentId: string, id: string): Promise<void> {
    return this.writes.run(access, (db) => this.takeBackWithin(db, tournamentId, id));
  }

  /** `db` holds the club's lock. */
  async takeBackWithin(db: Db, tournamentId: string, id: string): Promise<Outcome<void>> {
    const tournament = await loadTournament(db, tournamentId);
    const adjustment = found(
      tournament.adjustments.find((each) => each.id === id),
      'penalty or bonus',
    );
    const others = tournament.adjustments.filter((each) => each !== adjustment);
    await saveAdjustments(db, tournamentId, others);
    const change = changeOf('adjustment.taken-back', tournament, adjustment);
    return { answer: undefined, change };
  }
}

/** A game of a stage that the player has not reached is refused, since it would count nowhere. */
async function chooseGame(
  db: Db,
  tournament: Tournament,
  entrant: Entrant,
  asked: number | undefined,
): Promise<number> {
  const { id: tournamentId, games, cuts } = tournament;
  const key = { tournamentId, playerId: entrant.playerId };
  const begun = (await selectCardsOfEntry(db, key))
    .filter(({ game, status }) => game <= games && status !== 'absent')
    .map(({ game }) => game);
  const latest = Math.max(Math.min(entrant.fromGame, games), ...begun);
  if (asked === undefined) return latest;
  if (asked > games) throw Problem.invalidField('game', `The tournament ends with game ${games}.`);

  const seated = (await db.findBy(DrawnSeat, key))
    .map(({ game }) => game)
    .filter((game) => playsIn(entrant, game));
  const stage = stageOfGame(cuts, asked);
  if (stage > stageOfGame(cuts, Math.max(latest, ...seated))) {
    throw Problem.invalidField('game', `${entrant.name} is not in ${theStage(tournament, stage)}.`);
  }
  return asked;
}

function changeOf(
  action: 'adjustment.given' | 'adjustment.taken-back',
  tournament: Tournament,
  { playerId, game, amount, reason }: Adjustment,
): Change {
  return {
    action,
    ...inTournament(tournament),
    amount,
    playerIds: [playerId],
    details: { game, reason },
  };
}
