import { range, unionBy } from 'es-toolkit';
import type { ReactElement } from 'react';
import { api } from '../../api/client';
import { useList, useRead } from '../../api/reading';
import type { NamedPlayerDto, NewSpotPrizeDto, PrizeDto } from '../../api/schema';
import { prizeName } from '../../tournament/spots-to-win';
import type { TournamentProps } from '../../tournament/tournament-props';
import { EditDialog } from '../../ui/forms/edit-form';
import { Field, PlayerChecks, Select, type Option } from '../../ui/forms/fields';
import { Action, FormOpener, type Values } from '../../ui/forms/form';
import { Section } from '../../ui/frame';
import { Loaded } from '../../ui/states';
import { namesOf, toldApart } from '../../ui/words';

const TOURNAMENT = '/tournaments/{tournamentId}';

/** For the pages of play, which an ordinary night keeps free of it. */
export function SpotPrizesIfAny({ tournament }: TournamentProps): ReactElement | null {
  const list = useRead(`${TOURNAMENT}/prizes`, { tournamentId: tournament.id }).data;
  const hasAny = list?.prizes.some(({ kind }) => kind === 'spot');
  return hasAny ? <SpotPrizes tournament={tournament} /> : null;
}

export function SpotPrizes({ tournament }: TournamentProps): ReactElement {
  const key = { tournamentId: tournament.id };
  const { data: entries = [] } = useList(`${TOURNAMENT}/entries`, key);
  const read = (values: Values): NewSpotPrizeDto => ({
    name: values.text('name'),
    game: values.number('game'),
    playerIds: values.all('winners'),
  });
  const games = (kept = 0): Option[] =>
    range(1, Math.max(tournament.games, kept) + 1).map((game) => [game, `Game ${game}`]);
  const fields = (players: NamedPlayerDto[], prize?: NewSpotPrizeDto): ReactElement => (
    <>
      <Field
        label="Prize"
        name="name"
        defaultValue={prize?.name}
        placeholder="First Balut in one throw"
        required
      />
      <Select
        label="When"
        name="game"
        options={[['', 'In any game'], ...games(prize?.game ?? 0)]}
        defaultValue={prize?.game ?? ''}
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
    const name = prizeName(prize);
    const prizeKey = { ...key, prizeId: prize.id };
    const playerIds = prize.players.map(({ playerId }) => playerId);
    // A winner's entry may have been removed since.
    const players = unionBy(entries, prize.players, ({ playerId }) => playerId);
    return (
      <div key={prize.id} className="actions">
        {name}: {playerIds.map(namesOf(players)).join(', ') || 'not won yet'}
        {playerIds.length === 0 && (
          <FormOpener
            label="Who won"
            title={`Who won ${name}?`}
            submit="Give the prize"
            onSubmit={(values) =>
              api.patch(`${TOURNAMENT}/prizes/{prizeId}`, prizeKey, {
                playerIds: values.all('winners'),
              })
            }
          >
            <PlayerChecks legend="Won by" name="winners" players={toldApart(players)} />
          </FormOpener>
        )}
        <EditDialog
          title={`Edit ${name}`}
          look="quiet"
          thing={{ name: prize.name, game: prize.game, playerIds }}
          fields={(opened) => fields(players, opened)}
          read={read}
          save={(edit) => api.patch(`${TOURNAMENT}/prizes/{prizeId}`, prizeKey, edit)}
        />
        <Action
          look="quiet"
          label={`Remove ${name}`}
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
