import type { ReactElement } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { api } from '../api/client';
import { useList, useRead } from '../api/reading';
import type { PrizeDto } from '../api/schema';
import { useClub } from '../club/club-frame';
import { TournamentFields, tournamentFrom } from '../desk/tournament-fields';
import type { NightProps } from '../night/night-pages';
import { Check, Field, PlayerChecks } from '../ui/fields';
import { Action, Form, FormOpener, type Values } from '../ui/form';
import { Section } from '../ui/frame';
import { Loaded } from '../ui/states';
import { ImportedCards } from './imported-cards';
import { ThrowOffs } from './throw-offs';

const NIGHT = '/tournaments/{tournamentId}';

export function FinishPage({ night }: NightProps): ReactElement {
  const { base } = useClub();
  const key = { tournamentId: night.id };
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
            <p>
              You can still correct a pad under Progress, with a reason. After reopening, the tables
              need new links.
            </p>
            <Action onClick={() => api.post(`${NIGHT}/reopen`, key)}>Reopen</Action>
          </>
        )}
      </Section>
      <ImportedCards night={night} />
      <Section title="The tournament itself">
        <div className="actions">
          <FormOpener
            label="Edit"
            title="Edit the tournament"
            submit="Save"
            onSubmit={(values) => api.patch(NIGHT, key, tournamentFrom(values))}
          >
            <TournamentFields night={night} />
          </FormOpener>
          <FormOpener label="Delete" title={`Delete ${night.name}`} look="danger" onSubmit={remove}>
            <Check label="Delete its results too, for good" name="force" />
          </FormOpener>
        </div>
      </Section>
    </>
  );
}

function SpotPrizes({ night }: NightProps): ReactElement {
  const key = { tournamentId: night.id };
  const { data: entries = [] } = useList(`${NIGHT}/entries`, key);
  const read = (values: Values): { name: string; playerIds: string[] } => ({
    name: values.text('name'),
    playerIds: values.all('winners'),
  });
  const fields = (prize?: PrizeDto): ReactElement => (
    <>
      <Field
        label="Prize"
        name="name"
        defaultValue={prize?.name}
        placeholder="First Balut in one throw"
        required
      />
      <PlayerChecks
        legend="Won by"
        name="winners"
        players={entries}
        chosen={prize?.players.map(({ playerId }) => playerId)}
      />
    </>
  );
  const line = (prize: PrizeDto): ReactElement | null => {
    if (!prize.id) return null;
    const prizeKey = { ...key, prizeId: prize.id };
    return (
      <div key={prize.id} className="actions">
        {prize.name}: {prize.players.map(({ name }) => name).join(', ') || 'not won yet'}
        <FormOpener
          label="Edit"
          title={`Edit ${prize.name}`}
          submit="Save"
          look="quiet"
          onSubmit={(values) => api.patch(`${NIGHT}/prizes/{prizeId}`, prizeKey, read(values))}
        >
          {fields(prize)}
        </FormOpener>
        <Action
          look="quiet"
          label={`Remove ${prize.name}`}
          onClick={() => api.delete(`${NIGHT}/prizes/{prizeId}`, prizeKey)}
        >
          Remove
        </Action>
      </div>
    );
  };
  return (
    <Section title="Spot prizes">
      <Loaded from={useRead(`${NIGHT}/prizes`, key)}>{({ prizes }) => prizes.map(line)}</Loaded>
      <FormOpener
        label="Add a spot prize"
        submit="Add"
        onSubmit={(values) => api.post(`${NIGHT}/prizes`, key, read(values))}
      >
        {fields()}
      </FormOpener>
    </Section>
  );
}
