import type { ReactElement } from 'react';
import { useList } from '../../api/reading';
import type { ImportDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { Loaded } from '../../ui/states';
import { Table } from '../../ui/table';
import { count, momentInWords } from '../../ui/words';
import { countsInWords, sentences } from './import-words';
import { UndoButton, type Undone } from './undoing';

const KINDS = { results: 'Results', players: 'Roster', honours: 'Past winners' };

function titleOf({ kind, fileName }: ImportDto): string {
  return fileName ? `${KINDS[kind]}: ${fileName}` : KINDS[kind];
}

function deedsOf(record: ImportDto): string {
  const { created, createdSeasons, updatedPlayers, updatedTournaments } = record;
  const made = countsInWords(created, createdSeasons);
  return sentences(
    made && `Added ${made}.`,
    updatedTournaments > 0 &&
      `Put results into ${count(updatedTournaments, 'night')} that the club had.`,
    updatedPlayers > 0 && `Added details or spellings for ${count(updatedPlayers, 'player')}.`,
  );
}

export function EarlierImports({ onUndone }: { onUndone: (undone: Undone) => void }): ReactElement {
  const { slug } = useClub();
  const describe = (record: ImportDto): ReactElement => (
    <>
      {titleOf(record)}
      <small>
        {momentInWords(record.at)}. {deedsOf(record)}
      </small>
    </>
  );
  const undo = ({ id, fileName }: ImportDto): ReactElement => (
    <UndoButton importId={id} title={`Undo ${fileName ?? 'this import'}`} onUndone={onUndone} />
  );
  return (
    <Loaded from={useList('/clubs/{slug}/imports', { slug })} empty="None.">
      {(imports) => (
        <Table
          label="Earlier imports"
          rows={imports}
          keyOf={({ id }) => id}
          columns={[
            { heading: 'File', kind: 'name', cell: describe },
            { heading: 'Actions', kind: 'actions', cell: undo },
          ]}
        />
      )}
    </Loaded>
  );
}
