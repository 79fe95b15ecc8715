import { xor } from 'es-toolkit';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { ImportPreviewDto, SheetDto } from '../../../api/schema';
import { count } from '../../../ui/words';
import type { DraftProps } from '../draft/draft';
import { isIn, type Place } from './places';
import { SheetView } from './sheet-view';

const UNREAD = {
  skipped: ['skipped', 'You have skipped this sheet, so nothing in it is imported.'],
  hidden: [
    'hidden',
    'This sheet is hidden in the workbook, so it is not read. To import it, unhide it there, save, and choose the file again.',
  ],
  notes: ['notes', 'This sheet looks like notes, so it is not read.'],
  summary: [
    'summary',
    'This sheet looks like a summary with no results of its own, so it is not read.',
  ],
};

interface SheetsProps extends DraftProps {
  preview: ImportPreviewDto;
  sought: Place | null;
}

export function Sheets({ preview, sought, draft, change }: SheetsProps): ReactNode {
  const { sheets, faults } = preview;
  const firstRead = sheets.find(({ unread }) => !unread) ?? sheets[0];
  const [opened, open] = useState<Place & { after: Place | null }>({
    sheet: firstRead?.name ?? undefined,
    after: null,
  });
  const isSought = sought !== null && opened.after !== sought;
  const sheet = sheets.find((each) => isIn(each, isSought ? sought : opened)) ?? firstRead;
  if (!sheet) return null;
  const { name, unread } = sheet;
  const isSkipped = name !== null && draft.skippedSheets.includes(name);

  function tab(each: SheetDto): ReactElement {
    const faultCount = faults.filter((fault) => isIn(each, fault)).length;
    const note = each.unread
      ? UNREAD[each.unread][0]
      : faultCount > 0 && count(faultCount, 'fault');
    return (
      <button
        key={each.name}
        type="button"
        aria-pressed={each === sheet}
        onClick={() => open({ sheet: each.name ?? undefined, after: sought })}
      >
        {each.name} {note && <span className={each.unread ? 'badge' : 'badge bad'}>{note}</span>}
      </button>
    );
  }
  return (
    <>
      <h3>As it is understood</h3>
      {name !== null && (sheets.length > 1 || isSkipped) && (
        <div className="sheet-tabs" role="group" aria-label="Sheets">
          {sheets.map(tab)}
          {(isSkipped || !unread) && (
            <button
              type="button"
              className="quiet"
              onClick={() => change({ skippedSheets: xor(draft.skippedSheets, [name]) })}
            >
              {isSkipped ? 'Read this sheet again' : 'Skip this sheet'}
            </button>
          )}
        </div>
      )}
      {unread && <p className="notice">{UNREAD[unread][1]}</p>}
      {sheet.rows.length > 0 && !isSkipped && (
        <p className="muted">
          {sheet.tables.length > 0
            ? "Click a column's meaning to change it, a cell to correct it, or a row's number to leave it out."
            : 'No table is read here. If there is one, click the number of its row of headings.'}
          <span className="unseen"> In the sheet, the arrow keys move and Enter opens.</span>
        </p>
      )}
      {sheet.rows.length > 0 && (
        <SheetView
          key={name}
          {...{ preview, sheet, draft, change }}
          sought={isSought ? sought : null}
        />
      )}
    </>
  );
}
