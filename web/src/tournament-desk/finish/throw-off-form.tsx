import { sortBy } from 'es-toolkit';
import type { ReactElement } from 'react';
import type { ContenderKind } from '../../../../src/domain/ranking/stages';
import { api } from '../../api/client';
import { Field } from '../../ui/forms/fields';
import { Action, FormOpener, type Values } from '../../ui/forms/form';

export const THROW_OFFS = '/tournaments/{tournamentId}/throw-offs';
/** The pips of five dice. */
const LOWEST_THROW = 5;
const HIGHEST_THROW = 30;

interface ThrowOffFormProps {
  tournamentId: string;
  title: string;
  look?: 'primary';
  kind: ContenderKind;
  /** Players' ids or teams' names. */
  level: string[];
  nameOf: (key: string) => string;
}

export function ThrowOffForm(props: ThrowOffFormProps): ReactElement {
  const { tournamentId, title, look, kind, level, nameOf } = props;
  function record(values: Values): Promise<unknown> {
    const thrown = level.map((key) => ({ key, pips: Number(values.text(key)) }));
    if (new Set(thrown.map(({ pips }) => pips)).size < level.length)
      throw new Error('Two are level again. Let them throw once more.');
    const order = sortBy(thrown, ['pips'])
      .reverse()
      .map(({ key }) => key);
    return api.post(
      THROW_OFFS,
      { tournamentId },
      kind === 'teams' ? { teams: order } : { playerIds: order },
    );
  }
  return (
    <FormOpener label="Throw off" title={title} look={look} submit="Record" onSubmit={record}>
      <p>
        Each throws for Choice. The highest comes first. Type the pips, from {LOWEST_THROW} to{' '}
        {HIGHEST_THROW}.
      </p>
      {level.map((key) => (
        <Field
          key={key}
          label={nameOf(key)}
          name={key}
          type="number"
          min={LOWEST_THROW}
          max={HIGHEST_THROW}
          required
        />
      ))}
    </FormOpener>
  );
}

export function TakeBackThrowOff({
  label,
  ...key
}: {
  label: string;
  tournamentId: string;
  throwOffId: string;
}): ReactElement {
  return (
    <Action look="quiet" onClick={() => api.delete(`${THROW_OFFS}/{throwOffId}`, key)}>
      {label}
    </Action>
  );
}
