import type { ReactElement } from 'react';
import { api } from '../../api/client';
import type { SignUpDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { Field } from '../../ui/forms/fields';
import { Action, FormOpener } from '../../ui/forms/form';
import { ordinal } from '../../ui/words';
import { GuestName } from '../guest-opener';
import { nameOf } from '../sign-up-words';
import { SIGN_UPS, type SignUps } from '../use-sign-ups';

export function SignUpTools(props: { signUps: SignUps; signUp: SignUpDto }): ReactElement {
  const { mayRun } = useClub();
  const { list, tournament } = props.signUps;
  const { id: signUpId, playerId, name, state, place, formerPlace } = props.signUp;
  const key = { tournamentId: tournament.id };
  const which = { ...key, signUpId };
  const lastComing = list.findLast((row) => row.state === 'coming');
  const moveTo = (to: number): Promise<unknown> =>
    api.put(`${SIGN_UPS}/{signUpId}/place`, which, { place: to });

  async function addPlace(capacity: number): Promise<void> {
    await moveTo(capacity);
    await api.patch('/tournaments/{tournamentId}', key, { capacity });
  }
  return (
    <>
      {formerPlace && (
        <div className="notice">
          <p>
            They dropped out and signed up again. Otherwise they would be {ordinal(formerPlace)}{' '}
            from the top.
          </p>
          <Action onClick={() => moveTo(formerPlace)}>Give back their old place</Action>
        </div>
      )}
      <div className="actions">
        {state === 'waiting' && lastComing && (
          <>
            {mayRun && (
              <Action onClick={() => addPlace(lastComing.place + 1)}>Add a place for them</Action>
            )}
            <FormOpener label="Move up" onSubmit={() => moveTo(lastComing.place)}>
              <p>
                {name} gets the last place, and {nameOf(lastComing)} goes to the head of the waiting
                list.
              </p>
            </FormOpener>
          </>
        )}
        <FormOpener
          label="Move to…"
          title={`Move ${name}`}
          submit="Move"
          onSubmit={(values) => moveTo(values.number('place')!)}
        >
          <Field
            label="Place"
            name="place"
            type="number"
            min={1}
            max={list.length}
            defaultValue={place}
            hint="Counted from the top, and on through the waiting list."
            required
          />
        </FormOpener>
        {!playerId && (
          <FormOpener
            label="Rename"
            onSubmit={(values) =>
              api.patch(`${SIGN_UPS}/guests/{signUpId}`, which, { name: values.text('name') })
            }
          >
            <GuestName name={name} />
          </FormOpener>
        )}
      </div>
    </>
  );
}
