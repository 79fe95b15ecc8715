import { cutFaults } from '../../../../../domain/ranking/check-cuts';
import {
  CONTENDER_KINDS,
  type ContenderKind,
  type Cut,
} from '../../../../../domain/ranking/stages';
import { MOST_ENTRIES, MOST_GAMES } from '../../../../tournaments/checks/limits';
import { MOST_CUTS } from '../../../../tournaments/tournaments.dto';

export interface FileCuts {
  cuts: Cut[];
  cutsBy: ContenderKind;
}

export const CUTS_EXAMPLE =
  'best 8 players after game 2, carried; best 4 players after game 3, from nothing';

const CUT = /^best (\d+) (players|teams) after game (\d+),? (carried|from nothing)$/;

export function cutsInWords({ cuts, cutsBy }: FileCuts): string {
  const inWords = ({ places, afterGame, carry }: Cut): string =>
    `best ${places} ${cutsBy} after game ${afterGame}, ${carry ? 'carried' : 'from nothing'}`;
  return cuts.map(inWords).join('; ');
}

/** Null where it is not such a list, or its cuts are out of order or out of range. */
export function cutsIn(text: string): FileCuts | null {
  const parts = text.split(';').map((part) => CUT.exec(part.trim().toLowerCase()));
  const cutsBy = CONTENDER_KINDS.find((kind) => parts.every((part) => part?.[2] === kind));
  if (!cutsBy || parts.length > MOST_CUTS) return null;

  const cuts = parts.map((part): Cut => {
    return { afterGame: Number(part![3]), places: Number(part![1]), carry: part![4] === 'carried' };
  });
  const isSound = ({ afterGame, places }: Cut): boolean =>
    afterGame > 0 && places >= 2 && places <= MOST_ENTRIES;
  const isInOrder = cutFaults({ games: MOST_GAMES, cuts }).length === 0;
  return isInOrder && cuts.every(isSound) ? { cuts, cutsBy } : null;
}
