import type { ChoicesDto } from '../choices.dto';
import type { ResultsQueryDto } from '../imports.dto';
import type { ImportKind, Meaning } from './meanings';

export interface RememberedColumn {
  kind: ImportKind;
  heading: string;
  meaning: Meaning;
}

/** All that is known about a file, besides its cells. */
export interface LayoutSettings {
  query: Pick<ResultsQueryDto, 'skipSheet' | 'dateOrder' | 'era' | 'date' | 'year' | 'games'>;
  choices: Pick<ChoicesDto, 'columns' | 'rows' | 'cells' | 'nights'>;
  /** What the club chose for earlier files. */
  remembered: RememberedColumn[];
  /** The names of the club's players, none of which is a summary's label. */
  playerNames: string[];
  /** A year of two figures is no later than the next. */
  thisYear: number;
}
