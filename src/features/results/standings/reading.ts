import { Any } from 'typeorm';
import type { Db } from '../../../platform/database/database';
import { found } from '../../../platform/http/problem';
import { actionsAbout, type Action } from '../../clubs/log/actions';
import { findPlacedIn } from '../../tournaments/away/away-store';
import { Entry } from '../../tournaments/entries/entry.entity';
import type { PlayedTournament } from '../../tournaments/play/results';
import { selectChangesOfResults } from './standings.queries';

/**
 * Changes that name no tournament and touch none, but for an edited player's own. After any other
 * that names none, every tournament is read again, so a new action is safe until it is listed here.
 */
const NARROW_ACTIONS = new Set<Action>([
  ...actionsAbout('invitation', 'member', 'link', 'past-winner', 'crest'),
  'category.created',
  'club.edited',
  'player.created',
  'player.edited',
  'season.created',
  'season.edited',
]);

/** The tournaments to read, with whatever else must be of the same moment as their cards. */
export interface Selection {
  tournamentIds: string[];
}

/** What has been read of a club, and up to where in its log. One caller at a time may use it. */
export class Reading<Selected extends Selection, Digest> {
  version: number | null = null;
  /** Stays the same object until the club's results change. */
  selected!: Selected;
  readonly digested = new Map<string, Digest>();
  readonly outdated = new Set<string>();

  /** `digest` keeps what is needed of a tournament. */
  constructor(
    readonly clubId: string,
    readonly select: (db: Db) => Promise<Selected>,
    readonly digest: (played: PlayedTournament) => Digest,
  ) {}

  /** In the selection's order. */
  get tournaments(): Digest[] {
    return this.selected.tournamentIds.map((id) => this.digested.get(id)!);
  }

  /** Notes what the log says has changed. True where every tournament must be read again. */
  async followLog(db: Db): Promise<boolean> {
    const [logged] = await selectChangesOfResults(db, { clubId: this.clubId, since: this.version });
    const { version, tournamentIds, clubActions, editedPlayerIds } = found(logged, 'club');
    const hasChanged = tournamentIds.length + clubActions.length > 0;
    if (this.version === null || hasChanged) this.selected = await this.select(db);
    const isAllOutdated = !clubActions.every((action) => NARROW_ACTIONS.has(action));
    const changed = isAllOutdated
      ? this.digested.keys()
      : [...tournamentIds, ...(await findTournamentsOf(db, this.clubId, editedPlayerIds))];
    for (const id of changed) {
      if (this.digested.has(id)) this.outdated.add(id);
    }
    // Last, so that after a failure the same changes are found again.
    this.version = version;
    return isAllOutdated;
  }

  forgetOutdated(): void {
    for (const id of this.outdated) this.digested.delete(id);
    this.outdated.clear();
  }

  *digestAll(batch: PlayedTournament[]): Generator<void, void> {
    for (const played of batch) {
      this.digested.set(played.tournament.id, this.digest(played));
      this.outdated.delete(played.tournament.id);
      yield;
    }
  }
}

async function findTournamentsOf(db: Db, clubId: string, playerIds: string[]): Promise<string[]> {
  if (playerIds.length === 0) return [];
  const entries = await db.find(Entry, {
    select: { tournamentId: true, playerId: true },
    where: { playerId: Any(playerIds) },
  });
  const placedIn = await findPlacedIn(db, clubId, playerIds);
  return [...entries.map(({ tournamentId }) => tournamentId), ...placedIn.map(({ id }) => id)];
}
