import { clamp } from 'es-toolkit';
import { useState, type ReactElement } from 'react';
import { cashSheet } from '../../../../src/domain/cash/cash-sheet';
import type { CashTerms } from '../../../../src/domain/cash/terms';
import { awardKey, awardName } from '../../../../src/domain/ranking/prize-list';
import { Field } from '../../ui/forms/fields';
import { Statement } from '../amounts/statement';

const MOST_PLAYERS = 1000;

/** By the very rules that a night's sheet follows, with one winner for each prize. */
export function WorkedExample({ terms }: { terms: CashTerms | Error }): ReactElement {
  const [turnout, setTurnout] = useState({ Members: '20', Guests: '2' });
  const headCount = (typed: string): number => clamp(parseInt(typed) || 0, 0, MOST_PLAYERS);
  return (
    <section>
      <h3>What a night would pay</h3>
      <div className="cash-fields">
        {Object.entries(turnout).map(([label, typed]) => (
          <Field
            key={label}
            label={label}
            type="number"
            min={0}
            max={MOST_PLAYERS}
            value={typed}
            onChange={({ currentTarget }) =>
              setTurnout({ ...turnout, [label]: currentTarget.value })
            }
          />
        ))}
      </div>
      {terms instanceof Error ? (
        <p className="muted">{terms.message}</p>
      ) : (
        <Example
          terms={terms}
          members={headCount(turnout.Members)}
          guests={headCount(turnout.Guests)}
        />
      )}
    </section>
  );
}

interface ExampleProps {
  terms: CashTerms;
  members: number;
  guests: number;
}

function Example({ terms, members, guests }: ExampleProps): ReactElement {
  const { memberFee, guestFee } = terms;
  const takings = members * memberFee + guests * guestFee;
  const payers = (memberFee > 0 ? members : 0) + (guestFee > 0 ? guests : 0);
  const winners = new Map(
    terms.prizes.map(awardKey).map((key) => [key, [{ team: null, playerIds: [key] }]]),
  );
  const { lines, totals } = cashSheet({ state: 'closed', terms, takings, payers, winners }, []);
  return (
    <Statement
      label="The example"
      money={terms}
      lines={[
        { what: 'Fees', amount: takings, isTotal: true },
        totals.topUp > 0 && { what: 'The club must add', amount: totals.topUp, isTotal: true },
        ...lines.map(({ awards, paidOut }) => ({ what: awardName(awards[0]!), amount: paidOut })),
        { what: 'The club keeps', amount: totals.kept },
      ]}
    />
  );
}
