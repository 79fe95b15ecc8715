import { range, unionBy } from 'es-toolkit';
import { useState, type ReactElement } from 'react';
import { api } from '../../api/client';
import { useList, useRead } from '../../api/reading';
import type { NamedPlayerDto, NewSpotPrizeDto, PrizeDto } from '../../api/schema';
import { WinnerChecks } from '../../prizes/winner-checks';
import { prizeName } from '../../tournament/spots-to-win';
import type { TournamentProps } from '../../tournament/tournament-props';
import { EditDialog } from '../../ui/forms/edit-form';
import { Field, Select, type Option } from '../../ui/forms/fields';
import { Action, FormOpener, type Values } from '../../ui/forms/form';
import { Section } from '../../ui/frame';
import { Loaded } from '../../ui/states';
import { namesOf } from '../../ui/words';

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
            <WinnerChecks {...key} game={prize.game} players={players} />
          </FormOpener>
        )}
        <EditDialog
          title={`Edit ${name}`}
          look="quiet"
          thing={{ name: prize.name, game: prize.game, playerIds }}
          fields={(opened) => (
            <SpotFields tournament={tournament} players={players} prize={opened} />
          )}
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
        <SpotFields tournament={tournament} players={entries} />
      </FormOpener>
    </Section>
  );
}

interface SpotFieldsProps extends TournamentProps {
  players: NamedPlayerDto[];
  prize?: NewSpotPrizeDto;
}

function SpotFields({ tournament, players, prize }: SpotFieldsProps): ReactElement {
  const [game, setGame] = useState(prize?.game ?? null);
  const lastGame = Math.max(tournament.games, prize?.game ?? 0);
  const games = range(1, lastGame + 1).map((each): Option => [each, `Game ${each}`]);
  return (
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
        options={[['', 'In any game'], ...games]}
        value={game ?? ''}
        onChange={({ currentTarget }) => setGame(Number(currentTarget.value) || null)}
      />
      <WinnerChecks
        tournamentId={tournament.id}
        game={game}
        players={players}
        chosen={prize?.playerIds}
      />
    </>
  );
}
