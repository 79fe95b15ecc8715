import { useQuery } from '@tanstack/react-query';
import { sortBy, sumBy, xor } from 'es-toolkit';
import { useState, type ReactElement, type ReactNode } from 'react';
import { api } from '../../api/client';
import { useList, useRead } from '../../api/reading';
import type {
  BackdatedPlayerDto,
  CategoryDto,
  NewBackdatingDto,
  PlayerDto,
} from '../../api/schema';
import { shownSeason } from '../../api/shown-season';
import { useClub } from '../../club/club-frame';
import { rosterToldApart } from '../../club/use-told-apart';
import { Check, Field, Select } from '../../ui/forms/fields';
import { Action, Form } from '../../ui/forms/form';
import { Empty, Loaded } from '../../ui/states';
import { Table } from '../../ui/table';
import { count, dayInWords } from '../../ui/words';
import './categories.css';

const BACKDATINGS = '/clubs/{slug}/categories/{categoryId}/backdatings';

interface PastNightsProps {
  category: CategoryDto;
  players: PlayerDto[];
  /** A change that was just made on the roster, whose players are then the ones proposed. */
  placed?: { joinedIds: string[]; leftIds: string[] };
}

export function PastNights({ category, players, placed }: PastNightsProps): ReactElement {
  const { slug, today } = useClub();
  const seasons = useList('/clubs/{slug}/seasons', { slug }).data ?? [];
  const begun = seasons.filter(({ startsOn }) => startsOn <= today);
  const [inCategory, setInCategory] = useState(!placed || placed.joinedIds.length > 0);
  const [typedSince, setSince] = useState<string | null>(null);
  const [until, setUntil] = useState(today);
  const since =
    typedSince ?? shownSeason(begun, today, '')?.startsOn ?? `${today.slice(0, 4)}-01-01`;

  const present = players.filter(({ categoryIds }) => categoryIds?.includes(category.id));
  // Nobody else is proposed for counting out: one who has moved up was rightly in it before.
  const proposedIds = inCategory
    ? (placed?.joinedIds ?? present.map(({ id }) => id))
    : (placed?.leftIds ?? []);
  return (
    <>
      <EarlierChanges category={category} />
      <Select
        label="At past nights"
        value={String(inCategory)}
        onChange={({ currentTarget }) => setInCategory(currentTarget.value === 'true')}
        options={[
          ['true', `Count players in ${category.name}`],
          ['false', `Count players out of ${category.name}`],
        ]}
      />
      <div className="pair">
        <Field
          label="Since"
          type="date"
          value={since}
          onChange={({ currentTarget }) => setSince(currentTarget.value)}
        />
        <Field
          label="Until"
          type="date"
          value={until}
          onChange={({ currentTarget }) => setUntil(currentTarget.value)}
        />
      </div>
      {since && until && players.length > 0 && (
        <Backdater
          key={String(inCategory)}
          category={category}
          players={players}
          period={{ inCategory, since, until }}
          proposed={new Set(proposedIds)}
        />
      )}
    </>
  );
}

interface BackdaterProps extends Omit<PastNightsProps, 'placed'> {
  period: NewBackdatingDto;
  proposed: Set<string>;
}

function Backdater({ category, players, period, proposed }: BackdaterProps): ReactElement {
  const key = { slug: useClub().slug, categoryId: category.id };
  const [flippedIds, setFlippedIds] = useState<string[]>([]);
  const names = new Map(rosterToldApart(players).map(({ id, name }) => [id, name]));
  const preview = useQuery({
    queryKey: [BACKDATINGS, 'preview', key, period],
    queryFn: () =>
      api.post(`${BACKDATINGS}/preview`, key, { ...period, playerIds: [...names.keys()] }),
  });
  const rows = sortBy(preview.data?.players ?? [], [({ playerId }) => !proposed.has(playerId)]);
  const isTicked = ({ playerId }: BackdatedPlayerDto): boolean =>
    proposed.has(playerId) !== flippedIds.includes(playerId);
  const ticked = rows.filter(isTicked);

  async function backdate(): Promise<void> {
    if (ticked.length === 0) throw new Error('Nobody is ticked.');
    await api.post(BACKDATINGS, key, {
      ...period,
      playerIds: ticked.map(({ playerId }) => playerId),
    });
  }
  const form = (
    <Form
      submit={`Count ${count(ticked.length, 'player')} ${period.inCategory ? 'in' : 'out'}`}
      onSubmit={backdate}
      mayDrop
    >
      <div className="category-players">
        <Table
          label="Whose nights would change"
          rows={rows}
          keyOf={({ playerId }) => playerId}
          columns={[
            {
              heading: 'Player',
              kind: 'name',
              cell: (row) => (
                <Check
                  label={names.get(row.playerId) ?? row.name}
                  checked={isTicked(row)}
                  onChange={() => setFlippedIds(xor(flippedIds, [row.playerId]))}
                />
              ),
            },
            { heading: 'From', cell: ({ first }) => dayInWords(first) },
            { heading: 'Nights', kind: 'figure', cell: ({ tournaments }) => tournaments },
          ]}
        />
      </div>
      <p className="muted">
        This changes{' '}
        {count(
          sumBy(ticked, ({ tournaments }) => tournaments),
          'result',
        )}{' '}
        in the standings and the Shield of {category.name}, and can change who won prizes and prize
        money at those nights. The overall ranks stay as they are. It can be taken back here.
      </p>
    </Form>
  );
  return (
    <Loaded from={preview}>
      {() =>
        rows.length > 0 ? form : <Empty>There is nothing to change between those days.</Empty>
      }
    </Loaded>
  );
}

function EarlierChanges({ category }: { category: CategoryDto }): ReactNode {
  const key = { slug: useClub().slug, categoryId: category.id };
  const [latest, ...earlier] = useRead(BACKDATINGS, key).data?.backdatings ?? [];
  if (!latest) return null;
  const { id: backdatingId, inCategory, players, tournaments, since, until } = latest;
  return (
    <div className="notice">
      <span role="status">
        Counted {count(players, 'player')} {inCategory ? 'in' : 'out'} at{' '}
        {count(tournaments, 'night')}, between {dayInWords(since)} and {dayInWords(until)}.
        {earlier.length > 0 && ` Before that: ${count(earlier.length, 'other change')}.`}
      </span>{' '}
      <Action
        look="quiet"
        onClick={() => api.delete(`${BACKDATINGS}/{backdatingId}`, { ...key, backdatingId })}
      >
        Take it back
      </Action>
    </div>
  );
}
