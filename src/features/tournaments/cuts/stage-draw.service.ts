import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import { theStage } from '../../../domain/ranking/stage-names';
import { Problem } from '../../../platform/http/problem';
import { inTournament } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { PadChanges } from '../play/pad-changes.port';
import { Draw } from '../seating/draw.entity';
import { loadDraw } from '../seating/draw.service';
import { loadDrawState } from '../seating/seat-store';
import type { DrawDto } from '../seating/seating.dto';
import { loadOpenTournament } from '../tournament-store';
import { loadCuts, playersOf, type Cuts } from './cut-state';
import { moveUp, withdrawAtCut } from './move-up';
import type { MoveUpDto } from './stage-draw.dto';
import { takeBackWildCards } from './wild-cards';

/** The two ways out of a draw that the standings have overtaken. */
@Injectable()
export class StageDrawService {
  constructor(
    private readonly writes: ClubWrites,
    private readonly pads: PadChanges,
  ) {}

  moveUp(access: ClubAccess, tournamentId: string, asked: MoveUpDto): Promise<DrawDto> {
    const { goneHome = [], wildCardsTakenBack: takenBack = [] } = asked;
    return this.writes.run(access, async (db) => {
      const tournament = await loadOpenTournament(db, tournamentId);
      const write = { db, access, pads: this.pads };
      const cuts = await loadCuts(db, tournament);
      refuseIfNoCut(cuts);
      if (takenBack.length > 0) await takeBackWildCards(db, cuts, takenBack);
      const { stage, withdrawnIds } = await withdrawAtCut(write, cuts, goneHome);
      const after = await loadCuts(db, tournament);
      // The throw-off for a wild card's place is asked for only once that place is free.
      const awaitsThrowOff = takenBack.length > 0 && after.states[stage - 1]!.tied.length > 0;
      const { comingIn, goingOut } = awaitsThrowOff
        ? { comingIn: [], goingOut: [] }
        : await moveUp(write, after, stage);
      const playerIds = uniq([...comingIn, ...goingOut, ...withdrawnIds, ...takenBack]);
      const change = {
        action: 'seating.moved-up',
        ...inTournament(tournament),
        stage: theStage(tournament, stage),
        comingIn: comingIn.length,
        playerIds,
      } as const;
      return {
        answer: await loadDraw(db, tournament, access.role),
        change: playerIds.length > 0 ? change : null,
      };
    });
  }

  keep(access: ClubAccess, tournamentId: string): Promise<DrawDto> {
    return this.writes.run(access, async (db) => {
      const tournament = await loadOpenTournament(db, tournamentId);
      const cuts = await loadCuts(db, tournament);
      refuseIfNoCut(cuts);
      const answer = await loadDraw(db, tournament, access.role);
      const state = cuts.states.find(({ hasBegun }) => !hasBegun);
      if (!state?.goingOut.length) return { answer, change: null };

      const playerIds = playersOf(cuts, state.goingOut).map(({ playerId }) => playerId);
      const { wildCards } = await loadDrawState(db, tournamentId);
      await db.save(Draw, { tournamentId, wildCards: [...wildCards, ...playerIds] });
      const kept = { ...inTournament(tournament), stage: theStage(tournament, state.stage) };
      return { answer, change: { action: 'seating.kept', ...kept, playerIds } };
    });
  }
}

function refuseIfNoCut({ tournament, states }: Cuts): void {
  if (states.length === 0) throw Problem.conflict('no-cut', `${tournament.name} has no cut.`);
}
