import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { api } from '../api/client';
import { useList } from '../api/reading';
import type { TournamentSummaryDto } from '../api/schema';
import { FormOpener, type Values } from '../ui/forms/form';
import { Heading, Section } from '../ui/frame';
import { LinkMaker } from '../ui/sharing/shared-link';
import { Empty, Loaded } from '../ui/states';
import { Table } from '../ui/table';
import { dayInWords } from '../ui/words';
import { useClub } from './club-frame';
import { TournamentFields, tournamentFrom } from './tournament-fields';

const AT_FIRST = 12;

export function CalendarPage(): ReactElement {
  const { slug, today, mayRun, isMember } = useClub();
  async function create(values: Values): Promise<void> {
    const { id } = await api.post('/clubs/{slug}/tournaments', { slug }, tournamentFrom(values));
    navigate(`/tournaments/${id}/entries`);
  }
  const isComing = ({ date, endsOn, state }: TournamentSummaryDto): boolean =>
    state === 'open' && (endsOn ?? date) >= today;
  return (
    <>
      <Heading title="Nights">
        {isMember && (
          <LinkMaker
            label="Add to my calendar"
            make={() => api.post('/clubs/{slug}/calendar-link', { slug })}
          >
            <p>
              Subscribe to this link in your calendar app. It shows only the dates, and replaces any
              that you made before.
            </p>
          </LinkMaker>
        )}
        {mayRun && (
          <FormOpener label="New tournament" submit="Make it" look="primary" onSubmit={create}>
            <TournamentFields />
          </FormOpener>
        )}
      </Heading>
      <Loaded
        from={useList('/clubs/{slug}/tournaments', { slug })}
        empty="Nothing is in the calendar yet."
      >
        {(tournaments) => (
          <>
            <Tournaments title="Coming" tournaments={tournaments.filter(isComing)} />
            <Tournaments
              title="Past"
              tournaments={tournaments.filter((tournament) => !isComing(tournament)).reverse()}
            />
          </>
        )}
      </Loaded>
    </>
  );
}

function Tournaments({
  title,
  tournaments,
}: {
  title: string;
  tournaments: TournamentSummaryDto[];
}): ReactElement {
  const { today } = useClub();
  const [isWhole, setWhole] = useState(false);
  const name = ({ id, name: text, trophy, state, date }: TournamentSummaryDto): ReactElement => (
    <>
      <Link href={`/tournaments/${id}`}>{text}</Link>{' '}
      {trophy && <span className="badge">{trophy}</span>}{' '}
      {state === 'open' && date < today && <span className="badge">not closed</span>}
    </>
  );
  return (
    <Section title={title}>
      {tournaments.length === 0 ? (
        <Empty>None.</Empty>
      ) : (
        <Table
          label={title}
          rows={isWhole ? tournaments : tournaments.slice(0, AT_FIRST)}
          keyOf={({ id }) => id}
          isMarked={({ date }) => date === today}
          columns={[
            { heading: 'Date', cell: ({ date }) => dayInWords(date) },
            { heading: 'Tournament', cell: name },
            { heading: 'Games', kind: 'minor', cell: ({ games }) => games },
          ]}
        />
      )}
      {!isWhole && tournaments.length > AT_FIRST && (
        <button onClick={() => setWhole(true)}>Show all {tournaments.length}</button>
      )}
    </Section>
  );
}
