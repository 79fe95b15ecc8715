import type { ReactElement, ReactNode } from 'react';
import { api } from '../../api/client';
import { useRead } from '../../api/reading';
import type { EditTournamentDto, TournamentDto } from '../../api/schema';
import {
  ArrangementFields,
  arrangementsFrom,
  type Arrangements,
} from '../../club/arrangement-fields';
import { useClub } from '../../club/club-frame';
import type { TournamentProps } from '../../tournament/tournament-props';
import { Opener } from '../../ui/dialog';
import { EditForm } from '../../ui/forms/edit-form';
import { Action, FormOpener } from '../../ui/forms/form';
import { daysInWords } from '../../ui/words';
import { AnnounceButton } from './announce-button';
import { MoveForm } from './move-form';

/** What a secretary does to an open night before it is played. */
export function NightActions({ tournament }: TournamentProps): ReactNode {
  const { today } = useClub();
  const { id: tournamentId, name, date, endsOn, cancelled } = tournament;
  const { data: results } = useRead('/tournaments/{tournamentId}/standings', { tournamentId });
  const save = (edit: EditTournamentDto): Promise<unknown> =>
    api.patch('/tournaments/{tournamentId}', { tournamentId }, edit);
  if (!results || results.standings.length > 0) return null;
  return (
    <>
      {(endsOn ?? date) >= today && <AnnounceButton tournament={tournament} />}
      <Opener label="Details" title={`Details of ${name}`}>
        {(close) => (
          <EditForm<TournamentDto, Arrangements>
            thing={tournament}
            fields={(opened) => <ArrangementFields values={opened} tournamentId={tournamentId} />}
            read={arrangementsFrom}
            save={save}
            onDone={close}
          />
        )}
      </Opener>
      <Opener label="Move" title="Move the night">
        {(close) => <MoveForm tournament={tournament} save={save} onDone={close} />}
      </Opener>
      {cancelled ? (
        <Action onClick={() => save({ cancelled: false })}>Put it back on</Action>
      ) : (
        <Cancelling tournament={tournament} cancel={() => save({ cancelled: true })} />
      )}
    </>
  );
}

function Cancelling({
  tournament,
  cancel,
}: TournamentProps & { cancel: () => unknown }): ReactElement {
  return (
    <FormOpener label="Cancel the night" look="danger" onSubmit={cancel}>
      <p>
        {tournament.name}, {daysInWords(tournament)}, stays in the calendar, marked as cancelled.
        You can put it back on, with its sign-ups, entries and seats.
      </p>
      <p>No message goes to anyone. Afterwards, Announce gives one for the group chat.</p>
    </FormOpener>
  );
}
