import { isNil, omitBy } from 'es-toolkit';
import {
  LARGEST_ADJUSTMENT,
  REASON_LENGTH,
  type Adjustment,
} from '../../../../domain/ranking/adjustments';
import * as is from '../../../../platform/http/fields';
import { FILE_LIMITS } from '../../../../platform/sheets/sheet';
import { MOST_ENTRIES, MOST_GAMES } from '../../../tournaments/checks/limits';
import type { Heading } from '../layout/line';
import { CHECK_MEANINGS, EVENT_MEANINGS } from '../layout/meanings';
import type { Cells } from './cells';
import { CUTS_EXAMPLE, cutsIn } from './lists/cuts-text';
import { PLACINGS_EXAMPLE, placingsIn } from './lists/placings-text';

const HEADINGS = [...EVENT_MEANINGS, ...CHECK_MEANINGS];
const GAMES = { least: 1, most: MOST_GAMES };
const PLACES = { least: 1, most: MOST_ENTRIES };

/** What a row gives that only some events have. A list is kept as its text, which has been checked. */
export interface EventCells {
  cuts?: string;
  gamesPlanned?: number;
  teamSize?: number;
  awayAt?: string;
  ourPlacing?: string;
  /** The club that exported the whole of this one event. */
  resultsFrom?: string;
  /** Of a row that may have no card. */
  game?: number;
  /** Whether the player was in the stage of that game, even with no card. */
  isInStage?: boolean;
  adjustment?: Pick<Adjustment, 'amount' | 'reason'>;
  teamThrowOff?: number;
  lastGame?: number;
  playerPlacing?: string;
  /** These three are as the hosts had them, whatever has been done to the file since. */
  place?: number;
  teamPlace?: string;
  rowsInAll?: number;
}

export function readEventCells(cells: Cells): EventCells {
  const { texts } = cells.line;
  if (!HEADINGS.some((heading) => texts[heading])) return {};
  const isOnePlace = (text: string): boolean =>
    placingsIn(text)?.[0]?.team === null && !text.includes(';');
  const read: { [Field in keyof EventCells]: EventCells[Field] | null } = {
    cuts: listAt(cells, 'Cuts', cutsIn, CUTS_EXAMPLE),
    gamesPlanned: cells.whole('Games Planned', GAMES),
    teamSize: cells.whole('Team Size', PLACES),
    awayAt: cells.text('Away At'),
    ourPlacing: listAt(cells, 'Our Placing', placingsIn, PLACINGS_EXAMPLE),
    resultsFrom: cells.text('Results From'),
    game: cells.whole('Game', GAMES),
    isInStage: Boolean(texts['In Stage'] && texts.Cuts),
    adjustment: adjustmentAt(cells),
    teamThrowOff: cells.whole('Team Throw-off', PLACES),
    lastGame: cells.whole('Withdrew After', { least: 0, most: MOST_GAMES }),
    playerPlacing: listAt(cells, 'Player Placing', isOnePlace, '2, or 2 of 40'),
    place: cells.whole('Place', PLACES),
    teamPlace: listAt(cells, 'Team Place', isOnePlace, '2 of 8'),
    rowsInAll: cells.whole('Rows In All', { least: 1, most: FILE_LIMITS.rows }),
  };
  return omitBy(read, isNil) as EventCells;
}

function listAt(
  cells: Cells,
  heading: Heading,
  read: (text: string) => unknown,
  example: string,
): string | null {
  const text = cells.raw(heading);
  if (text === null || read(text)) return text;
  return cells.fault(heading, `${heading} must be such as: ${example}.`);
}

function adjustmentAt(cells: Cells): EventCells['adjustment'] | null {
  const range = { least: -LARGEST_ADJUSTMENT, most: LARGEST_ADJUSTMENT };
  const amount = cells.whole('Penalty or Bonus', range);
  if (!amount) return null;
  return { amount, reason: cells.text('Reason', is.text(REASON_LENGTH)) ?? 'No reason given' };
}
