import { randomUUID } from 'node:crypto';
import { Any } from 'typeorm';
import type { RuleSet } from '../../domain/rules/rule-set';
import type { Db } from '../../platform/database/database';
import { found, Problem } from '../../platform/http/problem';
import { Tournament } from './tournament.entity';

export async function loadTournament(db: Db, id: string): Promise<Tournament> {
  return found(await db.findOneBy(Tournament, { id }), 'tournament');
}

/** One that is neither closed nor cancelled. */
export async function loadOpenTournament(db: Db, id: string): Promise<Tournament> {
  const tournament = await loadTournament(db, id);
  refuseIfClosed(tournament);
  refuseIfCancelled(tournament);
  return tournament;
}

export function refuseIfClosed({ name, closedAt }: Pick<Tournament, 'name' | 'closedAt'>): void {
  if (closedAt) throw Problem.conflict('closed', `${name} is closed. A secretary can reopen it.`);
}

export function refuseIfCancelled(tournament: Pick<Tournament, 'name' | 'cancelled'>): void {
  if (tournament.cancelled) throw Problem.conflict('cancelled', `${tournament.name} is cancelled.`);
}

export function refuseIfNoSuchGame(
  { name, games }: Pick<Tournament, 'name' | 'games'>,
  game: number,
): void {
  if (game <= games) return;
  throw new Problem(
    404,
    'not-found',
    `${name} ends with game ${games}, so it has no game ${game}.`,
  );
}

type Essentials = Pick<Tournament, 'clubId' | 'name' | 'date' | 'rules' | 'games'>;

export function newTournament(fields: Essentials & Partial<Tournament>): Tournament {
  return {
    id: randomUUID(),
    importId: null,
    seasonId: null,
    importedAs: null,
    scheduledAs: null,
    recurrence: null,
    endsOn: null,
    startsAt: null,
    venue: null,
    notes: null,
    capacity: null,
    movedFrom: null,
    cancelled: false,
    cuts: [],
    cutsBy: null,
    trophy: null,
    away: null,
    isVisit: false,
    countsForShield: !fields.trophy && !fields.away,
    teamSize: null,
    confirmPads: false,
    throwOffs: [],
    adjustments: [],
    prizeList: null,
    hasOwnPrizes: false,
    spotPrizes: [],
    closedAt: null,
    createdAt: new Date(),
    ...fields,
  };
}

export async function saveAwards(db: Db, { id, throwOffs, spotPrizes }: Tournament): Promise<void> {
  await db.update(Tournament, id, { throwOffs, spotPrizes });
}

/** For rescoring, which sees to their cards. */
export async function replaceRules(db: Db, ids: string[], rules: RuleSet): Promise<void> {
  await db.update(Tournament, { id: Any(ids) }, { rules });
}

export async function markOpen(db: Db, id: string): Promise<void> {
  await db.update(Tournament, id, { closedAt: null });
}
