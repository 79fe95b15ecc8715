import { useState, type ReactElement } from 'react';
import { Dialog } from '../ui/dialog';
import type { NameOf } from '../ui/words';
import { describeStep, type Deed } from './table-state';
import type { TableView } from './table-store';

/** Always in view: whether the server has everything, and if not, what is waiting. */
export function SendingStatus({
  view: { unsent, trouble },
  nameOf,
}: {
  view: TableView;
  nameOf: NameOf;
}): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const label =
    unsent.length > 0 ? `${unsent.length} not sent` : trouble ? 'Offline, all sent' : 'All sent';
  return (
    <div role="status">
      <button
        className={unsent.length > 0 || trouble ? 'sending waiting' : 'sending'}
        onClick={() => setOpen(true)}
      >
        {label}
      </button>
      {isOpen && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <p>
            {unsent.length > 0
              ? 'Keep scoring. These are safe on this phone, and go in order once the server can be reached. Leave the page open.'
              : 'The server has everything from this phone.'}
          </p>
          <ol>
            {unsent.map(({ id, game, deed }) => (
              <li key={id}>
                Game {game}: {describe(deed, nameOf)}
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </div>
  );
}

function describe(deed: Deed, nameOf: NameOf): string {
  if (deed.kind === 'start') return 'the line-up';
  if (deed.kind === 'whole') return 'the whole pad';
  return `${deed.kind === 'step' ? '' : `${deed.kind} `}${describeStep(deed.step, nameOf)}`;
}
