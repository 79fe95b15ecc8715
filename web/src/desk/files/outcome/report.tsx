import type { ReactElement, ReactNode } from 'react';
import type { ImportedNightDto, ImportReportDto } from '../../../api/schema';
import { Table } from '../../../ui/table';
import { count, dayInWords } from '../../../ui/words';

const OUTCOMES = {
  made: '',
  filled: 'Fills a night in the calendar',
  extended: 'Adds to its results',
  corrected: 'Corrects its results',
};

/** The particulars of what an import would do. Its figures are beside the button. */
export function Report({
  report,
  isVisit,
}: {
  report: ImportReportDto;
  isVisit?: boolean;
}): ReactNode {
  const { alreadyStored, idleRows, ignoredColumns, ignoredSheets, tournaments } = report;
  const seasonless = tournaments.filter(({ season }) => !season).length;
  const notes = [
    ...report.notes,
    seasonless > 0 &&
      !isVisit &&
      `No season holds ${count(seasonless, 'night')}, so no Shield will count them. A season that you make later can take them in.`,
    alreadyStored > 0 && `Already stored, and skipped: ${alreadyStored}.`,
    idleRows > 0 && `Rows with nothing to import: ${idleRows}.`,
    ignoredColumns.length > 0 && `Columns not read: ${ignoredColumns.join(', ')}.`,
    ignoredSheets.length > 0 && `Sheets not read: ${ignoredSheets.join(', ')}.`,
  ].filter((note) => note !== false);
  if (notes.length + tournaments.length === 0) return null;
  return (
    <>
      <h3>What it would do</h3>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {tournaments.length > 0 && <Nights nights={tournaments} />}
    </>
  );
}

function Nights({ nights }: { nights: ImportedNightDto[] }): ReactElement {
  const dates = nights.map(({ date }) => date).sort();
  const [first, last] = [dayInWords(dates[0]!), dayInWords(dates.at(-1)!)];
  return (
    <details>
      <summary>The nights: {first === last ? first : `${first} to ${last}`}</summary>
      <Table
        label="The file's nights"
        rows={nights.map((night, index) => ({ ...night, index }))}
        keyOf={({ index }) => index}
        columns={[
          { heading: 'Date', cell: ({ date }) => dayInWords(date) },
          {
            heading: 'Night',
            kind: 'name',
            cell: ({ name, outcome }) => (
              <>
                {name} <small>{OUTCOMES[outcome]}</small>
              </>
            ),
          },
          { heading: 'Season', cell: ({ season }) => season ?? 'None' },
          { heading: 'Cards', kind: 'figure', cell: ({ cards }) => cards },
        ]}
      />
    </details>
  );
}
