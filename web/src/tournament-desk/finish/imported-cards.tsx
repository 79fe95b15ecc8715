import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { useRead } from '../../api/reading';
import type { TournamentProps } from '../../tournament/tournament-props';
import { Field, Reason, Select } from '../../ui/forms/fields';
import { FormOpener, type Values } from '../../ui/forms/form';
import { Section } from '../../ui/frame';

/** Cards that came from a spreadsheet have no pad to correct. */
export function ImportedCards({ tournament }: TournamentProps): ReactNode {
  const tournamentId = tournament.id;
  const { data: results } = useRead('/tournaments/{tournamentId}/standings', { tournamentId });
  const { data: progress } = useRead('/tournaments/{tournamentId}/progress', { tournamentId });
  if (!results || !progress) return null;

  const pads = progress.games
    .flatMap(({ tables }) => tables)
    .filter(({ state }) => state !== 'waiting');
  const onPads = new Set(
    pads.flatMap(({ game, playerIds }) => playerIds.map((playerId) => `${playerId} ${game}`)),
  );
  const options = results.standings
    .flatMap(({ playerId, name, cards }) =>
      cards.map(
        ({ game, games, score }) =>
          [
            `${playerId} ${game}`,
            `${name}, ${games > 1 ? 'total' : `game ${game}`}: ${score}`,
          ] as const,
      ),
    )
    .filter(([card]) => !onPads.has(card));
  if (options.length === 0) return null;

  function correct(values: Values): Promise<unknown> {
    const [playerId = '', game = ''] = values.text('card').split(' ');
    const body = {
      total: Number(values.text('total')) || null,
      points: values.number('points'),
      reason: values.text('reason'),
    };
    return api.put(
      '/tournaments/{tournamentId}/games/{game}/cards/{playerId}',
      { tournamentId, game, playerId },
      body,
    );
  }
  return (
    <Section title="Imported results">
      <FormOpener label="Correct a result" submit="Save" onSubmit={correct}>
        <Select label="Result" name="card" options={options} />
        <Field
          label="Score"
          name="total"
          type="number"
          min={0}
          required
          hint="0 if the game was not played."
        />
        {results.measure === 'points' && <Field label="Points" name="points" type="number" />}
        <Reason />
      </FormOpener>
    </Section>
  );
}
