import { sum } from 'es-toolkit';
import { Tally } from './tally';
import type { Parts } from './unpack';

const FROM_A_VALUE_TO_THE_ROWS_END = /<(?:v>[^<]|is>).*?(?:<\/row>|$)/gs;

/**
 * Refuses far too many rows before SheetJS spends long on them. The longest sheets are taken to be
 * the hidden ones, so this never counts more than the reading will.
 */
export function surveyXlsx(parts: Parts, hiddenSheets: number): void {
  const lengths = [...parts]
    .filter(([name]) => name.startsWith('xl/worksheets/'))
    .map(([, xml]) => xml.toString('latin1').match(FROM_A_VALUE_TO_THE_ROWS_END)?.length ?? 0)
    .sort((one, other) => other - one);
  new Tally().add(sum(lengths.slice(hiddenSheets)), 0);
}
