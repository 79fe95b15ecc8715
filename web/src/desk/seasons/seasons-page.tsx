import { useState, type ReactElement } from 'react';
import { api } from '../../api/client';
import { useList } from '../../api/reading';
import type { SeasonDto, TournamentSummaryDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { describeRule } from '../../club/results/shield-words';
import { Opener } from '../../ui/dialog';
import { EditDialog } from '../../ui/forms/edit-form';
import { Check } from '../../ui/forms/fields';
import { FormOpener } from '../../ui/forms/form';
import { Section } from '../../ui/frame';
import { Loaded, ErrorNotice } from '../../ui/states';
import { Table } from '../../ui/table';
import { dayInWords } from '../../ui/words';
import { NewSeason } from './new-season';
import { AddSchedule, Schedules } from './schedules';
import { SeasonFields, seasonFrom } from './season-fields';
import { TakeInTournaments } from './take-in-tournaments';

const SEASON = '/seasons/{seasonId}';

export function SeasonsPage(): ReactElement {
  const { slug } = useClub();
  const seasons = useList('/clubs/{slug}/seasons', { slug });
  const { data: tournaments = [] } = useList('/clubs/{slug}/tournaments', { slug });
  const [leftOut, setLeftOut] = useState<Error | null>(null);
  const withOpenTournaments = seasons.data?.filter(({ id }) =>
    tournaments.some(({ seasonId, state }) => seasonId === id && state === 'open'),
  );
  const add = (
    <Opener label="New season" look="primary">
      {(close) => (
        <Loaded from={seasons}>
          {(all) => (
            <NewSeason
              seasons={all}
              tournaments={tournaments}
              onLeftOut={setLeftOut}
              onDone={close}
            />
          )}
        </Loaded>
      )}
    </Opener>
  );
  const describe = ({ name, startsOn, endsOn, shield }: SeasonDto): ReactElement => (
    <>
      {name}: {describeRule(shield)}
      <small>
        {dayInWords(startsOn)} to {dayInWords(endsOn)}
      </small>
    </>
  );
  return (
    <>
      <Section title="Seasons" actions={add}>
        {leftOut && (
          <ErrorNotice error={leftOut}>
            <p>The season is made, with no nights yet. Choose them with its Take in button.</p>
            <button onClick={() => setLeftOut(null)}>OK</button>
          </ErrorNotice>
        )}
        <Loaded from={seasons} empty="No season yet. A Shield needs one.">
          {(all) => (
            <Table
              label="Seasons"
              rows={all}
              keyOf={({ id }) => id}
              columns={[
                { heading: 'Season', cell: describe },
                {
                  heading: 'Actions',
                  kind: 'actions',
                  cell: (season) => <SeasonActions season={season} tournaments={tournaments} />,
                },
              ]}
            />
          )}
        </Loaded>
      </Section>
      {withOpenTournaments?.map((season) => (
        <Schedules key={season.id} season={season} />
      ))}
    </>
  );
}

interface SeasonActionsProps {
  season: SeasonDto;
  tournaments: TournamentSummaryDto[];
}

function SeasonActions({ season, tournaments }: SeasonActionsProps): ReactElement {
  const key = { seasonId: season.id };
  return (
    <>
      <TakeInTournaments season={season} tournaments={tournaments} />
      <AddSchedule season={season} />
      <EditDialog
        title={`Edit ${season.name}`}
        thing={season}
        reload={() => api.get(SEASON, key)}
        fields={(opened) => <SeasonFields season={opened} />}
        read={seasonFrom}
        save={(edit) => api.patch(SEASON, key, edit)}
      />
      <FormOpener
        label="Delete"
        title={`Delete ${season.name}`}
        look="danger"
        onSubmit={(values) => api.delete(SEASON, { ...key, force: values.flag('force') })}
      >
        <p>Its tournaments and their results stay, and another season can take them in.</p>
        <Check label="Delete it even though its Shield has results" name="force" />
      </FormOpener>
    </>
  );
}
