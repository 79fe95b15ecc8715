import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { useList } from '../../api/reading';
import type { TournamentProps } from '../../tournament/tournament-props';
import { Action } from '../../ui/forms/form';
import { Section } from '../../ui/frame';
import { Table } from '../../ui/table';
import { useFirstFew } from '../../ui/use-first-few';
import { momentInWords } from '../../ui/words';
import { nameOf } from '../sign-up-words';
import { SIGN_UPS } from '../use-sign-ups';
import { PutBackMany } from './put-back-many';

export function DroppedOut({ tournament }: TournamentProps): ReactNode {
  const key = { tournamentId: tournament.id };
  const { data: dropped = [] } = useList(`${SIGN_UPS}/dropped`, key);
  const { shown, more } = useFirstFew(dropped, 10);
  const restore = (signUpId: string): Promise<unknown> =>
    api.post(`${SIGN_UPS}/{signUpId}/restore`, { ...key, signUpId });
  if (dropped.length === 0) return null;
  return (
    <Section title="Dropped out" actions={<PutBackMany {...key} dropped={dropped} />}>
      <p className="muted">
        Put back gives them their old place, and the guests who left with them.
      </p>
      <Table
        label="Dropped out"
        rows={shown}
        keyOf={({ id }) => id}
        columns={[
          {
            heading: 'Name',
            kind: 'name',
            cell: (row) => (
              <>
                {nameOf(row)}
                {row.guestOf && <small>guest of {row.guestOf.name}</small>}
              </>
            ),
          },
          { heading: 'When', cell: ({ droppedAt }) => momentInWords(droppedAt) },
          {
            heading: 'Way back',
            kind: 'actions',
            cell: (row) => (
              <Action label={`Put back ${nameOf(row)}`} onClick={() => restore(row.id)}>
                Put back
              </Action>
            ),
          },
        ]}
      />
      {more}
    </Section>
  );
}
