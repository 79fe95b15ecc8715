import { Injectable } from '@nestjs/common';
import { isEqual, isNil, omitBy, xor } from 'es-toolkit';
import type { PlayerCard } from '../../domain/rules/card';
import { guessFault } from '../../domain/rules/check-box';
import type { Play } from '../../domain/rules/live-pad';
import { at, type Fault } from '../../domain/rules/verdict';
import { Problem, refuseIfAny } from '../../platform/http/problem';
import type { ClubAccess } from '../access/club-access';
import { ClubWrites } from '../clubs/club-writes';
import { claimFaults, leftOut, refuseSecondCard } from './check-sitters';
import type { StartPadDto } from './live.dto';
import { blankPad, describePlace, type Pad, type Place } from './pad';
import { refuseOvertaken } from './pad-history';
import { allowPlay, refuseIfStale } from './pad-permissions';
import type { PadReceipt } from './place.decorator';
import { revisePad, unchanged } from './revise-pad';
import { namesAt, viewPlace, type TableView } from './table-view';
import { withPlay } from './with-play';

@Injectable()
export class StartPadService {
  constructor(private readonly writes: ClubWrites) {}

  start(
    access: ClubAccess,
    place: Place,
    sent: StartPadDto,
    ifMatch?: string,
  ): Promise<PadReceipt> {
    const { playerIds } = sent;
    const guesses = omitBy(sent.guesses ?? {}, isNil) as Play['guesses'];
    const play: Play = { playerIds, guesses, steps: [] };
    const claims = playerIds.map((playerId, seat) => {
      return { playerId, absent: false, path: ['playerIds', seat] };
    });
    return this.writes.run(access, async (db) => {
      const view = await viewPlace(db, place, playerIds);
      const before = view.pad;
      if (before?.play && isEqual({ ...before.play, steps: [] }, play)) {
        return unchanged(access, view, before);
      }
      allowPlay(access, view);
      if (ifMatch !== undefined) refuseIfStale(before, ifMatch);
      refuseIfAny([...claimFaults(view, claims), ...guessFaults(view, play)]);

      const absent = leftOut(view, claims);
      const overlooked =
        sent.absentIds && absent.find(({ playerId }) => !sent.absentIds!.includes(playerId));
      if (overlooked)
        throw Problem.conflict('other-players', `${overlooked.name} is seated here too.`);

      const cards = absent.map(({ playerId }): PlayerCard => {
        return { playerId, kind: 'absent' };
      });
      const scorer = sent.scorer ?? before?.scorer ?? null;
      const pad = withPlay(view, { ...(before ?? blankPad(place)), cards, scorer }, play);
      if (before) refuseToRestart(before, pad, ifMatch);
      if (before && ifMatch === undefined)
        await refuseOvertaken(db, before, { kind: 'started', column: 'play', like: play });
      refuseSecondCard(view, claims, pad.id);
      return revisePad(db, access, view, { kind: 'started', pad });
    });
  }
}

function guessFaults(view: TableView, { playerIds, guesses }: Play): Fault[] {
  return Object.entries(guesses).flatMap(([playerId, guess]) => {
    const fault = playerIds.includes(playerId)
      ? guessFault(view.tournament.rules, guess, namesAt(view)(playerId))
      : 'This guess is for nobody in playerIds.';
    return at(['guesses', playerId], fault);
  });
}

/** Until the first turn, a table can still change its order and its guesses. */
function refuseToRestart(before: Pad, pad: Pad, ifMatch?: string): void {
  const where = describePlace(pad);
  if (!before.play) throw Problem.conflict('pad-differs', `There is a whole pad at ${where}.`);
  if (before.play.steps.length > 0) {
    const detail = `Play has begun at ${where}, so its players and guesses are fixed.`;
    throw Problem.conflict('play-begun', detail);
  }
  const playersOn = ({ cards }: Pad): string[] => cards.map(({ playerId }) => playerId);
  if (ifMatch === undefined && xor(playersOn(before), playersOn(pad)).length > 0) {
    const detail = `Other players have started at ${where}. To replace them, send If-Match.`;
    throw Problem.conflict('pad-differs', detail);
  }
}
