import { Injectable } from '@nestjs/common';
import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import { inTournament, type Change } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { nameKey } from '../../players/name-keys';
import { findVisiblePlayers, visibleIn } from '../../players/player-store';
import { Player } from '../../players/player.entity';
import { addPlayer } from '../../players/players.service';
import { enterPlayers } from '../entries/enter-players';
import { entrantOf, loadEntrants, toEntryDto } from '../entries/entrants';
import type { EntryDto } from '../entries/entries.dto';
import { givePlayerToGuest, loadSignUp, takeGuestForPlayer } from '../sign-ups/sign-up-store';
import type { SignUp } from '../sign-ups/sign-up.entity';
import { loadOpenTournament } from '../tournament-store';
import type { GuestEntryDto } from './guest-entry.dto';

@Injectable()
export class GuestEntryService {
  constructor(private readonly writes: ClubWrites) {}

  /** Whoever asks first says who the guest is. A retry, or a second helper, then finds that player. */
  enter(access: ClubAccess, tournamentId: string, asked: GuestEntryDto): Promise<EntryDto> {
    if (asked.playerId && asked.name)
      throw Problem.invalidField('name', 'Give a player or a new name, and not both.');
    return this.writes.run(access, async (db) => {
      const tournament = await loadOpenTournament(db, tournamentId);
      const signUp = await loadSignUp(db, tournamentId, asked.signUpId);
      const isFirst = signUp.playerId === null && signUp.droppedAt === null;
      const playerId = signUp.playerId ?? (await playerFor(db, access.club.id, signUp, asked));
      if (isFirst && asked.playerId) await takeGuestForPlayer(db, signUp, playerId);
      else if (isFirst) await givePlayerToGuest(db, signUp, playerId);
      const entered = await enterPlayers(db, tournament, [{ playerId, nextGame: asked.nextGame }]);
      const change: Change = {
        action: 'entry.created',
        ...inTournament(tournament),
        who: isFirst ? 'guest' : 'players',
        playerIds: [playerId],
      };
      return {
        answer: toEntryDto(entrantOf(await loadEntrants(db, tournamentId), playerId), access),
        change: isFirst || entered.length > 0 ? change : null,
      };
    });
  }
}

async function playerFor(
  db: Db,
  clubId: string,
  { guestName, droppedAt }: SignUp,
  { playerId, name = guestName! }: GuestEntryDto,
): Promise<string> {
  if (playerId) {
    const [known] = await findVisiblePlayers(db, clubId, [playerId]);
    if (known && !known.anonymised) return playerId;
    throw Problem.invalidField('playerId', 'The club has no such player.');
  }
  if (droppedAt) {
    const detail = `${guestName} is no longer on the list. Under Sign-ups, put them back first.`;
    throw Problem.conflict('dropped-out', detail);
  }
  if (await db.existsBy(Player, { ...visibleIn(clubId), nameKey: nameKey(name) })) {
    const detail = `${name} is on the roster already. Say whether this is the same person.`;
    throw Problem.conflict('namesake', detail);
  }
  return (await addPlayer(db, clubId, { name, guest: true })).id;
}
