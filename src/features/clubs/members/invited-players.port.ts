import type { Db } from '../../../platform/database/database';
import type { Person } from '../log/person';

export interface InvitedPlayer {
  playerId: string;
  name: string;
}

/** What an invitation means for the roster. The players' feature provides it. */
export abstract class InvitedPlayers {
  /** Refuses a player whom no account can be linked to. */
  abstract check(db: Db, clubId: string, playerId: string): Promise<InvitedPlayer>;

  /** Whom each id stands for now. Leaves out those who can no longer be linked. */
  abstract find(db: Db, clubId: string, ids: string[]): Promise<Map<string, InvitedPlayer>>;

  /** Links a member's account, and logs that. Does nothing where `find` would find nobody. */
  abstract link(
    db: Db,
    clubId: string,
    playerId: string,
    member: Person & { accountId: string },
  ): Promise<void>;
}
