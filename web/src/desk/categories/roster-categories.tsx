import { useState, type ReactElement, type ReactNode } from 'react';
import type { PlayerDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { ChoosePlayersOpener, PlacedNotice, type Placing } from './choose-players';

/** Above the roster: for each category, the way to put many in it at once. */
export function RosterCategories({ players }: { players: PlayerDto[] }): ReactNode {
  const categories = useClub().categories.filter(({ removed }) => !removed);
  const [placed, setPlaced] = useState<Placing | null>(null);
  if (categories.length === 0) return null;
  return (
    <>
      <div className="actions">
        {categories.map((category) => (
          <ChoosePlayersOpener
            key={category.id}
            label={`Choose ${category.name}`}
            category={category}
            players={players}
            onDone={setPlaced}
          />
        ))}
      </div>
      {placed && (
        <PlacedNotice placed={placed} players={players} onUndone={() => setPlaced(null)} />
      )}
    </>
  );
}

export function CategoryBadges({ player }: { player: PlayerDto }): ReactElement {
  const own = useClub().categories.filter(({ id }) => player.categoryIds?.includes(id));
  return (
    <>
      {own.map(({ id, name }) => (
        <span key={id}>
          {' '}
          <span className="badge">{name}</span>
        </span>
      ))}
    </>
  );
}
