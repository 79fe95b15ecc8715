import type { ReactElement } from 'react';
import { Link } from 'wouter';
import type { BoardDto, BoardLineDto } from '../../api/schema';
import { Empty } from '../../ui/states';
import { useFirstFew } from '../../ui/use-first-few';
import { dayInWords } from '../../ui/words';
import { useClub } from '../club-frame';
import { TrophyIcon } from '../results/icons';
import { THE_SHIELD } from '../results/shield-words';
import { useToldApart } from '../use-told-apart';
import { WinnerName } from './winner-name';
import '../../styles/honours.css';

export function Boards({ boards }: { boards: BoardDto[] }): ReactElement {
  if (boards.length === 0) return <Empty>No Shield or trophy has been won yet.</Empty>;
  return (
    <div className="boards">
      {boards.map((board) => (
        <Board key={board.trophy ?? ''} {...board} />
      ))}
    </div>
  );
}

function Board({ trophy, lines }: BoardDto): ReactElement {
  const { shown, more } = useFirstFew(lines, 12);
  const tellApart = useToldApart(lines.flatMap(({ winners }) => winners));
  return (
    <section className="board felt">
      <TrophyIcon trophy={trophy} />
      <h2>{trophy ?? THE_SHIELD}</h2>
      {shown.map((line, index) => (
        <p key={index}>
          <When line={line} isShared={sharesYear(lines, index)} />
          <Winners {...line} winners={line.winners.map(tellApart)} />
        </p>
      ))}
      {more}
    </section>
  );
}

function sharesYear(lines: BoardLineDto[], index: number): boolean {
  return [index - 1, index + 1].some((beside) => lines[beside]?.year === lines[index]!.year);
}

function When({ line, isShared }: { line: BoardLineDto; isShared: boolean }): ReactElement {
  const { base } = useClub();
  const { year, label, seasonId, season, tournamentId, date } = line;
  const which = date ? dayInWords(date, 'short') : (season ?? 'old board');
  const words = (
    <>
      {label ?? year} {isShared && <small>{which}</small>}
    </>
  );
  if (seasonId) return <Link href={`${base}/shield?season=${seasonId}`}>{words}</Link>;
  // Past winners have no results to lead to.
  return tournamentId ? <Link href={`/tournaments/${tournamentId}`}>{words}</Link> : <a>{words}</a>;
}

function Winners({ teams, winners, decided, otherClubs, awayResult }: BoardLineDto): ReactElement {
  if (awayResult) {
    const { host, won, words } = awayResult;
    return (
      <span>
        {won ? <bdi>{words}</bdi> : <em>{words}</em>}
        <small>
          {won ? 'Won away' : 'Away'} at {host}
        </small>
      </span>
    );
  }
  return (
    <span>
      {otherClubs && <small>Won for {otherClubs.join(', ')}:</small>}
      {teams.length > 0 && (
        <>
          <bdi>{teams.join(', ')}</bdi>
          {winners.length > 0 && <small>Best player:</small>}
        </>
      )}
      {winners.map(({ playerId, name }, index) => (
        <span key={playerId ?? name}>
          {index > 0 && ', '}
          <WinnerName playerId={playerId} name={name} />
        </span>
      ))}{' '}
      {!decided && <em>(leading)</em>}
    </span>
  );
}
