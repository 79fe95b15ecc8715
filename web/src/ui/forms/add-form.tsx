import { useRef, useState, type FormEvent, type ReactElement, type ReactNode } from 'react';
import { queries } from '../../api/reading';
import { listOf } from '../words';
import { withFieldLabels } from './field-labels';
import { FormError, Values } from './form';
import { LeaveWarning } from './leave-warning';

interface AddFormProps {
  submit: string;
  onSubmit: (values: Values) => Promise<unknown>;
  /** They have a field called `name`. */
  children: ReactNode;
}

interface Refusal {
  values: Values;
  error: Error;
}

/**
 * For a list of names, typed one after another. The fields are emptied at once, and not when the
 * server answers, by which time the next name is half typed. For the same reason, one that is
 * refused waits below them.
 */
export function AddForm({ submit, onSubmit, children }: AddFormProps): ReactElement {
  const [form, setForm] = useState<HTMLFormElement | null>(null);
  const [isTyped, setTyped] = useState(false);
  const [waiting, setWaiting] = useState(0);
  const [refusals, setRefusals] = useState<Refusal[]>([]);
  const queue = useRef(Promise.resolve());

  async function add(fields: HTMLFormElement, values: Values): Promise<void> {
    try {
      await withFieldLabels(fields, () => onSubmit(values));
      void queries.invalidateQueries();
    } catch (error) {
      setRefusals((others) => [...others, { values, error: error as Error }]);
    } finally {
      setWaiting((count) => count - 1);
    }
  }

  function send(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = event.currentTarget;
    const values = new Values(new FormData(fields));
    fields.reset();
    if (document.activeElement instanceof HTMLInputElement) inputsOf(fields)[0]?.focus();
    setWaiting((count) => count + 1);
    queue.current = queue.current.then(() => add(fields, values));
  }

  const drop = (refusal: Refusal): void => setRefusals(refusals.filter((each) => each !== refusal));

  function mend(refusal: Refusal): void {
    putBack(form!, refusal.values);
    setTyped(true);
    drop(refusal);
  }

  const refused = refusals.map(({ values }) => values.text('name'));
  const cost =
    refused.length > 0 ? `Not added, and forgotten if you leave: ${listOf(refused)}.` : undefined;
  return (
    <form
      ref={setForm}
      className="inline"
      onSubmit={send}
      onChange={({ currentTarget }) => setTyped(hasText(currentTarget))}
      onReset={() => setTyped(false)}
    >
      {children}
      {form && (isTyped || waiting > 0 || refusals.length > 0) && (
        <LeaveWarning form={form} cost={cost} />
      )}
      {refusals.map((refusal, index) => (
        <FormError key={index} error={refusal.error} submit={`Put it back, and ${submit}`}>
          <div className="actions">
            <strong>{refusal.values.text('name')} was not added.</strong>
            <button type="button" disabled={isTyped} onClick={() => mend(refusal)}>
              Put it back
            </button>
            <button type="button" className="quiet" onClick={() => drop(refusal)}>
              Drop it
            </button>
          </div>
        </FormError>
      ))}
      <div className="actions">
        <button className="primary">{submit}</button>
        <span role="status" className="muted">
          {waiting > 0 && 'Working…'}
        </span>
      </div>
    </form>
  );
}

function inputsOf(form: HTMLFormElement): HTMLInputElement[] {
  return [...form.querySelectorAll('input')];
}

function hasText(form: HTMLFormElement): boolean {
  return inputsOf(form).some(
    ({ type, value, defaultValue }) =>
      !['checkbox', 'radio'].includes(type) && value !== defaultValue,
  );
}

function putBack(form: HTMLFormElement, values: Values): void {
  for (const input of inputsOf(form)) {
    if (input.type === 'checkbox') input.checked = values.flag(input.name);
    else if (input.type === 'radio') input.checked = input.value === values.text(input.name);
    else input.value = values.text(input.name);
  }
  inputsOf(form)[0]?.focus();
}
