import { unionBy } from 'es-toolkit';
import type { ReactElement } from 'react';
import { api } from '../../api/client';
import { useList, useRead } from '../../api/reading';
import type { NamedPlayerDto, NewSpotPrizeDto, PrizeDto } from '../../api/schema';
import type { TournamentProps } from '../../tournament/tournament-props';
import { EditDialog } from '../../ui/forms/edit-form';
import { Field, PlayerChecks } from '../../ui/forms/fields';
import { Action, FormOpener, type Values } from '../../ui/forms/form';
import { Section } from '../../ui/frame';
import { Loaded } from '../../ui/states';
import { namesOf, toldApart } from '../../ui/words';

const TOURNAMENT = '/tournaments/{tournamentId}';

export function SpotPrizes({ tournament }: TournamentProps): ReactElement {
  const key = { tournamentId: tournament.id };
  const { data: entries = [] } = useList(`${TOURNAMENT}/entries`, key);
  const read = (values: Values): NewSpotPrizeDto => ({
    name: values.text('name'),
    playerIds: values.all('winners'),
  });
  const fields = (players: NamedPlayerDto[], prize?: NewSpotPrizeDto): ReactElement => (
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
        players={toldApart(players)}
        chosen={prize?.playerIds}
      />
    </>
  );
  const line = (prize: PrizeDto): ReactElement | null => {
    if (!prize.id) return null;
    const prizeKey = { ...key, prizeId: prize.id };
    const playerIds = prize.players.map(({ playerId }) => playerId);
    // A winner's entry may have been removed since.
    const players = unionBy(entries, prize.players, ({ playerId }) => playerId);
    return (
      <div key={prize.id} className="actions">
        {prize.name}: {playerIds.map(namesOf(players)).join(', ') || 'not won yet'}
        <EditDialog
          title={`Edit ${prize.name}`}
          look="quiet"
          thing={{ name: prize.name, playerIds }}
          fields={(opened) => fields(players, opened)}
          read={read}
          save={(edit) => api.patch(`${TOURNAMENT}/prizes/{prizeId}`, prizeKey, edit)}
        />
        <Action
          look="quiet"
          label={`Remove ${prize.name}`}
          onClick={() => api.delete(`${TOURNAMENT}/prizes/{prizeId}`, prizeKey)}
        >
          Remove
        </Action>
      </div>
    );
  };
  return (
    <Section title="Spot prizes">
      <Loaded from={useRead(`${TOURNAMENT}/prizes`, key)}>
        {({ prizes }) => prizes.map(line)}
      </Loaded>
      <FormOpener
        label="Add a spot prize"
        submit="Add"
        onSubmit={(values) => api.post(`${TOURNAMENT}/prizes`, key, read(values))}
      >
        {fields(entries)}
      </FormOpener>
    </Section>
  );
}
