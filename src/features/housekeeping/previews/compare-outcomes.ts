import { difference, union, xor } from 'es-toolkit';
import { awardKey, awardName } from '../../../domain/ranking/prize-list';
import { theStage } from '../../../domain/ranking/stage-names';
import { prizeGivingOf } from '../../results/prizes/prize-giving';
import type { CutLineDto, StandingsDto } from '../../results/standings/standings.dto';
import type { PlayedTournament } from '../../tournaments/play/results';
import type { MovedLineDto, MovedPrizeDto, PreviewDto } from './previews.dto';

/** Who goes on and who wins, as players' ids or teams' names. */
export interface Outcomes {
  lines: (CutLineDto & { stage: string })[];
  prizes: Map<string, { name: string; holders: string[] }>;
  playerNames: Map<string, string>;
}

type Naming = (keys: string[]) => string[];

export function outcomesOf(played: PlayedTournament, { lines, standings }: StandingsDto): Outcomes {
  const prizes = prizeGivingOf(played).prizes.flatMap(({ awards, sides }) => {
    const holders = sides.flatMap(({ team, playerIds }) => team ?? playerIds);
    return awards.map((award) => [awardKey(award), { name: awardName(award), holders }] as const);
  });
  return {
    lines: lines.map((line, cut) => ({ ...line, stage: theStage(played.tournament, cut + 1) })),
    prizes: new Map(prizes),
    playerNames: new Map(standings.map(({ playerId, name }) => [playerId, name])),
  };
}

/** Null stands for a tournament that is deleted, whose prizes go to nobody else. */
export function compareOutcomes(
  before: Outcomes | null,
  after: Outcomes | null,
): Pick<PreviewDto, 'lines' | 'prizes'> {
  if (!before || !after) return { lines: [], prizes: [] };
  const named: Naming = (keys) =>
    keys.map((key) => after.playerNames.get(key) ?? before.playerNames.get(key) ?? key);
  return { lines: movedLines(before, after, named), prizes: movedPrizes(before, after, named) };
}

function movedLines(before: Outcomes, after: Outcomes, named: Naming): MovedLineDto[] {
  return after.lines.flatMap(({ afterGame, stage, state, qualified, tied }) => {
    const earlier = before.lines.find((line) => line.afterGame === afterGame);
    if (!earlier || state === 'played') return [];
    const moves = {
      through: named(difference(qualified, earlier.qualified)),
      tied: named(difference(tied, earlier.tied)),
      out: named(difference([...earlier.qualified, ...earlier.tied], [...qualified, ...tied])),
    };
    const isMoved = Object.values(moves).some((names) => names.length > 0);
    return isMoved ? { stage, drawn: state === 'drawn', ...moves } : [];
  });
}

function movedPrizes(before: Outcomes, after: Outcomes, named: Naming): MovedPrizeDto[] {
  return union([...before.prizes.keys()], [...after.prizes.keys()]).flatMap((key) => {
    const earlier = before.prizes.get(key);
    const later = after.prizes.get(key);
    const from = earlier?.holders ?? [];
    const to = later?.holders ?? [];
    if (xor(from, to).length === 0) return [];
    return { name: (earlier ?? later)!.name, before: named(from), after: named(to) };
  });
}
