import { Problem, type RequestFault } from '../../../platform/http/problem';
import { NOT_ENTERED, playsIn, whyNotIn } from '../../tournaments/entries/entrants';
import { describePlace } from '../pads/pad';
import { notThrough, refuseCutPlayers, stageAt } from './cut-players';
import type { PadWrite } from './revise-pad';
import { playerAt, type TableSnapshot } from './table-snapshot';
import type { PlayerAtTable } from './table-snapshot.queries';
import { voidUnplayedPads } from './unplayed-pads';

/** One player on a pad, and where the request names them. */
export interface Claim {
  playerId: string;
  /** Or retired: either way they may have withdrawn. */
  absent: boolean;
  path: RequestFault['path'];
}

/** Finds those who do not belong on the pad. */
export function claimFaults(snapshot: TableSnapshot, claims: Claim[]): RequestFault[] {
  return claims.flatMap((claim, index) => {
    const isRepeat = claims.findIndex(({ playerId }) => playerId === claim.playerId) < index;
    const detail = whyNotHere(snapshot, claim, isRepeat);
    return detail ? [{ path: claim.path, detail }] : [];
  });
}

function whyNotHere(snapshot: TableSnapshot, claim: Claim, isRepeat: boolean): string | null {
  const { game, table } = snapshot.place;
  const player = playerAt(snapshot, claim.playerId);
  if (!player) return NOT_ENTERED;
  if (isRepeat) return `${player.name} is on this pad twice.`;
  if (snapshot.isDrawn && player.seatedAt !== table) {
    if (!player.seatedAt && stageAt(snapshot) > 0) return notThrough(snapshot, player.playerId);
    const seat = player.seatedAt ? `sits at table ${player.seatedAt}` : 'has no seat';
    return `${player.name} ${seat} in game ${game}. The secretary can change the seating.`;
  }
  return claim.absent ? null : whyNotIn(player, game);
}

/**
 * Those whom the draw puts at the table and the pad leaves out. One who has withdrawn may be, and
 * so may one whose card was imported.
 */
export function leftOut({ players, place }: TableSnapshot, claims: Claim[]): PlayerAtTable[] {
  return players
    .filter((player) => player.seatedAt === place.table && playsIn(player, place.game))
    .filter(({ card }) => !card || card.padId)
    .filter((player) => !claims.some(({ playerId }) => playerId === player.playerId));
}

export function missingCardFaults(snapshot: TableSnapshot, claims: Claim[]): RequestFault[] {
  return leftOut(snapshot, claims).map(({ name }) => ({
    path: ['cards'],
    detail: `${name} is seated at ${describePlace(snapshot.place)}. Add their card, or mark them absent.`,
  }));
}

/** A player is never on two pads of one game, nor on one after their cut. `padId` is the pad that they are being put on. */
export async function claimPlayers(write: PadWrite, claims: Claim[], padId: string): Promise<void> {
  const { db, access, snapshot } = write;
  await refuseCutPlayers(write, claims);
  const { tournamentId, game } = snapshot.place;
  const elsewhere = claims.flatMap(({ playerId, path }) => {
    const { name, card } = playerAt(snapshot, playerId) ?? {};
    return card && card.padId !== padId ? [{ ...card, name, path }] : [];
  });
  const faults = elsewhere
    .filter(({ isUnplayed }) => !isUnplayed)
    .map(({ name, table, path }) => {
      const where = table ? `at table ${table}` : 'from an import';
      return { path, detail: `${name} has a card for game ${game} ${where}.` };
    });
  if (faults[0]) throw Problem.conflict('on-another-pad', faults[0].detail, faults);
  if (elsewhere.length === 0) return;

  const unplayed = { tournamentId, games: [game], tables: elsewhere.map(({ table }) => table!) };
  await voidUnplayedPads(db, access, unplayed, 'One of its players is at another table.');
}
