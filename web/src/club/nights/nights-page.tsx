import { groupBy, partition } from 'es-toolkit';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { useRead } from '../../api/reading';
import type { NightOutcomeDto } from '../../api/schema';
import { Heading, Section } from '../../ui/frame';
import { lazyPage } from '../../ui/lazy-page';
import { Empty, Loaded } from '../../ui/states';
import { useFirstFew } from '../../ui/use-first-few';
import { count, daysAhead, dayInWords, whenAndWhere } from '../../ui/words';
import { CalendarOffer } from '../calendar-offer';
import { useClub } from '../club-frame';
import { firstPageOf } from '../first-page';
import { DateTile, TrophyName } from '../results/marks';
import { PlayerLinks } from '../results/player-link';
import { resultInFigures } from '../results/podium';
import { useToldApart } from '../use-told-apart';
import '../../styles/nights.css';

const NewNight = lazyPage(async () => (await import('./new-night')).NewNight);

const MOST_WINNERS_NAMED = 3;

export function NightsPage(): ReactElement {
  const { slug, today, mayRun } = useClub();
  const isComing = ({ date, endsOn, state }: NightOutcomeDto): boolean =>
    state === 'open' && (endsOn ?? date) >= today;
  return (
    <>
      <Heading title="Nights">
        <CalendarOffer />
        {mayRun && <NewNight />}
      </Heading>
      <Loaded from={useRead('/clubs/{slug}/nights', { slug })}>
        {({ nights }) => {
          if (nights.length === 0) return <Empty>Nothing is in the calendar yet.</Empty>;
          const [coming, past] = partition(nights, isComing);
          return (
            <>
              {coming.length > 0 && <Coming nights={coming.reverse()} />}
              {past.length > 0 && <Past nights={past} />}
            </>
          );
        }}
      </Loaded>
    </>
  );
}

function Coming({ nights }: { nights: NightOutcomeDto[] }): ReactElement {
  const { shown, more } = useFirstFew(nights, 6);
  return (
    <Section title="Coming">
      <ul className="nights plain" aria-label="Coming">
        {shown.map((night) => (
          <Night key={night.id} night={night} about={whenAndWhere(night)}>
            <HowSoon {...night} />
          </Night>
        ))}
      </ul>
      {more}
    </Section>
  );
}

function HowSoon({ date, movedFrom, cancelled }: NightOutcomeDto): ReactElement {
  const { today } = useClub();
  if (cancelled) return <span className="badge">cancelled</span>;
  return (
    <span className="muted">
      {date <= today ? 'today' : daysAhead(date, today)}
      {movedFrom && `, moved from ${dayInWords(movedFrom, 'short')}`}
    </span>
  );
}

function Past({ nights }: { nights: NightOutcomeDto[] }): ReactElement {
  const { shown, more } = useFirstFew(nights, 24);
  const tellApart = useToldApart(shown.flatMap(({ winners }) => winners));
  const years = Object.entries(groupBy(shown, ({ date }) => date.slice(0, 4)));
  return (
    <>
      {years
        .sort(([a], [b]) => b.localeCompare(a))
        .map(([year, own]) => (
          <Section key={year} title={year}>
            <ul className="nights plain" aria-label={`The nights of ${year}`}>
              {own.map((night) => (
                <Night
                  key={night.id}
                  night={night}
                  about={night.turnout ? count(night.turnout, 'player') : null}
                >
                  <Outcome {...night} winners={night.winners.map(tellApart)} />
                </Night>
              ))}
            </ul>
          </Section>
        ))}
      {more}
    </>
  );
}

interface NightProps {
  night: NightOutcomeDto;
  about: string | null;
  children: ReactNode;
}

function Night({ night, about, children }: NightProps): ReactElement {
  const club = useClub();
  return (
    <li>
      <DateTile date={night.date} />
      <div>
        <Link href={firstPageOf(club, night)}>
          {night.cancelled ? <s>{night.name}</s> : night.name}
        </Link>{' '}
        <TrophyName trophy={night.trophy} />
        <small>
          {[night.away && `Away at ${night.away.host}`, about, count(night.games, 'game')]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </div>
      <p>{children}</p>
    </li>
  );
}

function Outcome(night: NightOutcomeDto): ReactElement {
  const { state, cancelled, winners, winningTeams, awayResult } = night;
  if (state === 'open')
    return <span className="badge">{cancelled ? 'cancelled' : 'not closed'}</span>;
  if (awayResult) return <span className="winners">{awayResult.words}</span>;
  const firsts = winningTeams.length > 0 ? winningTeams : winners;
  if (firsts.length === 0) return <span className="muted">No results</span>;
  const teams = winningTeams.slice(0, MOST_WINNERS_NAMED).map(({ team }) => team);
  return (
    <>
      <span className="rank medal-1" role="img" aria-label="Won by">
        1
      </span>
      <span className="winners">
        {teams.length > 0 ? (
          teams.join(', ')
        ) : (
          <PlayerLinks players={winners.slice(0, MOST_WINNERS_NAMED)} />
        )}
        {firsts.length > MOST_WINNERS_NAMED && ` and ${firsts.length - MOST_WINNERS_NAMED} more`}
      </span>
      <strong>{resultInFigures(firsts[0]!)}</strong>
    </>
  );
}
