import { useState, type ReactElement } from 'react';
import {
  awardKey,
  awardName,
  contestOf,
  withAwards,
  type Award,
  type PrizeList,
} from '../../../src/domain/ranking/prize-list';
import type { OfferedPrizesDto } from '../api/schema';
import { useClub } from '../club/club-frame';
import { Check } from '../ui/forms/fields';
import { Form } from '../ui/forms/form';
import { addablePrizes, maySwap } from './prize-choices';
import { PrizeRow } from './prize-row';
import './prizes.css';

interface PrizeListFormProps {
  offered: OfferedPrizesDto;
  save: (list: PrizeList) => Promise<unknown>;
  onDone: () => void;
}

export function PrizeListForm({ offered, save, onDone }: PrizeListFormProps): ReactElement {
  const { categories } = useClub();
  const [prizes, setPrizes] = useState<Award[]>(offered.prizes);
  const [onePrizeEach, setOneEach] = useState(offered.onePrizeEach);
  const list = { prizes, onePrizeEach };
  const paidKeys = offered.paid.map(awardKey);
  const hasMoney = (award: Award): boolean =>
    paidKeys.includes(awardKey(award)) &&
    prizes.find((each) => awardKey(each) === awardKey(award)) === award;

  function raise(index: number): void {
    const raised = [...prizes];
    raised.splice(index - 1, 2, prizes[index]!, prizes[index - 1]!);
    setPrizes(raised);
  }
  return (
    <Form submit="Save" onSubmit={() => save(list)} onDone={onDone}>
      <ol className="prize-list" aria-label="Prizes">
        {prizes.map((award, index) => (
          <PrizeRow
            key={award.kind === 'spot' ? index : awardKey(award)}
            award={award}
            hasMoney={hasMoney(award)}
            onChange={(edited) => setPrizes(prizes.map((each) => (each === award ? edited : each)))}
            onRemove={() => setPrizes(prizes.filter((each) => each !== award))}
            onRaise={maySwap(award, prizes[index - 1]) ? () => raise(index) : null}
          />
        ))}
      </ol>
      <div className="actions" role="group" aria-label="Add a prize">
        {addablePrizes(prizes, categories).map((award) => (
          <button
            key={contestOf(award)}
            type="button"
            onClick={() => setPrizes(withAwards(list, [award]).prizes)}
          >
            Add {awardName(award)}
          </button>
        ))}
        <button type="button" onClick={() => setPrizes([...prizes, { kind: 'spot' }])}>
          Add a spot prize
        </button>
      </div>
      <Check
        label="Only one prize each"
        checked={onePrizeEach}
        onChange={() => setOneEach(!onePrizeEach)}
      />
      <p className="muted">
        Prizes then go in this order, and pass over anybody who has one: if the winner also has the
        highest game, that goes to the next best. Team and spot prizes do not count.
      </p>
    </Form>
  );
}
