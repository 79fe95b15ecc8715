import { useState, type ReactElement } from 'react';
import { api } from '../../api/client';
import { amountInWords } from '../../cash/amounts/amount-words';
import type { Fees } from '../../cash/fees/use-fees';
import { Dialog } from '../../ui/dialog';
import { Select } from '../../ui/forms/fields';
import { Action } from '../../ui/forms/form';
import type { Person } from './people';

interface MemberOrGuestProps {
  tournamentId: string;
  /** Those who are checked in. */
  here: Person[];
  /** The key of the one whom it opens on, or blank. */
  first: string;
  fees: Fees;
  onClose: () => void;
}

/** Changes what somebody plays as tonight. It stays open, to say what that leaves to do. */
export function MemberOrGuest(props: MemberOrGuestProps): ReactElement {
  const { tournamentId, here, first, fees, onClose } = props;
  const [key, setKey] = useState(first);
  const person = here.find((each) => each.key === key);
  const options = here.map((each) => [each.key, each.name] as const);
  return (
    <Dialog title="Member or guest" onClose={onClose}>
      <Select
        label="Who?"
        defaultValue={first}
        options={[['', 'Choose'], ...options.toSorted((a, b) => a[1].localeCompare(b[1]))]}
        onChange={({ currentTarget }) => setKey(currentTarget.value)}
      />
      {person && (
        <>
          <div role="status">
            <p>{standingInWords(person)}</p>
            <FeeDifference person={person} fees={fees} />
          </div>
          <Action
            onClick={() =>
              api.put(
                '/tournaments/{tournamentId}/entries/{playerId}/guest',
                { tournamentId, playerId: key },
                { guest: !person.isGuest },
              )
            }
          >
            Make them a {kindOf(!person.isGuest)}
          </Action>
        </>
      )}
    </Dialog>
  );
}

function kindOf(isGuest: boolean): string {
  return isGuest ? 'guest' : 'member';
}

function standingInWords({ name, isGuest, isGuestOnRoster }: Person): string {
  const shield = isGuest ? 'with no part in the Shield' : 'and counts for the Shield';
  const roster =
    isGuest === isGuestOnRoster
      ? 'The roster says the same.'
      : `On the roster they are a ${kindOf(isGuestOnRoster)}, which a secretary can change.`;
  return `${name} plays this night as a ${kindOf(isGuest)}, ${shield}. ${roster}`;
}

function FeeDifference({ person, fees }: { person: Person; fees: Fees }): ReactElement | null {
  const { paid, fee } = fees.payerOf(person.key);
  if (!fees.sheet || !paid || paid === fee) return null;
  const { terms } = fees.sheet;
  return (
    <p className="notice">
      They have paid {amountInWords(paid, terms)}, and their fee is {amountInWords(fee, terms)}.
      Once the difference is settled, tap their amount.
    </p>
  );
}
