import { ApiError } from '../../api/client';
import type { FaultDto } from '../../api/schema';

/** Does a form's work. Where the server refuses a field, it is named by its label on the form. */
export async function withFieldLabels(form: HTMLFormElement, work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof ApiError) || !error.errors.some(({ demand }) => demand)) throw error;
    const errors = error.errors.map((fault) => ({ ...fault, detail: detailByLabel(form, fault) }));
    const { status, code } = error;
    throw new ApiError({ status, code, detail: errors[0]!.detail, errors });
  }
}

function detailByLabel(form: HTMLFormElement, { pointer = '', demand, detail }: FaultDto): string {
  const label = demand && labelAt(form, pointer);
  return label ? `"${label}" ${demand}.` : detail;
}

/** The field at /bands/2/from is named "bands.2.from", "bands.from" or "from". */
function labelAt(form: HTMLFormElement, pointer: string): string | null | undefined {
  const steps = pointer.split('/').filter((step) => /\D/.test(step));
  const controls = [...form.querySelectorAll<HTMLInputElement>('input, select, textarea')];
  const named = (name?: string): HTMLInputElement[] =>
    controls.filter((control) => control.name === name);
  const names = [pointer.slice(1).replaceAll('/', '.'), steps.join('.'), steps.at(-1)];
  const [control, another] = names.map(named).find(isFilled) ?? [];
  if (another) return control?.closest('fieldset')?.querySelector('legend')?.textContent;
  return control?.labels?.[0]?.textContent ?? control?.getAttribute('aria-label');
}

function isFilled(list: unknown[]): boolean {
  return list.length > 0;
}
