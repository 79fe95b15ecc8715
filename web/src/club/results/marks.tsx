import type { ReactElement, ReactNode } from 'react';
import { initialsOf } from '../../../../src/domain/names/initials';
import { dayInWords } from '../../ui/words';
import { TrophyIcon } from './icons';
import '../../styles/results.css';

/** A rank, with the first three as medals. */
export function Rank({ rank }: { rank: number | null }): ReactElement {
  return <span className={rank && rank <= 3 ? `rank medal-${rank}` : 'rank'}>{rank ?? '–'}</span>;
}

export function Movement({ movement }: { movement: number | null }): ReactNode {
  if (!movement) return null;
  const way = movement > 0 ? 'up' : 'down';
  return (
    <span className={way} role="img" aria-label={`${way} ${Math.abs(movement)}`}>
      {movement > 0 ? '▲' : '▼'}
      {Math.abs(movement)}
    </span>
  );
}

export function TrophyName({ trophy }: { trophy: string | null }): ReactNode {
  if (!trophy) return null;
  return (
    <span className="trophy-name">
      <TrophyIcon trophy={trophy} />
      {trophy}
    </span>
  );
}

export function DateTile({ date }: { date: string }): ReactElement {
  const [day, month] = dayInWords(date, 'short').split(' ');
  return (
    <time className="date-tile" dateTime={date} title={dayInWords(date)}>
      <b>{day}</b> <span>{month}</span>
    </time>
  );
}

export function Initials({ name }: { name: string }): ReactElement {
  const initials = initialsOf(name).slice(0, 2);
  return <span className="initials" data-initials={initials.join('\u200c')} aria-hidden="true" />;
}
