import { randomInt } from 'node:crypto';
import { setImmediate as letOthersIn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { isEqual } from 'es-toolkit';
import { countClashes, draw } from '../../domain/seating/draw';
import { countRepeats } from '../../domain/seating/repeats';
import type { Plan, Work } from '../../domain/seating/request';
import { Database, type Db } from '../../platform/database/database';
import { Problem } from '../../platform/http/problem';
import type { ClubAccess } from '../access/club-access';
import type { Role } from '../access/roles';
import { ClubWrites } from '../clubs/club-writes';
import { loadEntrants, toEntrantDto } from '../tournaments/entrants';
import { loadOpenTournament, loadTournament } from '../tournaments/tournament-store';
import type { Tournament } from '../tournaments/tournament.entity';
import { loadDrawInput, unplayedGames, type DrawInput } from './draw-request';
import { Draw } from './draw.entity';
import { keepFirstDraw, loadDrawState, loadSeating, reseat } from './seat-store';
import {
  MOST_SEED,
  type DrawDto,
  type GameSeatingDto,
  type MadeDrawDto,
  type NewDrawDto,
} from './seating.dto';

const TRIES = 3;

@Injectable()
export class DrawService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
  ) {}

  read({ role }: ClubAccess, tournamentId: string): Promise<DrawDto> {
    return this.database.snapshot(async (db) =>
      loadDraw(db, await loadTournament(db, tournamentId), role),
    );
  }

  /** The search runs outside the club's lock, and its result is kept only if its input still holds. */
  async draw(access: ClubAccess, tournamentId: string, asked: NewDrawDto): Promise<MadeDrawDto> {
    const { method = 'rotate', fromGame = 1, seed = randomInt(MOST_SEED) } = asked;
    const load = async (db: Db): Promise<[Tournament, DrawInput]> => {
      const tournament = await loadOpenTournament(db, tournamentId);
      if (asked.fromGame === undefined && (await loadSeating(db, tournament)).length > 0) {
        throw Problem.conflict('drawn-already', 'There is a draw. To replace it, give fromGame.');
      }
      return [tournament, await loadDrawInput(db, tournament, { method, seed, fromGame })];
    };

    for (let tries = 0; tries < TRIES; tries++) {
      const [, input] = await this.database.snapshot(load);
      const plan = await inSlices(draw(input.request));
      const made = await this.writes.run(access, async (db) => {
        const [tournament, inputNow] = await load(db);
        if (!isEqual(inputNow, input)) return { answer: null, change: null };

        const seating = toSeating(plan, input.playerIds, fromGame);
        await reseat(db, tournamentId, await unplayedGames(db, tournament, fromGame), seating);
        if (fromGame === 1) await keepFirstDraw(db, tournamentId, seating);
        await db.save(Draw, { tournamentId, method });
        const clashes = countClashes(input.request.entrants, plan);
        const summary = `Drew ${tournament.name} from game ${fromGame}: ${method}, seed ${seed}.`;
        return {
          answer: { ...(await loadDraw(db, tournament, access.role)), seed, clashes },
          change: { action: 'seating.drawn', summary, tournamentId, leavesResults: true },
        };
      });
      if (made) return made;
    }
    throw Problem.conflict(
      'entries-changing',
      'The entries kept changing during the draw. Try again.',
    );
  }

  clear(access: ClubAccess, tournamentId: string): Promise<void> {
    return this.writes.run(access, async (db) => {
      const tournament = await loadOpenTournament(db, tournamentId);
      await reseat(db, tournamentId, await unplayedGames(db, tournament, 1), []);
      await db.delete(Draw, { tournamentId });
      const summary = `Cleared the draw of ${tournament.name}.`;
      return {
        answer: undefined,
        change: { action: 'seating.cleared', summary, tournamentId, leavesResults: true },
      };
    });
  }
}

async function inSlices<Result>(work: Work<Result>): Promise<Result> {
  for (let slice = work.next(); ; slice = work.next()) {
    if (slice.done) return slice.value;
    await letOthersIn();
  }
}

function toSeating(plan: Plan, playerIds: string[], fromGame: number): GameSeatingDto[] {
  return plan.map((tables, game) => ({
    game: fromGame + game,
    tables: tables.map((players, table) => ({
      table: table + 1,
      playerIds: players.map((player) => playerIds[player]!),
    })),
  }));
}

export async function loadDraw(
  db: Db,
  tournament: Tournament,
  role: Role = 'public',
): Promise<DrawDto> {
  const { method } = await loadDrawState(db, tournament.id);
  const games = await loadSeating(db, tournament);
  const entrants = await loadEntrants(db, tournament.id);
  return {
    games,
    repeats: countRepeats(games.map(({ tables }) => tables.map((table) => table.playerIds))),
    players: entrants.map((entrant) => toEntrantDto(entrant, role)),
    method,
  };
}
