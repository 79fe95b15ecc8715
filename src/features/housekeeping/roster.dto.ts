import * as is from '../../platform/http/fields';
import { Field, Optional } from '../../platform/http/fields';

export class MergeDto {
  /** The record that stays. */
  @Field(is.id) intoId!: string;
}

export class MoveEntryDto {
  /** The player who was meant. */
  @Field(is.id) toPlayerId!: string;
}

/** Counted results, over all of the club's history. */
export class PlayedDto {
  nights!: number;
  games!: number;
}

/** Its games, score and points are those of the stage reached. */
export class NightPlacingDto {
  rank!: number;
  games!: number;
  score!: number;
  points!: number | null;
}

export class TeamScoreChangeDto {
  team!: string;
  from!: number;
  to!: number;
}

/** A placing is null where that record has no counted card. */
export class SharedNightDto {
  id!: string;
  name!: string;
  date!: string;
  leaving!: NightPlacingDto | null;
  staying!: NightPlacingDto | null;
  merged!: NightPlacingDto | null;
  teams!: TeamScoreChangeDto[];
  throwOffsEnded!: number;
}

export class MergePreviewDto {
  leaving!: PlayedDto;
  staying!: PlayedDto;
  merged!: PlayedDto;
  /** The nights on which two entries become one. */
  sharedNights!: SharedNightDto[];
}

export class AnonymiseDto {
  /** The names of those `holders` in which to replace the player's. By default, its `renamedByDefault`. */
  @Optional() @Field(is.listOf(is.verbatim(1, 1000), 0, 1000)) rename?: string[];
  /** Also remove the linked account from the club, and delete it. */
  @Optional() @Field(is.flag) deleteAccount?: boolean;
}

export class NameHolderDto {
  /** A `former-member` is a name in the log whose account has left the club. A `past-winner` is linked to no player. */
  kind!:
    | 'former-member'
    | 'team'
    | 'visiting-club'
    | 'tournament'
    | 'venue'
    | 'trophy'
    | 'past-winner'
    | 'season'
    | 'rule-set'
    | 'club';
  name!: string;
}

export class LinkedAccountDto {
  id!: string;
  name!: string;
  email!: string;
  /** Null where anonymising can delete it. */
  staysBecause!: string | null;
}

export class MentionsDto {
  /** Things whose own name holds one that the player has had. */
  holders!: NameHolderDto[];
  /** The teams' names, and a former member's or a past winner's who is probably this player. */
  renamedByDefault!: string[];
  account!: LinkedAccountDto | null;
  /** The names of accounts that are called alike but not linked, and are taken for other people's. */
  namesakeAccounts!: string[];
}
