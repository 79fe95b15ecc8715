import { isEqual, pickBy } from 'es-toolkit';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Opener } from '../dialog';
import { Form, type Values } from './form';
import { useQuestion, type Ask } from './use-question';

export interface EditProps<Thing, Edit> {
  /** As it is now. From the first change on, the form goes on showing it as it was then. */
  thing: Thing;
  /** Reads it afresh, on a page that is not told of changes. */
  reload?: () => Promise<Thing>;
  fields: (opened: Thing) => ReactNode;
  read: (values: Values, opened: Thing) => Edit;
  save: (edit: Partial<Edit>, ask: Ask) => Promise<unknown>;
}

/** Sends only what was changed, and asks before it replaces another desk's change of the same. */
export function EditForm<Thing extends object, Edit extends object>(
  props: EditProps<Thing, Edit> & { onDone?: () => void },
): ReactElement {
  const { thing, reload, fields, read, save, onDone } = props;
  const [changing, setChanging] = useState<Thing | null>(null);
  const opened = changing ?? thing;
  const { ask, dialog } = useQuestion();

  async function send(values: Values): Promise<void> {
    const edit = pickBy(
      read(values, opened),
      (value, field) => !isSame(value, valueIn(opened, field)),
    );
    const now = (await reload?.()) ?? thing;
    const isClash = Object.entries(edit).some(([field, mine]) =>
      [mine, valueIn(opened, field)].every((value) => !isSame(value, valueIn(now, field))),
    );
    if (isClash) {
      const body = (
        <p>While this form was open, somebody else changed something that you changed too.</p>
      );
      await ask({ title: 'Changed at another desk', yes: 'Save mine over theirs', body });
    }
    await save(edit, ask);
  }

  function done(): void {
    setChanging(null);
    onDone?.();
  }

  return (
    <>
      <Form submit="Save" onSubmit={send} onDone={done}>
        <div key={JSON.stringify(opened)} onChange={() => setChanging(opened)}>
          {fields(opened)}
        </div>
      </Form>
      {dialog}
    </>
  );
}

/** A button that opens an EditForm in a dialog. */
export function EditDialog<Thing extends object, Edit extends object>(
  props: EditProps<Thing, Edit> & { title: string; look?: 'quiet' },
): ReactElement {
  return (
    <Opener label="Edit" title={props.title} look={props.look}>
      {(close) => <EditForm {...props} onDone={close} />}
    </Opener>
  );
}

function valueIn(thing: object, field: PropertyKey): unknown {
  return Reflect.get(thing, field);
}

/** As JSON, where a field that is left blank is no field. */
function isSame(one: unknown, other: unknown): boolean {
  const asSent = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));
  return isEqual(asSent(one), asSent(other));
}
