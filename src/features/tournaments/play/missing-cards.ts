import { uniq } from 'es-toolkit';
import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import type { Tournament } from '../tournament.entity';

const NAMED_IN_DETAIL = 3;

export interface MissingCard {
  name: string;
  game: number;
  /** Where their pad lies, or else where they are seated. */
  table: number | null;
  /** Of the pad at that table. */
  padState: 'playing' | 'finished' | null;
  isOnPad: boolean;
  /** Whether anybody has a card or a seat in that game. */
  isGameKnown: boolean;
}

export function loadMissingCards(db: Db, { id, games }: Tournament): Promise<MissingCard[]> {
  return db.query(
    `SELECT p.name, due.game, coalesce(own.table_number, s.table_number) AS "table",
       coalesce(own.state, seated.state) AS "padState", own.id IS NOT NULL AS "isOnPad",
       due.game IN (SELECT game FROM cards WHERE tournament_id = $1
                    UNION SELECT game FROM seats WHERE tournament_id = $1) AS "isGameKnown"
     FROM entries e
     JOIN players p ON p.id = e.player_id
     CROSS JOIN generate_series(e.from_game, least(e.last_game, $2::int)) AS due (game)
     LEFT JOIN cards card ON (card.tournament_id, card.player_id, card.game) = ($1, p.id, due.game)
     LEFT JOIN pads own ON own.id = card.pad_id
     LEFT JOIN seats s ON (s.tournament_id, s.player_id, s.game) = ($1, p.id, due.game)
     LEFT JOIN pads seated ON seated.state <> 'void'
       AND (seated.tournament_id, seated.game, seated.table_number) = ($1, due.game, s.table_number)
     WHERE e.tournament_id = $1 AND NOT EXISTS (
       SELECT FROM cards c
       WHERE (c.tournament_id, c.player_id) = (e.tournament_id, e.player_id)
         AND due.game BETWEEN c.game AND c.game + c.games - 1 AND c.status <> 'pending'
     )
     ORDER BY due.game, "table", p.search_key`,
    [id, games],
  );
}

/** The secretary looks for pads, so a player is named only where no whole pad is wanting. */
export function cardsMissing(missing: MissingCard[]): Problem {
  const details = uniq(missing.map(whatIsWanting));
  const named = details.slice(0, NAMED_IN_DETAIL);
  if (details.length > NAMED_IN_DETAIL) named.push(`${missing.length} cards are missing in all.`);
  const detail = `${named.join(' ')} Add them, or choose to close without them.`;
  const errors = details.map((each) => ({ detail: each }));
  return new Problem(409, 'cards-missing', detail, errors);
}

function whatIsWanting(card: MissingCard): string {
  const { name, game, table, padState, isOnPad, isGameKnown } = card;
  if (!isGameKnown) return `Game ${game} has no pads yet.`;
  if (isOnPad) {
    const step = padState === 'playing' ? 'finished' : 'confirmed';
    return `The pad of game ${game}, table ${table} is not ${step} yet.`;
  }
  if (table && !padState) return `Game ${game}, table ${table} has no pad yet.`;
  return `${name} has no card yet for game ${game}.`;
}
