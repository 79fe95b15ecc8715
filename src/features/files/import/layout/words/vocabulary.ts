import { memoize } from 'es-toolkit';
import { isErrorValue } from '../../../../../platform/sheets/spoilt-text';
import { nameKey } from '../../../../players/name-keys';
import { MEANINGS, type ImportKind, type Meaning } from '../meanings';
import type { LayoutSettings } from '../settings';
import { dateIn, serialDateIn } from './date-words';
import { isBlank, meansNotPlayed, NIL, numberIn } from './figures';
import { headingKey, meaningIn } from './heading-words';
import { summaryIn } from './summary-words';

const PHONE = /^[+(]?\d[\d ()-]{7,}$/;

/** A `serial` is a figure that could be a date's bare number. A blank may say "not played". */
export type CellKind = 'blank' | 'figure' | 'serial' | 'date' | 'text';

/** What texts mean in one file. They come again and again, so each is worked out once. */
export class Vocabulary {
  readonly kindOf = memoize(kindOf);
  readonly summaryIn = memoize((label: string) => {
    const summary = summaryIn(label);
    return summary === 'total' || !this.players.has(nameKey(label)) ? summary : null;
  });
  /** By what the secretary has chosen, or else by its words. Null for one that is not known. */
  readonly meaningOf = memoize((heading: string) => this.lookUp(heading));

  private readonly players: Set<string>;
  private readonly chosen = new Map<string, Meaning>();
  private readonly remembered = new Map<string, Meaning>();

  constructor(
    readonly kind: ImportKind,
    { choices, remembered, playerNames }: LayoutSettings,
  ) {
    this.players = new Set(playerNames.map(nameKey));
    for (const { heading, column, meaning } of choices.columns ?? []) {
      if (heading && !column && this.allows(meaning)) this.chosen.set(headingKey(heading), meaning);
    }
    for (const earlier of remembered) {
      if (earlier.kind === kind) this.remembered.set(headingKey(earlier.heading), earlier.meaning);
    }
  }

  allows(meaning: string): meaning is Meaning {
    const isGame = this.kind === 'results' && meaning.startsWith('Game ');
    return isGame || MEANINGS[this.kind].some((each) => each === meaning);
  }

  isDate(text = ''): boolean {
    const kind = this.kindOf(text);
    return kind === 'date' || kind === 'serial';
  }

  originOf(heading: string): 'choice' | 'memory' | null {
    const key = headingKey(heading);
    if (this.chosen.has(key)) return 'choice';
    return this.remembered.has(key) ? 'memory' : null;
  }

  private lookUp(heading: string): Meaning | null {
    if (!heading) return null;
    const key = headingKey(heading);
    const given = this.chosen.get(key) ?? this.remembered.get(key);
    if (given) return given;
    const meaning = meaningIn(heading, this.kind === 'honours');
    if (meaning === null || this.allows(meaning)) return meaning;
    // Outside a roster, a category can be anything, such as a trophy.
    if (meaning === 'Categories') return null;
    // An honours board can have a column for the Shield's winners.
    return meaning === 'Shield' && this.kind === 'honours' ? null : 'Not read';
  }
}

function kindOf(text: string): CellKind {
  if (isBlank(text) || meansNotPlayed(text)) return 'blank';
  if (serialDateIn(text)) return 'serial';
  if (dateIn(text)) return 'date';
  const isFigure =
    numberIn(text) !== null || PHONE.test(text) || text.toLowerCase() === NIL || isErrorValue(text);
  return isFigure ? 'figure' : 'text';
}
