import type { ReactNode } from 'react';
import { api } from '../../api/client';
import type { DroppedSignUpDto } from '../../api/schema';
import { Check } from '../../ui/forms/fields';
import { FormOpener } from '../../ui/forms/form';
import { momentInWords } from '../../ui/words';
import { nameOf } from '../sign-up-words';
import { SIGN_UPS } from '../use-sign-ups';

interface PutBackManyProps {
  tournamentId: string;
  dropped: DroppedSignUpDto[];
}

export function PutBackMany({ tournamentId, dropped }: PutBackManyProps): ReactNode {
  const leftAt = new Map(dropped.map(({ playerId, droppedAt }) => [playerId, droppedAt]));
  // A guest who left with their host comes back with them.
  const offered = dropped.filter(
    ({ guestOf, droppedAt }) => !guestOf || leftAt.get(guestOf.playerId) !== droppedAt,
  );
  if (offered.length < 2) return null;
  return (
    <FormOpener
      label="Put back many"
      submit="Put them back"
      mayDrop
      onSubmit={(values) =>
        api.post(`${SIGN_UPS}/restore`, { tournamentId }, { signUpIds: values.all('signUpIds') })
      }
    >
      <p>Untick those who meant to drop out. A guest who was taken off alone needs a tick.</p>
      <fieldset>
        <legend>The latest first</legend>
        {offered.map((row) => (
          <Check
            key={row.id}
            name="signUpIds"
            value={row.id}
            label={`${nameOf(row)}, ${momentInWords(row.droppedAt)}`}
            defaultChecked={row.playerId !== null}
          />
        ))}
      </fieldset>
    </FormOpener>
  );
}
