import { Injectable } from '@nestjs/common';
import { isEqual, isNil, omitBy } from 'es-toolkit';
import { absentCard } from '../../../domain/rules/card';
import { guessFault } from '../../../domain/rules/checks/check-box';
import { wordFaults } from '../../../domain/rules/checks/fault-words';
import type { Reason } from '../../../domain/rules/checks/reasons';
import { at } from '../../../domain/rules/checks/verdict';
import type { Play } from '../../../domain/rules/play/live-pad';
import { Problem, refuseIfAny, type RequestFault } from '../../../platform/http/problem';
import { blankPad, describePlace, isUnplayed } from '../pads/pad';
import type { Pad } from '../pads/pad.entity';
import { claimFaults, claimPlayers, leftOut } from '../writes/check-players';
import { refuseIfStale, refuseUnseen } from '../writes/conditions';
import { refuseOutdatedDraw } from '../writes/cut-players';
import { refuseOvertaken } from '../writes/pad-history';
import { allowPlay, allowRewriting } from '../writes/pad-permissions';
import { PadWrites, type PadRequest } from '../writes/pad-writes';
import { revisePad, unchanged, type PadReceipt } from '../writes/revise-pad';
import { namesAt, type TableSnapshot } from '../writes/table-snapshot';
import type { StartPadDto } from './live.dto';
import { withPlay } from './with-play';

@Injectable()
export class StartPadService {
  constructor(private readonly writes: PadWrites) {}

  start(request: PadRequest, sent: StartPadDto): Promise<PadReceipt> {
    const { place, conditions } = request;
    const { playerIds, absentIds, reason } = sent;
    const guesses = omitBy(sent.guesses ?? {}, isNil) as Play['guesses'];
    const play: Play = { playerIds, guesses, steps: [] };
    const isStartingOver = Boolean(reason) && conditions.ifMatch !== undefined;
    const claims = playerIds.map((playerId, seat) => {
      return { playerId, absent: false, path: ['playerIds', seat] };
    });

    return this.writes.run(request, { playerIds }, async (write) => {
      const { snapshot } = write;
      const before = snapshot.pad;
      const asStarted = isStartingOver ? before?.play : { ...before?.play, steps: [] };
      if (before && isEqual(asStarted, play)) return unchanged(write, before);
      allowPlay(write);
      refuseIfStale(before, conditions);
      if (isStartingOver) allowRewriting(write);
      else if (before) refuseIfPlayed(before);
      refuseIfAny([...claimFaults(snapshot, claims), ...guessFaults(snapshot, play)]);
      if (!reason) await refuseOutdatedDraw(write);

      const absent = leftOut(snapshot, claims);
      const overlooked = absentIds && absent.find(({ playerId }) => !absentIds.includes(playerId));
      if (overlooked) {
        throw Problem.conflict('other-players', `${overlooked.name} is seated here too.`);
      }
      await refuseOvertaken(write, { kind: 'started', play });

      const cards = absent.map(({ playerId }) => absentCard(playerId));
      const scorer = sent.scorer ?? before?.scorer ?? null;
      const pad = withPlay(snapshot, { ...(before ?? blankPad(place)), cards, scorer }, play);
      await claimPlayers(write, claims, pad.id);
      return revisePad(write, { kind: 'started', pad, reason });
    });
  }

  /** For a game that was started by mistake. */
  takeBack(request: PadRequest): Promise<void> {
    return this.writes.runRemoval(request, async (write) => {
      const { pad } = write.snapshot;
      if (!pad) return { answer: null, change: null };
      allowPlay(write);
      refuseUnseen(pad, write.conditions);
      refuseIfPlayed(pad);
      const reason = 'It was started by mistake.';
      return revisePad(write, { kind: 'voided', pad: { ...pad, state: 'void' }, reason });
    });
  }
}

function guessFaults(snapshot: TableSnapshot, { playerIds, guesses }: Play): RequestFault[] {
  const { rules } = snapshot.tournament;
  return Object.entries(guesses).flatMap(([playerId, guess]) => {
    const reason: Reason | null = playerIds.includes(playerId)
      ? guessFault(rules, guess)
      : { code: 'guess-for-nobody' };
    return wordFaults(rules, at(['guesses', playerId], reason), namesAt(snapshot)(playerId));
  });
}

/** Until the first turn, a table can still change its order and its guesses. */
function refuseIfPlayed(pad: Pad): void {
  if (isUnplayed(pad)) return;
  const where = describePlace(pad);
  if (!pad.play) throw Problem.conflict('pad-differs', `There is a whole pad at ${where}.`);
  const detail = `Play has begun at ${where}, so its order and guesses are fixed.`;
  throw Problem.conflict('play-begun', detail);
}
