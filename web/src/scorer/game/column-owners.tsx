import type { ReactElement } from 'react';
import type { NamedPlayerDto } from '../../api/schema';
import { Select } from '../../ui/forms/fields';

interface ColumnOwnersProps {
  playerIds: string[];
  entrants: NamedPlayerDto[];
  onChange: (from: string, to: string) => void;
}

/** For a game with no draw, where the wrong name may have been ticked. */
export function ColumnOwners({ playerIds, entrants, onChange }: ColumnOwnersProps): ReactElement {
  return (
    <details>
      <summary>Is a card under the wrong name?</summary>
      <div className="pair">
        {playerIds.map((owner, seat) => (
          <Select
            key={seat}
            label={`Card ${seat + 1}`}
            value={owner}
            options={entrants
              .filter(({ playerId }) => playerId === owner || !playerIds.includes(playerId))
              .map(({ playerId, name }) => [playerId, name])}
            onChange={({ currentTarget }) => onChange(owner, currentTarget.value)}
          />
        ))}
      </div>
    </details>
  );
}
