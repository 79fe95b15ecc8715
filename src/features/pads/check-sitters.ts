import { Problem, type RequestFault } from '../../platform/http/problem';
import { NOT_ENTERED, playsIn, whyNotIn } from '../tournaments/entrants';
import { describePlace } from './pad';
import { sitterOf, type Sitter, type TableView } from './table-view';

/** One player on a pad, and where the request names them. */
export interface Claim {
  playerId: string;
  /** Or retired: either way they may have withdrawn. */
  absent: boolean;
  path: RequestFault['path'];
}

/** Finds those who do not belong on the pad. */
export function claimFaults(view: TableView, claims: Claim[]): RequestFault[] {
  return claims.flatMap((claim, index) => {
    const isRepeat = claims.findIndex(({ playerId }) => playerId === claim.playerId) < index;
    const detail = whyNotHere(view, claim, isRepeat);
    return detail ? [{ path: claim.path, detail }] : [];
  });
}

function whyNotHere(view: TableView, claim: Claim, isRepeat: boolean): string | null {
  const { game, table } = view.place;
  const sitter = sitterOf(view, claim.playerId);
  if (!sitter) return NOT_ENTERED;
  if (isRepeat) return `${sitter.name} is on this pad twice.`;
  if (view.isDrawn && sitter.seatedAt !== table) {
    const seat = sitter.seatedAt ? `sits at table ${sitter.seatedAt}` : 'has no seat';
    return `${sitter.name} ${seat} in game ${game}. The secretary can change the seating.`;
  }
  return claim.absent ? null : whyNotIn(sitter, game);
}

/** Those whom the draw puts at the table and the pad leaves out. One who has withdrawn may be. */
export function leftOut({ sitters, place }: TableView, claims: Claim[]): Sitter[] {
  return sitters
    .filter((sitter) => sitter.seatedAt === place.table && playsIn(sitter, place.game))
    .filter((sitter) => !claims.some(({ playerId }) => playerId === sitter.playerId));
}

export function missingCardFaults(view: TableView, claims: Claim[]): RequestFault[] {
  return leftOut(view, claims).map(({ name }) => ({
    path: ['cards'],
    detail: `${name} is seated at ${describePlace(view.place)}. Add their card, or mark them absent.`,
  }));
}

/** A player is never on two pads of one game. `padId` is the pad that they are being put on. */
export function refuseSecondCard(view: TableView, claims: Claim[], padId: string): void {
  const faults = claims.flatMap(({ playerId, path }) => {
    const sitter = sitterOf(view, playerId);
    if (!sitter?.card || sitter.card.padId === padId) return [];
    const where = sitter.card.table ? `at table ${sitter.card.table}` : 'from an import';
    return [{ path, detail: `${sitter.name} has a card for game ${view.place.game} ${where}.` }];
  });
  if (faults[0]) throw Problem.conflict('on-another-pad', faults[0].detail, faults);
}
