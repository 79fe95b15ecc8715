import { union } from 'es-toolkit';
import type { ReactElement, ReactNode } from 'react';
import { totalIn } from '../../../../src/domain/ranking/stage-figures';
import { contenderKey } from '../../../../src/domain/ranking/stage-sections';
import { useList, useRead } from '../../api/reading';
import type { CutProgressDto, EntryDto } from '../../api/schema';
import type { Standing } from '../../tournament/cup/stage-table';
import type { TournamentProps } from '../../tournament/tournament-props';
import type { NameOf } from '../../ui/words';
import { TakeBackThrowOff, THROW_OFFS } from '../finish/throw-off-form';
import { GoneHome, StillHere, TakeBackWildCard } from './gone-home';

interface QualifiersProps extends TournamentProps {
  cut: CutProgressDto;
  nameOf: NameOf;
}

/** Those who go on, are level for a place, or have given theirs up. */
export function Qualifiers({ tournament, cut, nameOf }: QualifiersProps): ReactNode {
  const key = { tournamentId: tournament.id };
  const { data: results } = useRead('/tournaments/{tournamentId}/standings', key);
  const { data: entries } = useList('/tournaments/{tournamentId}/entries', key);
  const { data: throwOffs = [] } = useList(THROW_OFFS, key);
  const line = results?.lines[cut.stage - 1];
  if (!results || !entries || !line) return null;

  const isByTeams = cut.by === 'teams';
  const ranked: Standing[] = isByTeams ? results.teams : results.standings;
  const listed = union([...line.through, ...line.goneHome], [...cut.tied, ...cut.comingIn]);
  const entriesOf = (contender: string): EntryDto[] =>
    entries.filter(({ playerId, team }) => (isByTeams ? team : playerId) === contender);
  // Also one who held a place from below the line, so that it can be taken back here.
  function leftAtTheCut(contender: string): boolean {
    const lastGames = entriesOf(contender).map(({ lastGame }) => lastGame ?? Infinity);
    return Math.max(...lastGames) === cut.afterGame;
  }
  const rows = ranked.filter((row) => {
    const contender = contenderKey(row);
    return listed.includes(contender) || (row.stage === cut.stage - 1 && leftAtTheCut(contender));
  });
  const resultOf = (contender: string): number | null => {
    const row = ranked.find((each) => contenderKey(each) === contender);
    return row ? totalIn(row, cut.stage - 1) : null;
  };
  // The others were thrown in an earlier stage, or for a place further down.
  const atTheLine = throwOffs.filter(({ playerIds, teams }) => {
    const order = (isByTeams ? teams : playerIds) ?? [];
    const isLevel = order.every((each) => resultOf(each) === resultOf(order[0]!));
    return isLevel && order.some((each) => listed.includes(each));
  });

  function markOf(contender: string): string | null {
    if (line!.goneHome.includes(contender) || leftAtTheCut(contender)) return 'gone home';
    if (line!.wildCards?.includes(contender)) return 'wild card';
    if (cut.tied.includes(contender)) return 'level at the line';
    if (cut.state !== 'outdated') return null;
    if (cut.comingIn.includes(contender)) return 'has no seat';
    return cut.goingOut.includes(contender) ? 'no longer through' : null;
  }
  function item(row: Standing): ReactElement {
    const contender = contenderKey(row);
    const mark = markOf(contender);
    const isGone = mark === 'gone home';
    // One who left earlier owes cards, so that is taken back under Entries.
    const playerIds = entriesOf(contender)
      .filter(({ lastGame }) => !isGone || lastGame === cut.afterGame)
      .map(({ playerId }) => playerId);
    const who = { ...key, name: nameOf(contender), playerIds };
    const Button = isGone ? StillHere : GoneHome;
    return (
      <li key={contender}>
        <span>
          <bdi className={isGone ? 'gone' : undefined}>{nameOf(contender)}</bdi>{' '}
          <b>{totalIn(row, cut.stage - 1)}</b> {mark && <span className="badge">{mark}</span>}
        </span>
        {mark === 'wild card' && <TakeBackWildCard {...who} />}
        {playerIds.length > 0 && <Button {...who} />}
      </li>
    );
  }
  return (
    <>
      <ul className="qualifiers" aria-label="Who goes on">
        {rows.map(item)}
      </ul>
      {atTheLine.map(({ id, playerIds, teams }) => (
        <div key={id} className="actions">
          By throw-off: {(playerIds ?? teams ?? []).map(nameOf).join(', then ')}.
          <TakeBackThrowOff {...key} throwOffId={id} label="Take it back" />
        </div>
      ))}
    </>
  );
}
