import type { ReactElement } from 'react';
import { api } from '../../api/client';
import { AddForm } from '../../ui/forms/add-form';
import { Check, Field } from '../../ui/forms/fields';
import type { Values } from '../../ui/forms/form';
import type { Person } from './people';
import type { AskWho } from './same-person';

const TIMEOUT_MS = 15_000;

interface SomebodyNewProps {
  tournamentId: string;
  fromGame: number;
  people: Person[];
  /** What was searched for in vain. */
  sought: string;
  askWho: AskWho;
  checkIn: (person: Person) => void;
  /** They are checked in already, and not as what was chosen now. */
  onOtherKind: (person: Person) => void;
}

export function SomebodyNew(props: SomebodyNewProps): ReactElement {
  const { tournamentId, fromGame, people, sought, askWho, checkIn, onOtherKind } = props;

  async function add(values: Values): Promise<void> {
    const typed = { name: values.text('name'), memberNo: values.maybe('memberNo') };
    const answer = await askWho(typed, people);
    if (!answer) throw new Error('Nothing was stored, since the question was closed.');
    const { same } = answer;
    const guest = values.text('kind') === 'guest';
    if (same?.isHere && same.isGuest !== guest) return onOtherKind(same);
    if (same) return checkIn(same);
    await api.post(
      '/tournaments/{tournamentId}/entries/newcomer',
      { tournamentId },
      { ...typed, name: answer.other!, guest, fromGame },
      { signal: AbortSignal.timeout(TIMEOUT_MS) },
    );
  }
  return (
    <AddForm submit="Add and check in" onSubmit={add}>
      <Field
        label="Somebody new"
        name="name"
        required
        autoComplete="off"
        autoCapitalize="words"
        defaultValue={sought}
      />
      <Field label="Member number" name="memberNo" placeholder="If they have one" />
      <div className="actions" role="radiogroup" aria-label="They play as">
        <Check type="radio" label="A guest" name="kind" value="guest" defaultChecked />
        <Check type="radio" label="A member, in the Shield" name="kind" value="member" />
      </div>
    </AddForm>
  );
}
