import { groupBy, partition } from 'es-toolkit';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { api } from '../../api/client';
import { useRead } from '../../api/reading';
import type { NightOutcomeDto } from '../../api/schema';
import { FormOpener, type Values } from '../../ui/forms/form';
import { Heading, Section } from '../../ui/frame';
import { Empty, Loaded } from '../../ui/states';
import { useFirstFew } from '../../ui/use-first-few';
import { count, daysAhead, daysInWords } from '../../ui/words';
import { CalendarOffer } from '../calendar-offer';
import { useClub } from '../club-frame';
import { DateTile, TrophyName } from '../results/marks';
import { PlayerLinks } from '../results/player-link';
import { resultInFigures } from '../results/podium';
import { TournamentFields, tournamentFrom } from '../tournament-fields';
import { useToldApart } from '../use-told-apart';
import '../../styles/nights.css';

const MOST_WINNERS_NAMED = 3;

export function NightsPage(): ReactElement {
  const { slug, today, mayRun } = useClub();
  async function create(values: Values): Promise<void> {
    const { id } = await api.post('/clubs/{slug}/tournaments', { slug }, tournamentFrom(values));
    navigate(`/tournaments/${id}/entries`);
  }
  const isComing = ({ date, endsOn, state }: NightOutcomeDto): boolean =>
    state === 'open' && (endsOn ?? date) >= today;
  return (
    <>
      <Heading title="Nights">
        <CalendarOffer />
        {mayRun && (
          <FormOpener label="New tournament" submit="Make it" look="primary" onSubmit={create}>
            <TournamentFields />
          </FormOpener>
        )}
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
  const { today } = useClub();
  const { shown, more } = useFirstFew(nights, 6);
  return (
    <Section title="Coming">
      <ul className="nights plain" aria-label="Coming">
        {shown.map((night) => (
          <Night key={night.id} night={night} about={daysInWords(night)}>
            <span className="muted">
              {night.date <= today ? 'today' : daysAhead(night.date, today)}
            </span>
          </Night>
        ))}
      </ul>
      {more}
    </Section>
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
  return (
    <li>
      <DateTile date={night.date} />
      <div>
        <Link href={`/tournaments/${night.id}`}>{night.name}</Link>{' '}
        <TrophyName trophy={night.trophy} />
        <small>{[about, count(night.games, 'game')].filter(Boolean).join(' · ')}</small>
      </div>
      <p>{children}</p>
    </li>
  );
}

function Outcome({ state, winners, winningTeams }: NightOutcomeDto): ReactElement {
  if (state === 'open') return <span className="badge">not closed</span>;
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
