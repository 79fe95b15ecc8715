import { groupBy, sortBy } from 'es-toolkit';
import type { ReactElement } from 'react';
import { theStage } from '../../../../src/domain/ranking/stage-names';
import { contenderKey } from '../../../../src/domain/ranking/stage-sections';
import type { ContenderKind } from '../../../../src/domain/ranking/stages';
import { useList, useRead } from '../../api/reading';
import type { StandingsDto } from '../../api/schema';
import type { Standing } from '../../tournament/cup/stage-table';
import type { TournamentProps } from '../../tournament/tournament-props';
import { Section } from '../../ui/frame';
import { Loaded } from '../../ui/states';
import { listOf, namesOf, type NameOf } from '../../ui/words';
import { TakeBackThrowOff, THROW_OFFS, ThrowOffForm } from './throw-off-form';

export function ThrowOffs({ tournament }: TournamentProps): ReactElement {
  const key = { tournamentId: tournament.id };
  const { data: recorded = [] } = useList(THROW_OFFS, key);
  const { data: entries } = useList('/tournaments/{tournamentId}/entries', key);

  function linesOf(kind: ContenderKind, rows: Standing[], nameOf: NameOf): ReactElement[] {
    const shared = sharedRanks(rows).map((tie) => {
      const { rank } = tie[0]!;
      const level = tie.map(contenderKey);
      const line = (
        <div key={level[0]} className="actions">
          {listOf(level.map(nameOf))} share rank {rank}.
          <ThrowOffForm
            {...key}
            title={`Throw off for rank ${rank}`}
            {...{ kind, level, nameOf }}
          />
        </div>
      );
      return { rank, line };
    });
    const settled = recorded.flatMap(({ id, playerIds, teams }) => {
      const order = (kind === 'teams' ? teams : playerIds) ?? [];
      const throwers = rows.filter((row) => order.includes(contenderKey(row)));
      const [first] = throwers;
      if (!first) return [];
      const stage = stageLevelIn(throwers);
      // One who went on from there has since earned another rank.
      const isForRank = throwers.every((row) => row.stage === stage);
      const line = (
        <div key={id} className="actions">
          {isForRank ? `From rank ${first.rank}` : `After ${theStage(tournament, stage)}`}, by
          throw-off: {order.map(nameOf).join(', then ')}.
          <TakeBackThrowOff {...key} throwOffId={id} label="Share it again" />
        </div>
      );
      return { rank: first.rank, line };
    });
    return sortBy([...shared, ...settled], ['rank']).map(({ line }) => line);
  }
  function ties({ standings, teams }: StandingsDto): ReactElement | ReactElement[] {
    const lines = [
      ...linesOf('players', standings, namesOf(entries ?? standings)),
      ...linesOf('teams', teams, (team) => team),
    ];
    return lines.length > 0 ? lines : <p className="muted">Nobody is level.</p>;
  }
  return (
    <Section title="Ties">
      <Loaded from={useRead('/tournaments/{tournamentId}/standings', key)}>{ties}</Loaded>
    </Section>
  );
}

/** Equal scores in two stages are no tie, and neither is waiting for one's first card in a stage. */
function sharedRanks(rows: Standing[]): Standing[][] {
  const played = rows.filter(({ stage, stages }) => stages[stage]!.games > 0);
  return Object.values(groupBy(played, ({ rank }) => rank)).filter((tie) => tie.length > 1);
}

/** The last stage in which all of these had the same result. */
function stageLevelIn(rows: Standing[]): number {
  const stage = rows[0]!.stages.findLastIndex(({ score, points }, index) =>
    rows.every(({ stages }) => stages[index]?.score === score && stages[index].points === points),
  );
  return Math.max(stage, 0);
}
