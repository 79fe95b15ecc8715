import { isEqual, pickBy } from 'es-toolkit';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { PreviewDto } from '../api/schema';
import { Opener } from '../ui/dialog';
import { Form, type Values } from '../ui/form';
import { changesResults, ResultChanges } from './result-changes';
import { useQuestion } from './use-question';

interface EditProps<Thing> {
  /** As it is now. The form goes on showing it as it was when the form was opened. */
  thing: Thing;
  fields: (opened: Thing) => ReactNode;
  read: (values: Values, opened: Thing) => Partial<Thing>;
  /** Where an edit can change results. */
  preview?: (edit: Partial<Thing>) => Promise<PreviewDto>;
  save: (edit: Partial<Thing>) => Promise<unknown>;
}

/** An edit that sends only what was changed, and asks before it changes results. */
export function EditOpener<Thing extends object>({
  title,
  look,
  ...edit
}: EditProps<Thing> & { title: string; look?: 'quiet' }): ReactElement {
  return (
    <Opener label="Edit" title={title} look={look}>
      {(close) => <EditForm {...edit} onDone={close} />}
    </Opener>
  );
}

function EditForm<Thing extends object>(
  props: EditProps<Thing> & { onDone: () => void },
): ReactElement {
  const { thing, fields, read, preview, save, onDone } = props;
  const [opened] = useState(thing);
  const { ask, dialog } = useQuestion();

  async function send(values: Values): Promise<void> {
    const edit = pickBy(
      read(values, opened),
      (value, field) => !isEqual(value, opened[field as keyof Thing]),
    );
    if (Object.keys(edit).some((field) => isChangedElsewhere(field as keyof Thing, edit))) {
      const body = (
        <p>While this form was open, somebody else changed something that you changed too.</p>
      );
      await ask({ title: 'Changed at another desk', yes: 'Save mine over theirs', body });
    }
    const effect = await preview?.(edit);
    if (effect && changesResults(effect)) {
      const body = <ResultChanges preview={effect} />;
      await ask({ title: 'This changes results', yes: 'Change them', body });
    }
    await save(edit);
  }
  function isChangedElsewhere(field: keyof Thing, edit: Partial<Thing>): boolean {
    return !isEqual(thing[field], opened[field]) && !isEqual(thing[field], edit[field]);
  }
  return (
    <>
      <Form submit="Save" onSubmit={send} onDone={onDone}>
        {fields(opened)}
      </Form>
      {dialog}
    </>
  );
}
