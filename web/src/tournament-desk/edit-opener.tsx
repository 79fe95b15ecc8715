import type { ReactElement } from 'react';
import type { PreviewDto } from '../api/schema';
import { EditDialog, type EditProps } from '../ui/forms/edit-form';
import type { Ask } from '../ui/forms/use-question';
import { changesResults, ResultChanges } from './result-changes';

interface EditOpenerProps<Thing> extends EditProps<Thing, Partial<Thing>> {
  title: string;
  look?: 'quiet';
  preview: (edit: Partial<Thing>) => Promise<PreviewDto>;
}

/** An edit that asks before it changes results. */
export function EditOpener<Thing extends object>(props: EditOpenerProps<Thing>): ReactElement {
  async function save(edit: Partial<Thing>, ask: Ask): Promise<void> {
    const effect = await props.preview(edit);
    if (changesResults(effect)) {
      const body = <ResultChanges preview={effect} />;
      await ask({ title: 'This changes results', yes: 'Change them', body });
    }
    await props.save(edit, ask);
  }
  return <EditDialog<Thing, Partial<Thing>> {...props} save={save} />;
}
