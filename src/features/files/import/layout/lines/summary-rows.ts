import type { Row } from '../../../../../platform/sheets/sheet';
import type { Line } from '../line';
import { isScore, type Column, type Table } from '../tables/table';
import type { Summary } from '../words/summary-words';
import { areConstant, areOneStatistic } from '../words/statistics';
import type { Vocabulary } from '../words/vocabulary';
import type { ColumnSums } from './column-sums';
import { cellAt } from './sheet-reading';

/** What lies just above a row. */
export type Above = 'results' | 'gap' | 'summary';

/** Tells rows of totals, averages and the like from a player's: by their label, or by their figures. */
export class SummaryRows {
  /** Those that say whose a row is, and the like. */
  private readonly labels: Column[];
  private readonly isGrid: boolean;

  constructor(
    { columns }: Table,
    private readonly words: Vocabulary,
    private readonly sums: ColumnSums,
  ) {
    this.isGrid = columns.some(({ group }) => group);
    this.labels = columns.filter(
      ({ group, meaning }) => !group && !isScore(meaning) && meaning !== 'Grand total',
    );
  }

  byLabel(row: Row, { Player: name, Game: game, Date: date }: Line['texts']): Summary | null {
    const said = (label?: string): Summary | null =>
      label && this.words.kindOf(label) === 'text' ? this.words.summaryIn(label) : null;
    const labels = name ? [name, game] : this.labels.map((column) => cellAt(row, column));
    const summary = labels.map(said).find(Boolean) ?? (said(date) && 'other');
    if (summary !== 'name-like') return summary;
    const hasFigures = row.cells.some((cell) => this.words.kindOf(cell) === 'figure');
    return name && hasFigures ? null : 'other';
  }

  /** Max is a player, unless his row has nothing but the highest figures of those above. */
  byFigures(row: Row, name: string | undefined, above: Above): Summary | null {
    const labels = this.labels.filter((column) => cellAt(row, column)).length;
    if (labels > 1) return null;
    const samples = this.sums.samplesIn(row);
    const hasFractions = samples.some(({ figure }) => !Number.isInteger(figure));
    if (!name && samples.some(({ of }) => of.count > 1) && this.sums.addsUp(row)) return 'total';
    if (!name && hasFractions) return 'other';

    // Among a list's many rows some player's figures would fit by chance, and he would be lost.
    const isNameLike = name !== undefined && this.words.summaryIn(name) === 'name-like';
    const mayBe = name ? isNameLike || this.isGrid : labels === 0;
    if (!mayBe || samples.length < this.sums.playedColumns()) return null;
    const signs = [isNameLike, above !== 'results'].filter(Boolean).length;
    const isEnough = samples.length + signs > 2 && (samples.length > 1 || above === 'summary');
    const isStatistic = isEnough && areOneStatistic(samples);
    return isStatistic || (above !== 'results' && areConstant(samples)) ? 'other' : null;
  }
}
