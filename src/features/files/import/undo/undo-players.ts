import { sumBy } from 'es-toolkit';
import type { Db } from '../../../../platform/database/database';
import type { FilledPlayer, Import } from '../import.entity';
import type { ChangesSince } from './changes-since';

export interface PlayersUndone {
  removed: number;
  /** Made by the import, and changed or entered since. */
  kept: { id: string; isMergedAway: boolean }[];
  /** With only those of their fields that are put back. */
  emptied: FilledPlayer[];
  keptDetails: number;
}

export async function planPlayers(
  db: Db,
  record: Import,
  since: ChangesSince,
  stillEnteredIds: string[],
): Promise<PlayersUndone> {
  const kept = await db.query<PlayersUndone['kept']>(
    `SELECT id, merged_into IS NOT NULL AS "isMergedAway" FROM players p WHERE import_id = $1 AND (
       id = ANY($2) OR account_id IS NOT NULL OR merged_into IS NOT NULL OR anonymised
       OR id IN (SELECT merged_into FROM players WHERE merged_into IS NOT NULL)
       OR EXISTS (SELECT FROM entries WHERE player_id = p.id AND import_id IS DISTINCT FROM $1))`,
    [record.id, [...since.players.keys(), ...stillEnteredIds]],
  );
  const [{ made }] = await db.query<[{ made: number }]>(
    'SELECT count(*) AS made FROM players WHERE import_id = $1',
    [record.id],
  );

  const needsNumber = await loadFilledPlayers(db, record, kept);
  const filled = record.undoing.players.filter(({ id }) => needsNumber.has(id));
  const emptied = filled.map((player) => {
    const untouched = player.fields.filter((field) => !since.players.get(player.id)?.has(field));
    const fields = untouched.filter((field) => field !== 'memberNo' || !needsNumber.get(player.id));
    return { ...player, fields };
  });
  const details = (players: FilledPlayer[]): number =>
    sumBy(players, ({ fields }) => fields.length);
  return {
    removed: made - kept.length,
    kept,
    emptied: emptied.filter(({ fields }) => fields.length > 0),
    keptDetails: details(filled) - details(emptied),
  };
}

/** Those that the club still has, and whether only a number tells each from a namesake who stays. */
async function loadFilledPlayers(
  db: Db,
  { id, clubId, undoing }: Import,
  kept: { id: string }[],
): Promise<Map<string, boolean>> {
  const players = await db.query<{ id: string; needsNumber: boolean }[]>(
    `SELECT id, name_key IN (
       SELECT name_key FROM players
       WHERE club_id = $2 AND member_no IS NULL AND merged_into IS NULL
         AND (import_id IS DISTINCT FROM $1 OR id = ANY($4))
     ) AS "needsNumber" FROM players WHERE id = ANY($3)`,
    [id, clubId, undoing.players.map((player) => player.id), kept.map((player) => player.id)],
  );
  return new Map(players.map((player) => [player.id, player.needsNumber]));
}
