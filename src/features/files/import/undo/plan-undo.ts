import { sumBy } from 'es-toolkit';
import type { Db } from '../../../../platform/database/database';
import type { EntryKey } from '../../../tournaments/entries/entry.entity';
import type { Import } from '../import.entity';
import type { UndoneImportDto } from '../imports.dto';
import { ChangesSince } from './changes-since';
import { planPlayers, type PlayersUndone } from './undo-players';
import { planTournaments, type TournamentsUndone } from './undo-tournaments';
import { selectCardsUndone, selectKeptEntries } from './undo.queries';

/** All that undoing an import would do. It takes back only what stands as the import left it. */
export interface UndoPlan {
  tournaments: TournamentsUndone;
  /** The tournaments that stay, and lose the import's results. */
  stayingIds: string[];
  /** Made by the import, and worked on since. */
  keptEntries: EntryKey[];
  players: PlayersUndone;
  laterImports: Import[];
  report: UndoneImportDto;
}

export async function planUndo(db: Db, record: Import): Promise<UndoPlan> {
  const since = await ChangesSince.load(db, record);
  const tournaments = await planTournaments(db, record, since);
  const stayingIds = [...tournaments.keptIds, ...tournaments.restored.map(({ id }) => id)];
  const importId = record.id;
  const edited = JSON.stringify(since.entries);
  const keptEntries = await selectKeptEntries(db, { importId, stayingIds, edited });
  const stillEnteredIds = keptEntries.map(({ playerId }) => playerId);
  const players = await planPlayers(db, record, since, stillEnteredIds);
  const [cards] = await selectCardsUndone(db, { importId, stayingIds });

  const report = {
    removed: {
      players: players.removed,
      tournaments: tournaments.removedIds.length,
      cards: cards!.removed,
    },
    restored: {
      players: players.emptied.length,
      tournaments: tournaments.restored.length,
      tableLinks: sumBy(tournaments.restored, ({ revivedLinkIds }) => revivedLinkIds.length),
    },
    kept: {
      players: players.kept.filter(({ isMergedAway }) => !isMergedAway).length,
      tournaments: tournaments.keptIds.length,
      cards: cards!.kept,
      details: players.keptDetails,
    },
  };
  return {
    tournaments,
    stayingIds,
    keptEntries,
    players,
    laterImports: since.laterImports,
    report,
  };
}
