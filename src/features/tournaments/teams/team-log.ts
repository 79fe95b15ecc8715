import { randomUUID } from 'node:crypto';
import { uniq } from 'es-toolkit';
import type { Db } from '../../../platform/database/database';
import type { TeamsAct } from '../../clubs/log/team-sentences';
import { inTournament, type Outcome } from '../../clubs/writes/change';
import type { Tournament } from '../tournament.entity';
import type { SideChange } from './set-sides';
import type { TeamsChangedDto } from './teams.dto';
import { selectTeamSteps, type LoggedStep } from './teams.queries';

/** What the log keeps of a change of teams, which is all that undoing it needs. */
export interface TeamDetails {
  moves: SideChange[];
  /** Players' ids, as are the next two. */
  entered?: string[];
  newGuests?: string[];
  removed?: string[];
}

export function playersIn({ moves, entered = [], removed = [] }: TeamDetails): string[] {
  return uniq([...moves.map(({ who }) => who), ...entered, ...removed]);
}

export function teamsOutcome(
  tournament: Tournament,
  act: TeamsAct,
  details: TeamDetails,
): Outcome<TeamsChangedDto> {
  const playerIds = playersIn(details);
  if (playerIds.length === 0) return { answer: { changeId: null }, change: null };
  const changeId = randomUUID();
  const about = { ...inTournament(tournament), changeId, playerIds, details };
  return { answer: { changeId }, change: { action: 'teams.changed', ...about, ...act } };
}

export interface TeamHistory {
  /** The latest change that has not been undone, if it can be. */
  latest: LoggedStep | null;
  isChangedSinceDraw: boolean;
}

export async function loadTeamHistory(db: Db, tournament: Tournament): Promise<TeamHistory> {
  const steps = await selectTeamSteps(db, { clubId: tournament.clubId, id: tournament.id });
  const those = (wanted: LoggedStep['action']): LoggedStep[] =>
    steps.filter(({ action }) => action === wanted);
  const undoneAt = new Map(those('teams.undone').map((step) => [step.changeId, step.version]));
  const changes = those('teams.changed');
  const latest = changes.find(({ changeId }) => !undoneAt.has(changeId)) ?? null;

  const drawnAt = those('seating.drawn')[0]?.version ?? Infinity;
  const differsFromDraw = ({ version, changeId }: LoggedStep): boolean =>
    version > drawnAt ? !undoneAt.has(changeId) : (undoneAt.get(changeId) ?? 0) > drawnAt;
  // Nothing is undone at a closed tournament that could not be done again there.
  const needsOpen = latest?.how === 'sheet' || latest?.how === 'lots';
  return {
    latest: needsOpen && tournament.closedAt ? null : latest,
    isChangedSinceDraw: changes.some(differsFromDraw),
  };
}
