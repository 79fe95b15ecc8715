import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { api } from '../../api/client';
import type { EditTournamentDto, TournamentDto } from '../../api/schema';
import { BackupOffer } from '../../backups/backup-offer';
import { useClub } from '../../club/club-frame';
import { TournamentFields, tournamentFrom } from '../../club/tournament-fields';
import type { NightProps } from '../../tournament/tournament-props';
import { Check } from '../../ui/forms/fields';
import { Form, FormOpener, type Values } from '../../ui/forms/form';
import { Section } from '../../ui/frame';
import { Loaded } from '../../ui/states';
import { EditOpener } from '../edit-opener';
import { ResultChanges } from '../result-changes';
import { ImportedCards } from './imported-cards';
import { SpotPrizes } from './spot-prizes';
import { ThrowOffs } from './throw-offs';

const NIGHT = '/tournaments/{tournamentId}';

export function FinishPage({ night }: NightProps): ReactElement {
  const { base } = useClub();
  const key = { tournamentId: night.id };
  // Unless it is told, the server lets the Shield follow the trophy.
  const asShown = (edit: EditTournamentDto): EditTournamentDto =>
    edit.trophy === undefined ? edit : { countsForShield: night.countsForShield, ...edit };
  async function remove(values: Values): Promise<void> {
    await api.delete(NIGHT, { ...key, force: values.flag('force') });
    navigate(`${base}/calendar`);
  }
  return (
    <>
      <ThrowOffs night={night} />
      <SpotPrizes night={night} />
      <Section title={night.state === 'open' ? 'Close' : 'Closed'}>
        {night.state === 'open' ? (
          <Form
            submit="Close the tournament"
            mayDrop
            onSubmit={(values) => api.post(`${NIGHT}/close`, key, { force: values.flag('force') })}
          >
            <p>
              Closing stops the tables&apos; links from writing
              {night.countsForShield && night.seasonId && ', and counts the night for the Shield'}.
            </p>
            <Check label="Close even if cards are missing" name="force" />
          </Form>
        ) : (
          <>
            <BackupOffer />
            <p>You can still correct a pad under Progress, with a reason.</p>
            <FormOpener label="Reopen" onSubmit={() => api.post(`${NIGHT}/reopen`, key)}>
              <p>
                Until it is closed again, it counts for no Shield or trophy. The tables will need
                new links.
              </p>
              <Previewed night={night} act="reopen" />
            </FormOpener>
          </>
        )}
      </Section>
      <ImportedCards night={night} />
      <Section title="The tournament itself">
        <div className="actions">
          <EditOpener<TournamentDto>
            title="Edit the tournament"
            thing={night}
            fields={(opened) => <TournamentFields night={opened} />}
            read={tournamentFrom}
            preview={(edit) => api.post(`${NIGHT}/previews/edit`, key, asShown(edit))}
            save={(edit) => api.patch(NIGHT, key, asShown(edit))}
          />
          <FormOpener label="Delete" title={`Delete ${night.name}`} look="danger" onSubmit={remove}>
            <Previewed night={night} act="delete" />
            <Check label="Delete its results too, for good" name="force" />
          </FormOpener>
        </div>
      </Section>
    </>
  );
}

function Previewed({ night, act }: NightProps & { act: 'reopen' | 'delete' }): ReactNode {
  const reading = useQuery({
    queryKey: ['preview', act, night.id],
    queryFn: () => api.post(`${NIGHT}/previews/${act}`, { tournamentId: night.id }),
    gcTime: 0,
  });
  return <Loaded from={reading}>{(preview) => <ResultChanges preview={preview} />}</Loaded>;
}
