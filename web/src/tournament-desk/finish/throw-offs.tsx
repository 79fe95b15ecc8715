import { groupBy, sortBy } from 'es-toolkit';
import type { ReactElement } from 'react';
import { api } from '../../api/client';
import { useList, useRead } from '../../api/reading';
import type { StandingsDto } from '../../api/schema';
import type { TournamentProps } from '../../tournament/tournament-props';
import { Field } from '../../ui/forms/fields';
import { Action, FormOpener, type Values } from '../../ui/forms/form';
import { Section } from '../../ui/frame';
import { Loaded } from '../../ui/states';
import { listOf, namesOf, type NameOf } from '../../ui/words';

const THROW_OFFS = '/tournaments/{tournamentId}/throw-offs';
/** The pips of five dice. */
const LOWEST_THROW = 5;
const HIGHEST_THROW = 30;

interface Contender {
  field: 'playerIds' | 'teams';
  id: string;
  name: string;
  rank: number;
  score: number;
  points: number | null;
}

function tiesIn({ standings, teams }: StandingsDto, nameOf: NameOf): Contender[][] {
  const contenders: Contender[] = [
    ...standings.map((row) => ({
      ...row,
      field: 'playerIds' as const,
      id: row.playerId,
      name: nameOf(row.playerId),
    })),
    ...teams.map((row) => ({ ...row, field: 'teams' as const, id: row.team, name: row.team })),
  ];
  const levels = groupBy(contenders, ({ field, score, points }) => `${field} ${score} ${points}`);
  return Object.values(levels).filter((level) => level.length > 1);
}

export function ThrowOffs({ tournament }: TournamentProps): ReactElement {
  const key = { tournamentId: tournament.id };
  const { data: recorded = [] } = useList(THROW_OFFS, key);
  const { data: entries } = useList('/tournaments/{tournamentId}/entries', key);

  function line(tie: Contender[]): ReactElement {
    const { field, id, rank } = tie[0]!;
    const names = tie.map(({ name }) => name);
    const settled = recorded.find((throwOff) => throwOff[field]?.includes(id));
    function record(values: Values): Promise<unknown> {
      const thrown = tie.map((each) => ({ id: each.id, pips: Number(values.text(each.id)) }));
      if (new Set(thrown.map(({ pips }) => pips)).size < tie.length)
        throw new Error('Two are level again. Let them throw once more.');
      return api.post(THROW_OFFS, key, {
        [field]: sortBy(thrown, ['pips'])
          .reverse()
          .map((each) => each.id),
      });
    }
    return (
      <div key={id} className="actions">
        {settled
          ? `From rank ${rank}, by throw-off: ${names.join(', then ')}.`
          : `${listOf(names)} share rank ${rank}.`}
        {settled ? (
          <Action
            look="quiet"
            onClick={() =>
              api.delete(`${THROW_OFFS}/{throwOffId}`, { ...key, throwOffId: settled.id })
            }
          >
            Share it again
          </Action>
        ) : (
          <FormOpener
            label="Throw off"
            title={`Throw off for rank ${rank}`}
            submit="Record"
            onSubmit={record}
          >
            <p>
              Each throws for Choice. The highest comes first. Type the pips, from {LOWEST_THROW} to{' '}
              {HIGHEST_THROW}.
            </p>
            {tie.map((each) => (
              <Field
                key={each.id}
                label={each.name}
                name={each.id}
                type="number"
                min={LOWEST_THROW}
                max={HIGHEST_THROW}
                required
              />
            ))}
          </FormOpener>
        )}
      </div>
    );
  }
  return (
    <Section title="Ties">
      <Loaded from={useRead('/tournaments/{tournamentId}/standings', key)}>
        {(results) => {
          const ties = tiesIn(results, namesOf(entries ?? results.standings));
          return ties.length > 0 ? ties.map(line) : <p className="muted">Nobody is level.</p>;
        }}
      </Loaded>
    </Section>
  );
}
