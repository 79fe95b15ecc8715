import { sumBy, union } from 'es-toolkit';
import type { Db } from '../../../../platform/database/database';
import { countImportedPastWinners } from '../../../results/past-winners/imported-past-winners';
import type { EntryKey } from '../../../tournaments/entries/entry.entity';
import type { Import } from '../import.entity';
import type { UndoneImportDto } from '../imports.dto';
import { ChangesSince } from './changes-since';
import { planNames, type NamesUndone } from './undo-names';
import { planPlayers, type PlayersUndone } from './undo-players';
import { refuseIfCorrected } from './undo-replacing';
import { planSeasons, type SeasonsUndone } from './undo-seasons';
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
  names: NamesUndone;
  seasons: SeasonsUndone;
  variationIds: string[];
  laterImports: Import[];
  report: UndoneImportDto;
}

export async function planUndo(db: Db, record: Import): Promise<UndoPlan> {
  const since = await ChangesSince.load(db, record);
  refuseIfCorrected(record, since);
  const tournaments = await planTournaments(db, record, since);
  const stayingIds = [...tournaments.keptIds, ...tournaments.restored.map(({ id }) => id)];
  const importId = record.id;
  const edited = JSON.stringify(since.entries);
  const keptEntries = await selectKeptEntries(db, { importId, stayingIds, edited });
  const stillEnteredIds = keptEntries.map(({ playerId }) => playerId);
  const players = await planPlayers(db, record, since, stillEnteredIds);
  const names = await planNames(db, record, since);
  const seasons = await planSeasons(db, record, tournaments);
  const filledIds = new Set(record.undoing.players.map(({ id }) => id));
  const unnamedIds = [...names.forgotten.keys()].filter((id) => filledIds.has(id));
  const emptiedIds = players.emptied.map(({ id }) => id);
  const [cards] = await selectCardsUndone(db, { importId, stayingIds });
  const winners = record.kind === 'honours' ? await countImportedPastWinners(db, importId) : null;

  const report = {
    removed: {
      players: players.removed,
      tournaments: tournaments.removedIds.length,
      cards: cards!.removed,
      ...(winners && { pastWinners: winners.removed }),
    },
    restored: {
      players: union(emptiedIds, [...unnamedIds, ...Object.keys(players.categories)]).length,
      tournaments: tournaments.restored.length,
      tableLinks: sumBy(tournaments.restored, ({ revivedLinkIds }) => revivedLinkIds.length),
    },
    kept: {
      players: players.kept.filter(({ isMergedAway }) => !isMergedAway).length,
      tournaments: tournaments.keptIds.length,
      cards: cards!.kept,
      ...(winners && { pastWinners: winners.kept }),
      details: players.keptDetails,
    },
    removedSeasons: seasons.removedIds.length,
    keptSeasons: seasons.kept,
  };
  return {
    tournaments,
    stayingIds,
    keptEntries,
    players,
    names,
    seasons,
    variationIds: record.undoing.variationIds ?? [],
    laterImports: since.laterImports,
    report,
  };
}
