import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { range } from 'es-toolkit';
import { seededRandom, shuffled } from '../../domain/chance/random';
import { countRepeats } from '../../domain/seating/repeats';
import { fillTables } from '../../domain/seating/table-sizes';
import { Database, type Db } from '../../platform/database/database';
import { Problem } from '../../platform/http/problem';
import type { ClubAccess } from '../access/club-access';
import { ClubWrites } from '../clubs/club-writes';
import { loadEntrants, playsIn } from '../tournaments/entrants';
import { loadOpenTournament, loadTournament } from '../tournaments/tournament-store';
import type { Tournament } from '../tournaments/tournament.entity';
import { loadPadTables, loadSeating, reseat } from './seat-store';
import { MOST_SEED, type DrawDto, type NewDrawDto } from './seating.dto';

@Injectable()
export class DrawService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
  ) {}

  read(tournamentId: string): Promise<DrawDto> {
    return this.database.snapshot(async (db) =>
      loadDraw(db, await loadTournament(db, tournamentId)),
    );
  }

  draw(access: ClubAccess, tournamentId: string, asked: NewDrawDto): Promise<DrawDto> {
    const { fromGame = 1, seed = randomInt(MOST_SEED) } = asked;
    return this.writes.run(access, async (db) => {
      const tournament = await loadOpenTournament(db, tournamentId);
      if (asked.fromGame === undefined && (await loadSeating(db, tournament)).length > 0) {
        throw Problem.conflict('drawn-already', 'There is a draw. To replace it, give fromGame.');
      }
      const games = await gamesToSeat(db, tournament, fromGame);
      const entrants = await loadEntrants(db, tournamentId);
      if (entrants.length === 0) throw Problem.conflict('no-entries', 'Enter the players first.');

      const random = seededRandom(seed);
      const seating = games.map((game) => {
        const playing = entrants.filter((entrant) => playsIn(entrant, game));
        const tables = fillTables(
          shuffled(
            playing.map(({ playerId }) => playerId),
            random,
          ),
        );
        return {
          game,
          tables: tables.map((playerIds, index) => ({ table: index + 1, playerIds })),
        };
      });
      await reseat(db, tournamentId, games, seating);
      const summary = `Drew ${tournament.name} from game ${fromGame}, with seed ${seed}.`;
      return {
        answer: { ...(await loadDraw(db, tournament)), seed },
        change: { action: 'seating.drawn', summary, tournamentId, leavesResults: true },
      };
    });
  }

  clear(access: ClubAccess, tournamentId: string): Promise<void> {
    return this.writes.run(access, async (db) => {
      const tournament = await loadOpenTournament(db, tournamentId);
      await reseat(db, tournamentId, await gamesToSeat(db, tournament, 1), []);
      const summary = `Cleared the draw of ${tournament.name}.`;
      return {
        answer: undefined,
        change: { action: 'seating.cleared', summary, tournamentId, leavesResults: true },
      };
    });
  }
}

async function gamesToSeat(db: Db, tournament: Tournament, fromGame: number): Promise<number[]> {
  if (fromGame > tournament.games) {
    throw Problem.invalidField('fromGame', `The tournament ends with game ${tournament.games}.`);
  }
  const games = range(fromGame, tournament.games + 1);
  const played = (await loadPadTables(db, tournament)).findLast(({ game }) => games.includes(game));
  if (played) {
    const detail = `Game ${played.game} has a pad, so only the games after it can be drawn.`;
    throw Problem.conflict('has-pad', detail);
  }
  return games;
}

async function loadDraw(db: Db, tournament: Tournament): Promise<DrawDto> {
  const games = await loadSeating(db, tournament);
  const entrants = await loadEntrants(db, tournament.id);
  return {
    games,
    repeats: countRepeats(games.map(({ tables }) => tables.map((table) => table.playerIds))),
    players: entrants.map(({ playerId, name }) => ({ playerId, name })),
  };
}
