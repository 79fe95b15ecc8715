import { compact } from 'es-toolkit';
import { useState, type FormEvent, type ReactElement } from 'react';
import { Dialog } from '../../ui/dialog';
import { Field } from '../../ui/forms/fields';
import { Values } from '../../ui/forms/form';
import type { Person } from './people';

const ON_THE_ROSTER: Partial<Record<string, string>> = {
  '': 'a member',
  guest: 'has been a guest',
  left: 'has left the club',
};

interface Doubt {
  name: string;
  memberNo?: string | null;
  lookalikes: Person[];
}

/** One of the lookalikes, or the name of somebody else. */
interface Answer {
  same?: Person;
  other?: string;
}

/** Gives null where the question is closed. */
export type AskWho = (doubt: Doubt) => Promise<Answer | null>;

interface Question extends Doubt {
  answer: (answer: Answer | null) => void;
}

/** Asks whether a new name is somebody whom the club knows. */
export function useSamePerson(): { askWho: AskWho; dialog: ReactElement | null } {
  const [questions, setQuestions] = useState<Question[]>([]);
  async function askWho(doubt: Doubt): Promise<Answer | null> {
    const given = await new Promise<Answer | null>((answer) =>
      setQuestions((earlier) => [...earlier, { ...doubt, answer }]),
    );
    setQuestions((asked) => asked.slice(1));
    return given;
  }
  const [first] = questions;
  return { askWho, dialog: first ? <SamePerson key={first.name} {...first} /> : null };
}

function SamePerson({ name, memberNo = null, lookalikes, answer }: Question): ReactElement {
  const [isOther, setOther] = useState(false);
  const needsName = memberNo === null && isTaken(name, lookalikes);

  function nameOther(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const values = new Values(new FormData(event.currentTarget));
    answer({ other: values.text('name') });
  }
  return (
    <Dialog title={`${name}: the same person?`} onClose={() => answer(null)} isGuarded>
      {isOther ? (
        <form onSubmit={nameOther}>
          <Field
            label="Name"
            name="name"
            required
            autoFocus
            defaultValue={numberedName(name, lookalikes)}
            hint="Anything that tells the two apart will do, such as a surname."
          />
          <button className="primary">Add and check in</button>
        </form>
      ) : (
        <div className="stack door-answers">
          {lookalikes.map((same) => (
            <button key={same.key} type="button" onClick={() => answer({ same })}>
              Yes, it is {same.name}
              <small>{about(same)}</small>
            </button>
          ))}
          <button
            type="button"
            onClick={() => (needsName ? setOther(true) : answer({ other: name }))}
          >
            No, somebody else
          </button>
        </div>
      )}
    </Dialog>
  );
}

function about({ note, isHere }: Person): string {
  return compact([ON_THE_ROSTER[note] ?? note, isHere && 'checked in already']).join(', ');
}

/** The roster takes a name twice only with a member number. */
function isTaken(name: string, lookalikes: Person[]): boolean {
  const plain = (text: string): string => text.trim().replace(/\s+/g, ' ').toLowerCase();
  return lookalikes.some(({ spellings }) => plain(spellings[0]!) === plain(name));
}

function numberedName(name: string, lookalikes: Person[]): string {
  let number = 2;
  while (isTaken(`${name} ${number}`, lookalikes)) number += 1;
  return `${name.trim()} ${number}`;
}
