import type { Row } from '../../../../../platform/sheets/sheet';
import type { Line } from '../line';
import { isScore, type Column, type Table } from '../tables/table';
import type { Summary } from '../words/row-words';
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
    if (summary !== 'extreme') return summary;
    return name ? null : 'other';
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
    const isExtreme = name !== undefined && this.words.summaryIn(name) === 'extreme';
    const mayBe = name ? isExtreme || this.isGrid : labels === 0;
    if (!mayBe || samples.length < this.sums.playedColumns()) return null;
    const signs = [isExtreme, above !== 'results'].filter(Boolean).length;
    const isStatistic = samples.length + signs > 2 && areOneStatistic(samples);
    return isStatistic || (above !== 'results' && areConstant(samples)) ? 'other' : null;
  }
}
