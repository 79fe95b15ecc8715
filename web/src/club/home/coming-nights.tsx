import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import type { ClubHomeDto, TournamentSummaryDto } from '../../api/schema';
import { count, daysAhead, daysInWords } from '../../ui/words';
import { useClub } from '../club-frame';
import { DateTile, TrophyName } from '../results/marks';

export function ComingNights({ today, next }: ClubHomeDto): ReactNode {
  const coming = next ? [...today, next] : today;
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
  const { today } = useClub();
  const isOn = night.date <= today;
  return (
    <div className="coming-night">
      <DateTile date={night.date} />
      <div>
        <span className="eyebrow">
          {isOn ? 'Today' : `Next night, ${daysAhead(night.date, today)}`}
        </span>
        <Link className="large" href={`/tournaments/${night.id}`}>
          {night.name}
        </Link>
        <small>
          {daysInWords(night)} · {count(night.games, 'game')} <TrophyName trophy={night.trophy} />
        </small>
        {isOn && <Link href={`/tournaments/${night.id}/seats`}>Where do I sit?</Link>}
      </div>
    </div>
  );
}
