import type { ResultsReader } from '../../../results/standings/results-reader';
import type { PreviewedShieldDto } from '../preview.dto';
import type { Plan } from './plan';

export function previewShields(
  _reader: ResultsReader,
  _clubId: string,
  _plan: Plan,
): Promise<PreviewedShieldDto[]> {
  return Promise.resolve([]);
}
