// How standings with cuts are laid out, alike on the pages, the projector and paper.
import { uniq } from 'es-toolkit';
import type { CutLine } from './cut-lines';
import { stageName, theStage } from './stage-names';
import { lineInWords } from './stage-words';
import { stagesOf, type ContenderKind, type Format } from './stages';

export type LineMark = 'through' | 'level' | 'gone home';

export interface StagedNight extends Format {
  cutsBy: ContenderKind;
  lines: readonly CutLine[];
  /** A cut that play never passed then has no line. */
  isOver: boolean;
}

export interface SectionLine<Row> {
  words: string;
  /** The last who is, or may be, above it. */
  under: Row | undefined;
  /** Until the next stage is drawn, nobody is through for certain. */
  isDrawn: boolean;
  markOf: (row: Row) => LineMark | null;
}

/** All whose last stage is the same. */
export interface StageSection<Row> {
  stage: number;
  title: string;
  /** What its totals are made of. */
  counts: string;
  rows: Row[];
  /** Of the cut that they are playing for. */
  line: SectionLine<Row> | null;
}

type Staged = { stage: number } & ({ playerId: string } | { team: string });

export function contenderKey(row: Staged): string {
  return 'playerId' in row ? row.playerId : row.team;
}

/** Takes ranked rows, and keeps their order: so the last stage comes first. */
export function stageSections<Row extends Staged>(
  night: StagedNight,
  kind: ContenderKind,
  ranked: readonly Row[],
): StageSection<Row>[] {
  return uniq(ranked.map(({ stage }) => stage)).map((stage, index) => {
    const rows = ranked.filter((row) => row.stage === stage);
    const isPlayingFor = index === 0 && kind === night.cutsBy && !night.isOver;
    return {
      stage,
      title: index === 0 ? stageName(night, stage) : `Out after ${theStage(night, stage)}`,
      counts: countsInWords(night, stage),
      rows,
      line: isPlayingFor ? lineOf(night, stage, rows) : null,
    };
  });
}

function countsInWords(format: Format, stage: number): string {
  const { fromGame, toGame, countsFrom } = stagesOf(format)[stage]!;
  const span = `${countsFrom} ${toGame - countsFrom === 1 ? 'and' : 'to'} ${toGame}`;
  const games = countsFrom === toGame ? `Game ${toGame}` : `Games ${span}`;
  if (stage === 0) return games;
  return `${games}, ${countsFrom < fromGame ? 'with scores carried' : 'from nothing'}`;
}

function lineOf<Row extends Staged>(
  night: StagedNight,
  stage: number,
  rows: Row[],
): SectionLine<Row> | null {
  const line = night.lines[stage];
  if (!line) return null;
  const isDrawn = line.state !== 'open';
  const marks = new Map<string, LineMark>([
    ...(isDrawn ? [] : line.tied).map((key) => [key, 'level'] as const),
    ...line.through.map((key) => [key, 'through'] as const),
    ...line.goneHome.map((key) => [key, 'gone home'] as const),
  ]);
  const markOf = (row: Row): LineMark | null => marks.get(contenderKey(row)) ?? null;
  const under = rows.findLast((row) => markOf(row) === 'through' || markOf(row) === 'level');
  return { words: lineInWords(night, stage), under, isDrawn, markOf };
}

/** Beside a name. While play goes on, the line alone shows who is above it. */
export function markInWords<Row>(line: SectionLine<Row> | null, row: Row): string | null {
  const mark = line?.markOf(row) ?? null;
  if (mark === 'through' && !line?.isDrawn) return null;
  return mark === 'level' ? 'level at the line' : mark;
}
