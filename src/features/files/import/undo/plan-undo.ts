import { sumBy } from 'es-toolkit';
import type { Db } from '../../../../platform/database/database';
import { CORRECTED_BY_HAND } from '../../../scoring/cards/imported-cards';
import type { Import } from '../import.entity';
import type { UndoneImportDto } from '../imports.dto';
import { ChangesSince } from './changes-since';
import { planNights, type NightsUndone } from './undo-nights';
import { planPlayers, type PlayersUndone } from './undo-players';

/** All that undoing an import would do. It takes back only what stands as the import left it. */
export interface UndoPlan {
  nights: NightsUndone;
  /** The tournaments that stay, and lose the import's results. */
  stayingIds: string[];
  /** Made by the import, and worked on since. */
  keptEntries: { tournamentId: string; playerId: string }[];
  players: PlayersUndone;
  laterImports: Import[];
  report: UndoneImportDto;
}

export async function planUndo(db: Db, record: Import): Promise<UndoPlan> {
  const since = await ChangesSince.load(db, record);
  const nights = await planNights(db, record, since);
  const stayingIds = [...nights.keptIds, ...nights.restored.map(({ id }) => id)];
  const keptEntries = await loadKeptEntries(db, record, stayingIds, since);
  const stillEnteredIds = keptEntries.map(({ playerId }) => playerId);
  const players = await planPlayers(db, record, since, stillEnteredIds);
  const [cards] = await db.query<[{ removed: number; kept: number }]>(
    `SELECT (SELECT count(*) FROM cards WHERE import_id = $1) AS removed,
       (SELECT count(*) FROM cards WHERE import_id = $2 AND tournament_id = ANY($3)) AS kept`,
    [record.id, CORRECTED_BY_HAND, stayingIds],
  );

  const report = {
    removed: {
      players: players.removed,
      tournaments: nights.removedIds.length,
      cards: cards.removed,
    },
    restored: {
      players: players.emptied.length,
      tournaments: nights.restored.length,
      tableLinks: sumBy(nights.restored, ({ revivedLinkIds }) => revivedLinkIds.length),
    },
    kept: {
      players: players.kept.filter(({ isMergedAway }) => !isMergedAway).length,
      tournaments: nights.keptIds.length,
      cards: cards.kept,
      details: players.keptDetails,
    },
  };
  return { nights, stayingIds, keptEntries, players, laterImports: since.laterImports, report };
}

function loadKeptEntries(
  db: Db,
  { id }: Import,
  tournamentIds: string[],
  { entries: edited }: ChangesSince,
): Promise<UndoPlan['keptEntries']> {
  return db.query(
    `SELECT tournament_id AS "tournamentId", player_id AS "playerId" FROM entries
     WHERE import_id = $1 AND (tournament_id, player_id) IN (
       SELECT tournament_id, player_id FROM cards
       WHERE tournament_id = ANY($2) AND import_id IS DISTINCT FROM $1
       UNION SELECT tournament_id, player_id FROM seats WHERE tournament_id = ANY($2)
       UNION SELECT id, (jsonb_path_query(spot_prizes, '$[*].playerIds[*]') #>> '{}')::uuid
             FROM tournaments WHERE id = ANY($2)
       UNION SELECT "tournamentId", coalesce(merged_into, id)
             FROM jsonb_to_recordset($3) AS edited ("tournamentId" uuid, "playerId" uuid)
             JOIN players ON id = "playerId")`,
    [id, tournamentIds, JSON.stringify(edited)],
  );
}
