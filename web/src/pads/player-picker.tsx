import type { ReactElement } from 'react';
import { MOST_AT_A_TABLE } from '../../../src/domain/rules/rule-set';
import type { NamedPlayerDto } from '../api/schema';
import { Check } from '../ui/forms/fields';

interface PlayerPickerProps {
  players: NamedPlayerDto[];
  chosen: string[];
  autoFocus?: boolean;
  onChange: (playerIds: string[]) => void;
}

/** For a game with no draw. The order of ticking is the order of seats. */
export function PlayerPicker({
  players,
  chosen,
  autoFocus,
  onChange,
}: PlayerPickerProps): ReactElement {
  return (
    <fieldset className="checks">
      <legend>Who is at the table? Tick them in seat order.</legend>
      {players.map(({ playerId, name }, index) => {
        const isChosen = chosen.includes(playerId);
        return (
          <Check
            key={playerId}
            label={name}
            autoFocus={autoFocus && index === 0}
            checked={isChosen}
            disabled={!isChosen && chosen.length >= MOST_AT_A_TABLE}
            onChange={() =>
              onChange(isChosen ? chosen.filter((id) => id !== playerId) : [...chosen, playerId])
            }
          />
        );
      })}
    </fieldset>
  );
}
