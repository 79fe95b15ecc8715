import { MoreThan } from 'typeorm';
import type { Db } from '../../../../platform/database/database';
import type { Action } from '../../../clubs/log/actions';
import { Import } from '../import.entity';
import { selectEditsSince, type LoggedEdit } from './undo.queries';

const MARKINGS: Action[] = ['player.left', 'player.returned'];
const PLACINGS: Action[] = ['category.joined', 'category.left'];
const OF_PLAYERS: Action[] = [
  ...MARKINGS,
  ...PLACINGS,
  'player.edited',
  'player.merged',
  'player.anonymised',
];
const OF_TOURNAMENTS: Action[] = [
  'tournament.edited',
  'tournament.closed',
  'entry.edited',
  'teams.changed',
  'adjustment.given',
];

/** What people, and later imports, have changed in a club since an import was stored. */
export class ChangesSince {
  /** By id: the fields that were set. Setting one back again counts too. */
  readonly players = new Map<string, Set<string>>();
  readonly tournaments = new Map<string, Set<string>>();
  readonly closedTournamentIds = new Set<string>();
  readonly entries: { tournamentId: string; playerId: string }[] = [];

  private constructor(
    log: LoggedEdit[],
    /** The earliest first. */
    readonly laterImports: Import[],
  ) {
    for (const entry of log) this.read(entry);
    for (const { id, fields } of laterImports.flatMap(({ undoing }) => undoing.players))
      addFields(this.players, id, fields);
  }

  static async load(db: Db, { clubId, version }: Import): Promise<ChangesSince> {
    const actions = [...OF_PLAYERS, ...OF_TOURNAMENTS];
    const log = await selectEditsSince(db, { clubId, version, actions });
    const laterImports = await db.find(Import, {
      where: { clubId, state: 'stored', version: MoreThan(version) },
      order: { version: 'ASC' },
    });
    return new ChangesSince(log, laterImports);
  }

  private read({ action, tournamentId, playerIds, fields }: LoggedEdit): void {
    if (MARKINGS.includes(action)) {
      for (const id of playerIds) addFields(this.players, id, ['left']);
    } else if (PLACINGS.includes(action)) {
      for (const id of playerIds) addFields(this.players, id, ['categoryIds']);
    } else if (!tournamentId) {
      // Merging and anonymising settle all of a record's details.
      const settled =
        action === 'player.edited' ? fields : ['memberNo', 'email', 'guest', 'left', 'categoryIds'];
      for (const id of playerIds) addFields(this.players, id, settled);
    } else if (action === 'tournament.closed') {
      this.closedTournamentIds.add(tournamentId);
    } else if (action === 'tournament.edited') {
      addFields(this.tournaments, tournamentId, fields);
    } else {
      for (const playerId of playerIds) this.entries.push({ tournamentId, playerId });
    }
  }
}

function addFields(byId: Map<string, Set<string>>, id: string, fields: string[]): void {
  byId.set(id, new Set([...(byId.get(id) ?? []), ...fields]));
}
