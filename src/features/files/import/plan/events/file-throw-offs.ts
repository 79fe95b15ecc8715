import { randomUUID } from 'node:crypto';
import { groupBy, sortBy } from 'es-toolkit';
import type { Play } from '../../../../../domain/ranking/play';
import { rankPlay } from '../../../../../domain/ranking/rank-play';
import type { StageResult } from '../../../../../domain/ranking/stage-order';
import { stageOfGame, type ContenderKind } from '../../../../../domain/ranking/stages';
import { commonestTeamSize } from '../../../../../domain/ranking/team-standings';
import type { ThrowOff } from '../../../../../domain/ranking/throw-offs';
import type { Tournament } from '../../../../tournaments/tournament.entity';
import type { FileTournament } from '../file-tournaments';
import type { Absence, PlannedEntry } from '../plan';

/** A player's or a team's place in the throw-off of one stage. */
interface Place {
  kind: ContenderKind;
  key: string;
  stage: number;
  place: number;
}

/** Those with a place and one result threw off together. One that does not name just the level never holds. */
export function throwOffsIn(
  inFile: FileTournament,
  tournament: Tournament,
  entries: PlannedEntry[],
  absences: Absence[],
): ThrowOff[] {
  const places = placesIn(inFile, tournament, entries);
  if (places.length === 0) return [];
  const { players, teams } = rankPlay(playIn(inFile, tournament, entries, absences));
  const stagesOf = {
    players: new Map(players.map(({ playerId, stages }) => [playerId, stages])),
    teams: new Map(teams.map(({ team, stages }) => [team, stages])),
  };
  const placed = places.flatMap((place) => {
    const stages = stagesOf[place.kind].get(place.key) ?? [];
    const result = stages[place.stage];
    return result ? [{ ...place, result, tie: tieOf(place, stages) }] : [];
  });
  return Object.values(groupBy(placed, ({ tie }) => tie)).map((level): ThrowOff => {
    const { kind, stage, result } = level[0]!;
    return {
      id: randomUUID(),
      kind,
      order: sortBy(level, ['place']).map(({ key }) => key),
      thrownFor: { score: result.score, points: result.points },
      ...(stage > 0 && { stage }),
    };
  });
}

/** Those with no game in a stage are level only if they were so before it. */
function tieOf({ kind, stage }: Place, stages: StageResult[]): string {
  const upTo = stages.slice(0, stage + 1);
  const lastPlayed = upTo.findLastIndex(({ games }) => games > 0);
  const results = upTo.slice(Math.max(lastPlayed, 0)).map(({ score, points }) => [score, points]);
  return JSON.stringify([kind, stage, results]);
}

function placesIn(
  { entrants }: FileTournament,
  { cuts }: Tournament,
  entries: PlannedEntry[],
): Place[] {
  const places = new Map<string, Place>();
  for (const { playerId, team } of entries) {
    for (const { throwOff, teamThrowOff, game = 1 } of entrants.get(playerId)!.rows) {
      const add = (kind: ContenderKind, key: string, place: number): void => {
        const stage = stageOfGame(cuts, game);
        const known = `${kind} ${stage} ${key}`;
        if (!places.has(known)) places.set(known, { kind, key, stage, place });
      };
      if (throwOff) add('players', playerId, throwOff);
      if (teamThrowOff && team) add('teams', team, teamThrowOff);
    }
  }
  return [...places.values()];
}

export function playIn(
  { entrants }: FileTournament,
  tournament: Tournament,
  entries: PlannedEntry[],
  absences: Absence[],
): Play {
  const { games, cuts, cutsBy, adjustments, rules, teamSize } = tournament;
  const reached = new Map(absences.map(({ playerId, game }) => [playerId, game]));
  return {
    ...{ games, cuts, cutsBy, adjustments, throwOffs: [], measure: rules.measure },
    teamSize: teamSize ?? commonestTeamSize(entries.map(({ team }) => team)),
    cards: entries.flatMap(({ playerId, team, club }) =>
      entrants.get(playerId)!.cards.map((card) => ({ ...card, playerId, team, club })),
    ),
    entrants: entries.map((entry) => ({ ...entry, lastSeated: reached.get(entry.playerId) ?? 0 })),
  };
}
