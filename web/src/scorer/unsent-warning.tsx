import type { ReactNode } from 'react';
import { LeaveWarning } from '../ui/forms/leave-warning';
import type { TableSyncState } from './sync/table-sync';
import './unsent-warning.css';

/** An iPhone closes or reloads a page with no question, so there the page can only say so beforehand. */
export function UnsentWarning({ state }: { state: TableSyncState }): ReactNode {
  if (state.pending.length === 0) return null;
  const cost = state.isStored
    ? 'They stay on this phone, but are sent only while this page is open.'
    : 'This browser stores nothing, so they would be lost.';
  return (
    <>
      <LeaveWarning title="Leave with turns not sent?" cost={cost} />
      {state.lastError?.isTemporary && (
        <p className="keep-open">Do not close or reload this page yet.</p>
      )}
    </>
  );
}
