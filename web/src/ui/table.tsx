import { Fragment, type ReactElement, type ReactNode } from 'react';

export interface Column<Row> {
  heading: string;
  cell: (row: Row) => ReactNode;
  /** `minor` is a figure that a phone has no room for. A `name` gives way to the figures. */
  kind?: 'rank' | 'name' | 'figure' | 'main-figure' | 'minor' | 'actions';
}

interface TableProps<Row> {
  label: string;
  rows: Row[];
  columns: (Column<Row> | false)[];
  keyOf: (row: Row) => string | number;
  isMarked?: (row: Row) => boolean;
  /** A row of its own, across `width` columns. */
  rowAfter?: (row: Row, width: number) => ReactNode;
}

export function Table<Row>({
  label,
  rows,
  columns,
  keyOf,
  isMarked,
  rowAfter,
}: TableProps<Row>): ReactElement {
  const shown = columns.filter((column) => column !== false);
  return (
    <div className="table" role="region" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {shown.map(({ heading, kind }) => (
              <th key={heading} scope="col" className={kind}>
                {kind === 'actions' ? <span className="unseen">{heading}</span> : heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <Fragment key={keyOf(row)}>
              <tr className={isMarked?.(row) ? 'marked' : undefined}>
                {shown.map(({ heading, cell, kind }) => (
                  <td key={heading} className={kind === 'actions' ? 'row-actions' : kind}>
                    {cell(row)}
                  </td>
                ))}
              </tr>
              {rowAfter?.(row, shown.length)}
            </Fragment>
          ))}
        </tbody>
      </table>
    </div>
  );
}
