import { groupBy } from 'es-toolkit';
import type { ReactElement, ReactNode } from 'react';
import {
  stageFigures,
  totalIn,
  type StageFigure,
} from '../../../../src/domain/ranking/stage-figures';
import { stageName } from '../../../../src/domain/ranking/stage-names';
import {
  contenderKey,
  markInWords,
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
  look: RowLook<Row>;
}

/** Those who ended in one stage, with all that they scored on the way. */
export function StageTable<Row extends Standing>(props: StageTableProps<Row>): ReactElement {
  const { label, format, measure, section, look } = props;
  const { stage, rows, line } = section;
  const figures = stageFigures(format, rows).filter(
    (figure) => figure.kind !== 'total' || figure.stage < stage,
  );
  const name = (row: Row): ReactElement => {
    const mark = markInWords(line, row);
    return (
      <>
        {look.name(row)} <ThrowOffMark {...row} />{' '}
        {mark && <span className="badge line-mark">{mark}</span>}
        {look.under(row)}
        {Object.values(groupBy(figures, (figure) => figure.stage)).map((own) => (
          <small key={own[0]!.stage} className="phone-only">
            {stage > 0 && `${stageName(format, own[0]!.stage)}: `}
            <span className="game-scores">{sumInWords(own, row)}</span>
          </small>
        ))}
      </>
    );
  };
  return (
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
        ...figures.map((figure): Column<Row> => ({
          heading: figure.heading,
          kind: 'minor',
          cell: (row) =>
            figure.kind === 'total' ? <b>{shown(figure, row)}</b> : shown(figure, row),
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
}

function shown({ kind, of }: StageFigure, row: Standing): string {
  const figure = of(row);
  if (kind === 'adjustment') return figure === null ? '' : signed(figure);
  return String(figure ?? '–');
}

/** A phone has no room for the columns. */
function sumInWords(figures: StageFigure[], row: Standing): string {
  const parts = figures.map((figure) =>
    figure.kind === 'total' ? `(${shown(figure, row)})` : shown(figure, row),
  );
  const isOneGame = parts.length === 2 && parts[1] === `(${parts[0]})`;
  return isOneGame ? parts[0]! : parts.join(' ');
}
