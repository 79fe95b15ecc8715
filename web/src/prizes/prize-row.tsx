import type { ReactElement } from 'react';
import { awardName, type Award } from '../../../src/domain/ranking/prize-list';
import { useClub } from '../club/club-frame';
import { Field } from '../ui/forms/fields';
import { whoWins } from './prize-choices';

const NAME_LABELS: Partial<Record<Award['kind'], string>> = {
  'lowest-total': 'Name of the booby prize',
  'category-place': "Name of a category's prize",
  spot: 'Spot prize',
};

interface PrizeRowProps {
  award: Award;
  hasMoney: boolean;
  onChange: (award: Award) => void;
  onRemove: () => void;
  /** Null where it cannot move up. */
  onRaise: (() => void) | null;
}

export function PrizeRow(props: PrizeRowProps): ReactElement {
  const { award, hasMoney, onChange, onRemove, onRaise } = props;
  const { categories } = useClub();
  const isSpot = award.kind === 'spot';
  const name = awardName(award) || 'the new prize';
  // A spot prize's money is tied to its name and game.
  const label = isSpot && hasMoney ? undefined : NAME_LABELS[award.kind];
  return (
    <li className="card">
      <div className="prize-what">
        {label ? (
          <div className="prize-fields">
            <Field
              label={label}
              required={award.kind !== 'lowest-total'}
              maxLength={100}
              placeholder={isSpot ? 'Four sixes in one throw' : awardName({ kind: award.kind })}
              value={award.name ?? ''}
              onChange={({ currentTarget }) =>
                onChange({ ...award, name: currentTarget.value || undefined })
              }
            />
            {isSpot && (
              <Field
                label="Game"
                type="number"
                min={1}
                value={award.game ?? ''}
                onChange={({ currentTarget }) =>
                  onChange({ ...award, game: Number(currentTarget.value) || undefined })
                }
              />
            )}
          </div>
        ) : (
          <strong>{name}</strong>
        )}
        <small className="muted">
          {whoWins(award, categories)}
          {hasMoney && ' It has money on it, under Cash.'}
        </small>
      </div>
      <div className="actions">
        {onRaise && (
          <button type="button" className="quiet" aria-label={`Move up: ${name}`} onClick={onRaise}>
            Move up
          </button>
        )}
        {!hasMoney && (
          <button type="button" className="quiet" aria-label={`Remove ${name}`} onClick={onRemove}>
            Remove
          </button>
        )}
      </div>
    </li>
  );
}
