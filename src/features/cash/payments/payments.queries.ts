import { sql } from '../../../platform/database/sql';

export interface Money {
  takings: number;
  payers: number;
  handedOver: number;
  hasMoney: boolean;
}

/** One row of `Money`, for the tournament that this expression names. */
export const moneyOf = (tournamentId: string): string => `
  SELECT coalesce(sum(amount) FILTER (WHERE kind = 'fee'), 0)::bigint AS takings,
    count(*) FILTER (WHERE kind = 'fee' AND amount > 0) AS payers,
    coalesce(sum(amount) FILTER (WHERE kind = 'prize'), 0)::bigint AS "handedOver",
    coalesce(max(amount), 0) > 0 AS "hasMoney"
  FROM payments WHERE tournament_id = ${tournamentId}`;

export const selectMoney = sql<{ tournamentId: string }, Money>(moneyOf('$tournamentId'));

/** Where both have paid, the amounts are added. Null stands for every tournament. */
export const movePayments = sql<{ fromId: string; toId: string; tournamentId: string | null }>(`
  WITH moved AS (
    DELETE FROM payments
    WHERE player_id = $fromId AND tournament_id = coalesce($tournamentId, tournament_id)
    RETURNING tournament_id, kind, amount
  )
  INSERT INTO payments (tournament_id, player_id, kind, amount)
  SELECT tournament_id, $toId, kind, amount FROM moved
  ON CONFLICT (tournament_id, player_id, kind) DO UPDATE SET amount = payments.amount + excluded.amount`);
