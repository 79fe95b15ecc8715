import { Injectable } from '@nestjs/common';
import { groupBy, range, union } from 'es-toolkit';
import { livePadOf } from '../../domain/rules/live-pad';
import { proposeOrder } from '../../domain/rules/order-of-play';
import type { RuleSet } from '../../domain/rules/rule-set';
import { Database, type Db } from '../../platform/database/database';
import { SharedWork } from '../../platform/database/shared-work';
import type { Pad } from '../pads/pad';
import { loadSeating, seatingOf } from '../seating/seat-store';
import type { TableSeatingDto } from '../seating/seating.dto';
import { loadEntrants } from '../tournaments/entrants';
import { loadTournament } from '../tournaments/tournament-store';
import type { ProgressDto, TableNightDto, TableProgressDto } from './watching.dto';

type PadState = Pick<Pad, 'game' | 'table' | 'state' | 'cards' | 'play' | 'unconfirmed'>;

@Injectable()
export class ProgressService {
  private readonly forTables = new SharedWork<ProgressDto>();

  constructor(private readonly database: Database) {}

  ofTournament(tournamentId: string): Promise<ProgressDto> {
    return this.database.snapshot((db) => loadProgress(db, tournamentId));
  }

  async ofTable(tournamentId: string, table: number): Promise<TableNightDto> {
    // After a change to the night, every table's phone asks at once.
    const progress = await this.forTables.next(tournamentId, () => this.ofTournament(tournamentId));
    const games = progress.games.flatMap(({ game, drawn, tables }) => {
      const own = tables.find((each) => each.table === table);
      return own || !drawn ? [{ ...(own ?? waiting(game, table, [])), drawn }] : [];
    });
    // A game that was skipped, or left unfinished, does not hold the table back from a later one.
    const latest = games.findLast(({ state }) => state !== 'waiting');
    const following = games.find(({ game }) => game > (latest?.game ?? 0));
    const current = latest?.state === 'playing' ? latest : following;
    return { table, currentGame: current?.game ?? null, games, players: progress.players };
  }
}

async function loadProgress(db: Db, tournamentId: string): Promise<ProgressDto> {
  const tournament = await loadTournament(db, tournamentId);
  const seating = await loadSeating(db, tournament);
  const entrants = await loadEntrants(db, tournamentId);
  const pads = await db.query<PadState[]>(
    `SELECT game, table_number AS "table", state, cards, unconfirmed,
            CASE WHEN state = 'playing' THEN play END AS play
     FROM pads WHERE tournament_id = $1 AND state <> 'void'`,
    [tournamentId],
  );
  const padsByGame = groupBy(pads, ({ game }) => game);
  const games = range(1, tournament.games + 1).map((game) => {
    const { tables: seated } = seatingOf(seating, game);
    const [now = [], before = []] = [padsByGame[game], padsByGame[game - 1]];
    const tables = tablesOf(tournament.rules, game, seated, now, before);
    return { game, drawn: seated.length > 0, tables };
  });
  return { games, players: entrants.map(({ playerId, name }) => ({ playerId, name })) };
}

function tablesOf(
  rules: RuleSet,
  game: number,
  seated: TableSeatingDto[],
  pads: PadState[],
  padsBefore: PadState[],
): TableProgressDto[] {
  // With no draw, players are taken to stay where they sat.
  const expected = seated.length > 0 ? seated : padsBefore.map(asSeating);
  const lastGame = padsBefore.filter(({ state }) => state === 'finished').map(({ cards }) => cards);
  const numbers = union(
    expected.map(({ table }) => table),
    pads.map(({ table }) => table),
  );
  return numbers
    .sort((a, b) => a - b)
    .map((table) => {
      const pad = pads.find((each) => each.table === table);
      if (pad) return underWay(rules, pad);
      const { playerIds } = expected.find((each) => each.table === table)!;
      return waiting(game, table, proposeOrder(rules, playerIds, lastGame));
    });
}

function asSeating({ table, cards }: PadState): TableSeatingDto {
  return { table, playerIds: cards.map(({ playerId }) => playerId) };
}

function waiting(game: number, table: number, playerIds: string[]): TableProgressDto {
  return { game, table, state: 'waiting', round: null, awaitsConfirmation: false, playerIds };
}

function underWay(rules: RuleSet, pad: PadState): TableProgressDto {
  return {
    game: pad.game,
    ...asSeating(pad),
    state: pad.state === 'playing' ? 'playing' : 'finished',
    round: pad.play && livePadOf(rules, pad.play).round,
    awaitsConfirmation: pad.state === 'finished' && pad.unconfirmed,
  };
}
