import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { inOrderOfTime } from '../../../../src/domain/calendar/whats-on';
import type { ClubHomeDto, TournamentSummaryDto } from '../../api/schema';
import { count, daysAhead, dayInWords, whenAndWhere } from '../../ui/words';
import { useClub } from '../club-frame';
import { firstPageOf, showsSignUps } from '../first-page';
import { DateTile, TrophyName } from '../results/marks';

export function ComingNights({ today, next, cancelled }: ClubHomeDto): ReactNode {
  const coming = inOrderOfTime([...cancelled, ...today, ...(next ? [next] : [])]);
  if (coming.length === 0) return null;
  return (
    <div className="coming">
      {coming.map((night) => (
        <ComingNight key={night.id} night={night} />
      ))}
    </div>
  );
}

function ComingNight({ night }: { night: TournamentSummaryDto }): ReactElement {
  const club = useClub();
  const { today } = club;
  const isOn = night.date <= today && !night.cancelled;
  const heading = isOn ? 'Today' : `Next night, ${daysAhead(night.date, today)}`;
  return (
    <div className="coming-night">
      <DateTile date={night.date} />
      <div>
        <span className="eyebrow">{night.cancelled ? 'Cancelled' : heading}</span>
        <Link className="large" href={firstPageOf(club, night)}>
          {night.cancelled ? <s>{night.name}</s> : night.name}
        </Link>
        <small>
          {whenAndWhere(night)} · {count(night.games, 'game')} <TrophyName trophy={night.trophy} />
        </small>
        {night.movedFrom && !night.cancelled && (
          <small>Moved from {dayInWords(night.movedFrom)}</small>
        )}
        {isOn && <Link href={`/tournaments/${night.id}/seats`}>Where do I sit?</Link>}
        {showsSignUps(club, night) && (
          <Link href={`/tournaments/${night.id}/sign-ups`}>Who is coming?</Link>
        )}
      </div>
    </div>
  );
}
