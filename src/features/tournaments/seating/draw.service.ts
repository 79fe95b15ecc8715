import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { groupBy, isEqual, sumBy } from 'es-toolkit';
import { stageOfGame } from '../../../domain/ranking/stages';
import { countClashes, draw } from '../../../domain/seating/draw';
import { countRepeats } from '../../../domain/seating/repeats';
import type { Plan } from '../../../domain/seating/request';
import { Database, type Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import { inSlices } from '../../../platform/threads/in-slices';
import { inTournament } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import type { Role } from '../../identity/access/roles';
import { toEntrantDto } from '../entries/entrants';
import { PadChanges } from '../play/pad-changes.port';
import { loadOpenTournament, loadTournament } from '../tournament-store';
import type { Tournament } from '../tournament.entity';
import { loadDrawInput, type DrawInput } from './draw-request';
import { replaceDraw, underPresentCuts } from './replace-draw';
import { loadAllSeats, loadDrawState, loadSeating, seatsLeaveResults } from './seat-store';
import { loadSeatedEntrants, type SeatedEntrants } from './seated-entrants';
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
    private readonly pads: PadChanges,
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
        throw Problem.conflict(
          'drawn-already',
          'There is a draw already. To replace it, say from which game.',
        );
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
        const { calledGame, wildCards } = await loadDrawState(db, tournamentId);
        const opensStage = tournament.cuts.some(({ afterGame }) => afterGame === fromGame - 1);
        const isCalled = method === 'swiss' || opensStage;
        await replaceDraw({ db, access, pads: this.pads }, tournament, {
          ...{ fromGame, method, seating },
          // A Swiss game, or a stage, is drawn just when the room is to move to it.
          calledGame: isCalled ? fromGame : calledGame && Math.min(calledGame, fromGame),
          wildCards: input.keepsWildCards ? wildCards : [],
          ...(fromGame === 1 && { firstDraw: seating }),
        });
        const drawn = { ...inTournament(tournament), fromGame, method, seed };
        const clashes = countClashes(input.request.entrants, plan);
        return {
          answer: { ...(await loadDraw(db, tournament, access.role)), seed, clashes },
          change: {
            action: 'seating.drawn',
            ...drawn,
            leavesResults: seatsLeaveResults(tournament),
          },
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
      if ((await loadAllSeats(db, tournamentId)).length === 0)
        return { answer: undefined, change: null };
      await replaceDraw({ db, access, pads: this.pads }, tournament, {
        fromGame: 1,
        method: null,
        seating: [],
      });
      return {
        answer: undefined,
        change: {
          action: 'seating.cleared',
          ...inTournament(tournament),
          leavesResults: seatsLeaveResults(tournament),
        },
      };
    });
  }

  undo(access: ClubAccess, tournamentId: string): Promise<DrawDto> {
    return this.writes.run(access, async (db) => {
      const tournament = await loadOpenTournament(db, tournamentId);
      const { replaced } = await loadDrawState(db, tournamentId);
      if (!replaced) throw Problem.conflict('no-earlier-draw', 'There is no draw to undo.');
      await replaceDraw(
        { db, access, pads: this.pads },
        tournament,
        underPresentCuts(tournament, replaced),
      );
      return {
        answer: await loadDraw(db, tournament, access.role),
        change: {
          action: 'seating.undone',
          ...inTournament(tournament),
          fromGame: replaced.fromGame,
          leavesResults: seatsLeaveResults(tournament),
        },
      };
    });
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
  return toDrawDto(tournament, await loadSeatedEntrants(db, tournament), role);
}

export function toDrawDto(
  { cuts }: Tournament,
  { draw, seating, entrants }: SeatedEntrants,
  role: Role,
): DrawDto {
  const { method, replaced } = draw;
  const stages = Object.values(groupBy(seating, ({ game }) => stageOfGame(cuts, game)));
  const repeatsIn = (games: GameSeatingDto[]): number =>
    countRepeats(games.map(({ tables }) => tables.map(({ playerIds }) => playerIds)));
  return {
    games: seating,
    repeats: sumBy(stages, repeatsIn),
    players: entrants.map((entrant) => toEntrantDto(entrant, role)),
    method,
    undoesFromGame: replaced?.fromGame ?? null,
  };
}
