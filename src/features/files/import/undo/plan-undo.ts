import { sumBy } from 'es-toolkit';
import type { Db } from '../../../../platform/database/database';
import type { EntryKey } from '../../../tournaments/entries/entry.entity';
import type { Import } from '../import.entity';
import type { UndoneImportDto } from '../imports.dto';
import { ChangesSince } from './changes-since';
import { planPlayers, type PlayersUndone } from './undo-players';
import { planNights, type NightsUndone } from './undo-tournaments';
import { selectCardsUndone, selectKeptEntries } from './undo.queries';

/** All that undoing an import would do. It takes back only what stands as the import left it. */
export interface UndoPlan {
  nights: NightsUndone;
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
  const nights = await planNights(db, record, since);
  const stayingIds = [...nights.keptIds, ...nights.restored.map(({ id }) => id)];
  const importId = record.id;
  const edited = JSON.stringify(since.entries);
  const keptEntries = await selectKeptEntries(db, { importId, stayingIds, edited });
  const stillEnteredIds = keptEntries.map(({ playerId }) => playerId);
  const players = await planPlayers(db, record, since, stillEnteredIds);
  const [cards] = await selectCardsUndone(db, { importId, stayingIds });

  const report = {
    removed: {
      players: players.removed,
      tournaments: nights.removedIds.length,
      cards: cards!.removed,
    },
    restored: {
      players: players.emptied.length,
      tournaments: nights.restored.length,
      tableLinks: sumBy(nights.restored, ({ revivedLinkIds }) => revivedLinkIds.length),
    },
    kept: {
      players: players.kept.filter(({ isMergedAway }) => !isMergedAway).length,
      tournaments: nights.keptIds.length,
      cards: cards!.kept,
      details: players.keptDetails,
    },
  };
  return { nights, stayingIds, keptEntries, players, laterImports: since.laterImports, report };
}
