import { compact, difference, xor } from 'es-toolkit';
import { useState, type ReactElement } from 'react';
import { api } from '../../api/client';
import type { CategoryDto, PlayerDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { useOfferedNames } from '../../club/use-offered-names';
import { rosterToldApart } from '../../club/use-told-apart';
import { Opener } from '../../ui/dialog';
import { Check } from '../../ui/forms/fields';
import { Action, Form } from '../../ui/forms/form';
import { count, listOf } from '../../ui/words';
import { PastNights } from './past-nights';
import './categories.css';

export interface Placing {
  category: CategoryDto;
  joinedIds: string[];
  leftIds: string[];
}

interface ChoosePlayersProps {
  category: CategoryDto;
  players: PlayerDto[];
  onDone: (placed: Placing) => void;
}

/** Gives those for whom it was a change. */
async function place(slug: string, { category, joinedIds, leftIds }: Placing): Promise<Placing> {
  async function send(playerIds: string[], inCategory: boolean): Promise<string[]> {
    if (playerIds.length === 0) return [];
    const path = '/clubs/{slug}/categories/{categoryId}/players';
    const key = { slug, categoryId: category.id };
    return (await api.patch(path, key, { playerIds, inCategory })).playerIds;
  }
  return { category, joinedIds: await send(joinedIds, true), leftIds: await send(leftIds, false) };
}

export function ChoosePlayersOpener(props: ChoosePlayersProps & { label: string }): ReactElement {
  const { label, category, players, onDone } = props;
  return (
    <Opener label={label} title={`Choose players: ${category.name}`} look="quiet">
      {(close) => (
        <ChoosePlayers
          category={category}
          players={players}
          onDone={(placed) => {
            onDone(placed);
            close();
          }}
        />
      )}
    </Opener>
  );
}

function ChoosePlayers({ category, players, onDone }: ChoosePlayersProps): ReactElement {
  const { slug } = useClub();
  const [before] = useState(() =>
    players.filter(({ categoryIds }) => categoryIds?.includes(category.id)).map(({ id }) => id),
  );
  const [tickedIds, setTickedIds] = useState(before);
  const ticked = new Set(tickedIds);
  const shown = new Set([...before, ...tickedIds]);
  const everybody = rosterToldApart(players.filter(({ anonymised }) => !anonymised));
  const { box, offered, showAll } = useOfferedNames(everybody, ({ id }) => shown.has(id));

  async function save(): Promise<void> {
    const joinedIds = difference(tickedIds, before);
    onDone(await place(slug, { category, joinedIds, leftIds: difference(before, tickedIds) }));
  }
  return (
    <>
      {box}
      <Form submit="Save" onSubmit={save} mayDrop>
        <fieldset className="checks category-players">
          <legend>
            {category.name}: {count(tickedIds.length, 'player')}
          </legend>
          {offered.map(({ id, name }) => (
            <Check
              key={id}
              label={name}
              checked={ticked.has(id)}
              onChange={() => setTickedIds(xor(tickedIds, [id]))}
            />
          ))}
        </fieldset>
        {showAll}
        <p className="muted">
          It counts for open nights and later ones. Past nights stay as they are.
        </p>
      </Form>
    </>
  );
}

interface PlacedNoticeProps {
  placed: Placing;
  players: PlayerDto[];
  onUndone: () => void;
}

export function PlacedNotice({ placed, players, onUndone }: PlacedNoticeProps): ReactElement {
  const { slug } = useClub();
  const { category, joinedIds, leftIds } = placed;
  const done = [
    joinedIds.length > 0 && `${count(joinedIds.length, 'player')} put in`,
    leftIds.length > 0 && `${count(leftIds.length, 'player')} taken out`,
  ];
  async function undo(): Promise<void> {
    await place(slug, { category, joinedIds: leftIds, leftIds: joinedIds });
    onUndone();
  }
  return (
    <div className="notice good">
      <span role="status">
        {category.name}: {listOf(compact(done)) || 'no change'}.
      </span>{' '}
      <Action look="quiet" onClick={undo}>
        Undo
      </Action>
      <Opener label="Also for past nights" title={`Past nights: ${category.name}`} look="quiet">
        {() => <PastNights category={category} players={players} placed={placed} />}
      </Opener>
    </div>
  );
}
