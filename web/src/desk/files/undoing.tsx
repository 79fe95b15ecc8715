import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { api } from '../../api/client';
import type { UndoneImportDto } from '../../api/schema';
import { bringIntoView } from '../../ui/bring-into-view';
import { Opener } from '../../ui/dialog';
import { Form } from '../../ui/forms/form';
import { Loaded } from '../../ui/states';
import { count } from '../../ui/words';
import { countsInWords, figuresOf } from './import-words';

export interface Undone {
  importId: string;
  report: UndoneImportDto;
}

interface UndoProps {
  importId: string;
  onUndone: (undone: Undone) => void;
}

export function UndoButton({ title, ...undo }: UndoProps & { title: string }): ReactElement {
  return (
    <Opener label="Undo" title={title} look="danger">
      {(close) => <UndoForm {...undo} onDone={close} />}
    </Opener>
  );
}

export function UndoneNotice({ report }: { report: UndoneImportDto }): ReactElement {
  return (
    <div className="notice" role="status" tabIndex={-1} ref={bringIntoView}>
      <p>
        <strong>The import is undone.</strong>
      </p>
      <UndoFigures report={report} isDone />
    </div>
  );
}

function UndoForm({
  importId,
  onUndone,
  onDone,
}: UndoProps & { onDone: () => void }): ReactElement {
  const [isSent, setSent] = useState(false);
  // Not kept, so that the figures are never those of an earlier look.
  const preview = useQuery({
    queryKey: ['undoing an import', importId],
    queryFn: () => api.get('/imports/{importId}/undo', { importId }),
    enabled: !isSent,
    gcTime: 0,
  });
  async function undo(): Promise<void> {
    setSent(true);
    onUndone({ importId, report: await api.delete('/imports/{importId}', { importId }) });
  }
  return (
    <Loaded from={preview}>
      {(report) => (
        <Form submit="Undo" look="danger" onSubmit={undo} onDone={onDone}>
          <UndoFigures report={report} />
        </Form>
      )}
    </Loaded>
  );
}

function UndoFigures({
  report,
  isDone,
}: {
  report: UndoneImportDto;
  isDone?: boolean;
}): ReactElement {
  const { restored, kept } = report;
  const [removes, putsBack, keeps] = isDone
    ? ['Removed', 'Put back', 'Kept']
    : ['It removes', 'It puts back', 'It keeps'];
  const removed = countsInWords(report.removed, report.removedSeasons);
  const spared = figuresOf([
    [report.keptSeasons, 'season'],
    [kept.players, 'player'],
    [kept.tournaments, 'night'],
    [kept.cards, 'corrected card'],
    [kept.pastWinners ?? 0, 'past winner'],
    [kept.details, 'filled-in detail'],
  ]);
  const lines = [
    `${removes} ${removed || 'no player, night or card'}.`,
    restored.players > 0 &&
      `${putsBack} the earlier details and spellings of ${count(restored.players, 'player')}.`,
    restored.tournaments > 0 &&
      `${putsBack} ${count(restored.tournaments, 'night')} that the club had before, without the file's results.`,
    restored.tableLinks > 0 &&
      `${putsBack} ${count(restored.tableLinks, 'table link')} for scoring.`,
    spared && `${keeps} what was changed or used since: ${spared}.`,
  ];
  return <ul>{lines.map((line) => line && <li key={line}>{line}</li>)}</ul>;
}
