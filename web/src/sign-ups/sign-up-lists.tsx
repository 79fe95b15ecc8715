import { partition } from 'es-toolkit';
import type { ReactElement } from 'react';
import type { SignUpDto } from '../api/schema';
import { useClub } from '../club/club-frame';
import { Section } from '../ui/frame';
import { Empty } from '../ui/states';
import { nameOf, placesInWords } from './sign-up-words';
import type { SignUps } from './use-sign-ups';

interface ListsProps {
  signUps: SignUps;
  onOpen: (signUpId: string) => void;
}

export function SignUpLists(props: ListsProps): ReactElement {
  const { list, tournament, hasEnded } = props.signUps;
  const [coming, waiting] = partition(list, ({ state }) => state === 'coming');
  const places = !hasEnded && placesInWords(list.length, tournament.capacity);
  return (
    <div className="beside sign-up-lists">
      <Section
        title={`${hasEnded ? 'Signed up' : 'Coming'}: ${coming.length}`}
        actions={places && <span className="muted">{places}</span>}
      >
        {coming.length > 0 ? (
          <Names label="Coming" rows={coming} {...props} />
        ) : (
          <Empty>{hasEnded ? 'Nobody signed up.' : 'Nobody has signed up yet.'}</Empty>
        )}
      </Section>
      {waiting.length > 0 && (
        <Section title={`Waiting list: ${waiting.length}`}>
          <Names label="Waiting list" rows={waiting} {...props} />
        </Section>
      )}
    </div>
  );
}

function Names(props: ListsProps & { label: string; rows: SignUpDto[] }): ReactElement {
  const { label, rows, signUps, onOpen } = props;
  const { meId } = useClub();
  return (
    <ol className="card sign-up-list" aria-label={label}>
      {rows.map((row, index) => {
        const isMe = meId !== null && row.playerId === meId;
        return (
          <li key={row.id} className={isMe ? 'marked' : undefined}>
            <span className="muted">{index + 1}</span>
            <div>
              <bdi className={isMe ? 'me' : undefined}>{nameOf(row)}</bdi>
              {(row.guestOf ?? !row.playerId) && (
                <small>{row.guestOf ? `guest of ${row.guestOf.name}` : 'guest'}</small>
              )}
            </div>
            {signUps.mayChange && (
              <button
                className="quiet"
                aria-label={`Change ${nameOf(row)}`}
                onClick={() => onOpen(row.id)}
              >
                Change
              </button>
            )}
          </li>
        );
      })}
    </ol>
  );
}
