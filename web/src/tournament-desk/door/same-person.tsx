import { compact, difference } from 'es-toolkit';
import { useState, type FormEvent, type ReactElement } from 'react';
import { Dialog } from '../../ui/dialog';
import { Field } from '../../ui/forms/fields';
import { Values } from '../../ui/forms/form';
import { lookalikesOf, type Person } from './people';

const ON_THE_ROSTER: Partial<Record<string, string>> = {
  '': 'a member',
  guest: 'has been a guest',
  left: 'has left the club',
};

/** What a "+1" from the chat is signed up as. */
const NAMELESS = /^Guest \d+$/;

interface NewName {
  name: string;
  memberNo?: string | null;
}

/** Somebody known, or else the name to add. */
interface Answer {
  same?: Person;
  other?: string;
}

/** Asks only where there is doubt. Gives null where a question is closed. */
export type AskWho = (newName: NewName, known: Person[]) => Promise<Answer | null>;

/** With no lookalikes, it asks for a name. */
interface Question extends NewName {
  lookalikes: Person[];
  answer: (answer: Answer | null) => void;
}

/** Finds out whether a new name is somebody whom the club knows. */
export function useSamePerson(): { askWho: AskWho; dialog: ReactElement | null } {
  const [questions, setQuestions] = useState<Question[]>([]);
  async function ask(newName: NewName, lookalikes: Person[]): Promise<Answer | null> {
    const given = await new Promise<Answer | null>((answer) =>
      setQuestions((earlier) => [...earlier, { ...newName, lookalikes, answer }]),
    );
    setQuestions((asked) => asked.slice(1));
    return given;
  }

  async function askWho(newName: NewName, known: Person[]): Promise<Answer | null> {
    const isNameless = NAMELESS.test(newName.name);
    const lookalikes = isNameless ? [] : lookalikesOf(newName.name, known);
    if (!isNameless && lookalikes.length === 0) return { other: newName.name };
    const answer = await ask(newName, lookalikes);
    if (!answer?.other || answer.other === newName.name) return answer;
    // The name that they give may be somebody else's in turn.
    return askWho({ ...newName, name: answer.other }, difference(known, lookalikes));
  }
  const [first] = questions;
  return { askWho, dialog: first ? <SamePerson key={first.name} {...first} /> : null };
}

function SamePerson({ name, memberNo = null, lookalikes, answer }: Question): ReactElement {
  const [isOther, setOther] = useState(false);
  const isNameless = lookalikes.length === 0;
  const needsName = memberNo === null && isTaken(name, lookalikes);

  function nameOther(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const values = new Values(new FormData(event.currentTarget));
    answer({ other: values.text('name') });
  }
  return (
    <Dialog
      title={`${name}: ${isNameless ? 'what is their name' : 'the same person'}?`}
      onClose={() => answer(null)}
      isGuarded
    >
      {isOther || isNameless ? (
        <form onSubmit={nameOther}>
          <Field
            label="Name"
            name="name"
            required
            autoFocus
            autoComplete="off"
            autoCapitalize="words"
            defaultValue={isNameless ? '' : numberedName(name, lookalikes)}
            hint={
              isNameless
                ? 'The results show it.'
                : 'Anything that tells the two apart will do, such as a surname.'
            }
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
