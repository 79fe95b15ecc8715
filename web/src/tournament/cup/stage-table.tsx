import { groupBy } from 'es-toolkit';
import type { ReactElement, ReactNode } from 'react';
import { totalIn, type StageFigure } from '../../../../src/domain/ranking/stage-figures';
import { stageName } from '../../../../src/domain/ranking/stage-names';
import {
  contenderKey,
  marksInWords,
  type StageSection,
} from '../../../../src/domain/ranking/stage-sections';
import { signed } from '../../../../src/domain/ranking/stage-words';
import type { Format } from '../../../../src/domain/ranking/stages';
import type { PlayerStandingDto, StandingsDto, TeamStandingDto } from '../../api/schema';
import { Rank } from '../../club/results/marks';
import { Table, type Column } from '../../ui/table';
import { ThrowOffMark } from '../player-standings';

export type Standing = PlayerStandingDto | TeamStandingDto;

export interface RowLook<Row> {
  heading: string;
  name: (row: Row) => ReactNode;
  under: (row: Row) => ReactNode;
  isMine: (row: Row) => boolean;
}

interface StageTableProps<Row> {
  label: string;
  format: Format;
  measure: StandingsDto['measure'];
  section: StageSection<Row>;
  /** Of all the stages' rows, so that their tables have the same columns. */
  figures: StageFigure[];
  look: RowLook<Row>;
}

/** Those who ended in one stage, with all that they scored on the way. */
export function StageTable<Row extends Standing>(props: StageTableProps<Row>): ReactElement {
  const { label, format, measure, section, figures, look } = props;
  const { stage, rows, line } = section;
  const onTheWay = figures.filter(
    (figure) => figure.stage < stage || (figure.stage === stage && figure.kind !== 'total'),
  );
  // With several stages, a wide screen has the result in its own stage's column.
  const isLinedUp = figures.some((figure) => figure.stage > 0);
  function cell(figure: StageFigure, row: Row): ReactNode {
    if (figure.stage > stage) return null;
    if (figure.kind !== 'total') return shown(figure, row);
    return <b className={figure.stage === stage ? 'result' : undefined}>{shown(figure, row)}</b>;
  }
  const name = (row: Row): ReactElement => {
    return (
      <>
        {look.name(row)} <ThrowOffMark {...row} />{' '}
        {marksInWords(section, row).map((mark) => (
          <span key={mark} className="badge line-mark">
            {mark}
          </span>
        ))}
        {look.under(row)}
        {Object.values(groupBy(onTheWay, (figure) => figure.stage)).map((own) => (
          <small key={own[0]!.stage} className="phone-only">
            {stage > 0 && `${stageName(format, own[0]!.stage)}: `}
            <span className="game-scores">{sumInWords(own, row)}</span>
          </small>
        ))}
      </>
    );
  };
  const table = (
    <Table
      label={label}
      rows={rows}
      keyOf={contenderKey}
      isMarked={look.isMine}
      rowAfter={(row, width) =>
        line?.under === row && (
          <tr className="cut-line">
            <td colSpan={width}>
              <span aria-hidden>▲ </span>
              {line.words}
            </td>
          </tr>
        )
      }
      columns={[
        { heading: 'Rank', kind: 'rank', cell: ({ rank }) => <Rank rank={rank} /> },
        { heading: look.heading, kind: 'name', cell: name },
        ...(isLinedUp ? figures : onTheWay).map((figure): Column<Row> => ({
          heading:
            figure.kind === 'total' && measure === 'points'
              ? `${figure.heading} points`
              : figure.heading,
          kind: 'minor',
          cell: (row) => cell(figure, row),
        })),
        measure === 'points' && { heading: 'Score', kind: 'figure', cell: ({ score }) => score },
        {
          heading: measure === 'points' ? 'Points' : 'Score',
          kind: 'main-figure',
          cell: (row) => totalIn(row, stage) ?? '–',
        },
      ]}
    />
  );
  return isLinedUp ? <div className="lined-up">{table}</div> : table;
}

function shown({ kind, of }: StageFigure, row: Standing): string {
  const figure = of(row);
  if (kind === 'adjustment') return figure === null ? '' : signed(figure);
  return String(figure ?? '–');
}

/** A phone has no room for the columns. */
function sumInWords(figures: StageFigure[], row: Standing): string {
  const parts = figures.map((figure) =>
    figure.kind === 'total' && figures.length > 1 ? `(${shown(figure, row)})` : shown(figure, row),
  );
  return parts.join(' ');
}
