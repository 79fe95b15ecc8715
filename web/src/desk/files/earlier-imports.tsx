import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { api } from '../../api/client';
import { useList } from '../../api/reading';
import type { ImportDto, UndoneImportDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { Opener } from '../../ui/dialog';
import { Form } from '../../ui/forms/form';
import { Loaded } from '../../ui/states';
import { Table } from '../../ui/table';
import { count, momentInWords } from '../../ui/words';
import { countsInWords, figuresOf, sentences } from './import-words';

const KINDS = { results: 'Results', players: 'Roster' };

function titleOf({ kind, fileName }: ImportDto): string {
  return fileName ? `${KINDS[kind]}: ${fileName}` : KINDS[kind];
}

function deedsOf({ created, updatedPlayers, updatedTournaments }: ImportDto): string {
  const made = countsInWords(created);
  return sentences(
    made && `Added ${made}.`,
    updatedTournaments > 0 &&
      `Put results into ${count(updatedTournaments, 'night')} from the calendar.`,
    updatedPlayers > 0 && `Filled in the details of ${count(updatedPlayers, 'player')}.`,
  );
}

export function EarlierImports(): ReactElement {
  const { slug } = useClub();
  const [undone, setUndone] = useState<UndoneImportDto | null>(null);
  const describe = (record: ImportDto): ReactElement => (
    <>
      {titleOf(record)}
      <small>
        {momentInWords(record.at)}. {deedsOf(record)}
      </small>
    </>
  );
  const undo = (record: ImportDto): ReactElement => (
    <Opener label="Undo" title={`Undo ${record.fileName ?? 'this import'}`} look="danger">
      {(close) => <UndoImport importId={record.id} onUndone={setUndone} onDone={close} />}
    </Opener>
  );
  return (
    <>
      {undone && (
        <div className="notice" role="status">
          <p>
            <strong>The import is undone.</strong>
          </p>
          <UndoFigures report={undone} isDone />
        </div>
      )}
      <Loaded from={useList('/clubs/{slug}/imports', { slug })} empty="None.">
        {(imports) => (
          <Table
            label="Earlier imports"
            rows={imports}
            keyOf={({ id }) => id}
            columns={[
              { heading: 'File', cell: describe },
              { heading: 'Actions', kind: 'actions', cell: undo },
            ]}
          />
        )}
      </Loaded>
    </>
  );
}

interface UndoProps {
  importId: string;
  onUndone: (report: UndoneImportDto) => void;
  onDone: () => void;
}

function UndoImport({ importId, onUndone, onDone }: UndoProps): ReactElement {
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
    onUndone(await api.delete('/imports/{importId}', { importId }));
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
  const removed = countsInWords(report.removed);
  const spared = figuresOf([
    [kept.players, 'player'],
    [kept.tournaments, 'tournament'],
    [kept.cards, 'corrected card'],
    [kept.details, 'filled-in detail'],
  ]);
  const lines = [
    `${removes} ${removed || 'no player, tournament or card'}.`,
    restored.players > 0 &&
      `${putsBack} the earlier details of ${count(restored.players, 'player')}.`,
    restored.tournaments > 0 &&
      `${putsBack} ${count(restored.tournaments, 'night')} from the calendar, without the file's results.`,
    restored.tableLinks > 0 &&
      `${putsBack} ${count(restored.tableLinks, 'table link')} for scoring.`,
    spared && `${keeps} what was changed or used since: ${spared}.`,
  ];
  return <ul>{lines.map((line) => line && <li key={line}>{line}</li>)}</ul>;
}
