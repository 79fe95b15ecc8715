import type { Db } from '../../../platform/database/database';
import { found } from '../../../platform/http/problem';
import type { PlayedTournament } from '../../tournaments/play/results';
import { selectChangesOfResults } from './standings.queries';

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
    const { version, tournamentIds } = found(logged, 'club');
    if (this.version === null || tournamentIds.length > 0) this.selected = await this.select(db);
    this.version = version;
    const isAllOutdated = tournamentIds.includes(null);
    for (const id of isAllOutdated ? this.digested.keys() : tournamentIds) {
      if (id !== null && this.digested.has(id)) this.outdated.add(id);
    }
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
