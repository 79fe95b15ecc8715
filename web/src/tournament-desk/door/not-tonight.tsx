import type { ReactElement } from 'react';
import { Link } from 'wouter';
import type { TournamentDto, TournamentSummaryDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { dayInWords, daysAhead } from '../../ui/words';

export function isOnToday({ date, endsOn }: TournamentDto, today: string): boolean {
  return date <= today && today <= (endsOn ?? date);
}

interface NotTonightProps {
  tournament: TournamentDto;
  tonight: TournamentSummaryDto[];
}

/** Every night's door looks alike. This refuses nothing: a night runs past midnight, or is typed in later. */
export function NotTonight({ tournament, tonight }: NotTonightProps): ReactElement | null {
  const { today, mayRun } = useClub();
  const isAwayAndPast = tournament.away && tournament.date < today;
  if (isAwayAndPast || isOnToday(tournament, today)) return null;
  const { date, endsOn } = tournament;
  const when =
    date > today ? `is ${daysAhead(date, today)}` : `was ${daysAhead(endsOn ?? date, today)}`;
  return (
    <p className="notice door-not-tonight">
      <strong>This night {when}</strong>, on {dayInWords(date, 'short')}.{' '}
      {mayRun
        ? tonight.map(({ id, name }) => (
            <Link key={id} href={`/tournaments/${id}/entries`}>
              Go to today&apos;s: {name}
            </Link>
          ))
        : tonight.length > 0 && "Today's is another night: ask for its code."}
    </p>
  );
}
