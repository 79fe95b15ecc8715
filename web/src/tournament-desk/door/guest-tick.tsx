import type { ReactElement } from 'react';
import type { CashSheetDto } from '../../api/schema';
import { lookOf, TickButton } from '../../cash/fees/tick-button';
import type { Person } from './people';
import type { CheckIns } from './use-check-ins';

interface GuestTickProps {
  guest: Person;
  checkIns: CheckIns;
  sheet: CashSheetDto;
}

/** For a guest who is not on the roster yet. Their fee follows the check-in that puts them there. */
export function GuestTick({ guest, checkIns, sheet }: GuestTickProps): ReactElement {
  const tap = checkIns.tapOn(guest);
  const feeTap = tap?.wish.fee ? { ...tap, wish: tap.wish.fee } : undefined;
  return (
    <div className="paid-tick">
      <TickButton
        name={guest.name}
        look={lookOf({ fee: sheet.terms.guestFee, paid: null, tap: feeTap }, sheet)}
        disabled={tap?.isSending ?? false}
        onClick={() => checkIns.checkIn(guest, 'fee')}
      />
    </div>
  );
}
