import * as is from '../../../platform/http/fields';
import { Clearable, Field, NestedList, Optional } from '../../../platform/http/fields';
import { MOST_ENTRIES } from '../checks/limits';
import { MOST_SEED } from '../seating/seating.dto';

/** What is left out stays as it is, and null clears it. */
export class TeamMoveDto {
  @Field(is.id) playerId!: string;
  @Clearable() @Field(is.text()) team?: string | null;
  @Clearable() @Field(is.text()) club?: string | null;
  /** The team that the player was seen in. If they have gone to a third since, nothing is changed. */
  @Clearable() @Field(is.text()) seenTeam?: string | null;
}

export class TeamMovesDto {
  @NestedList(TeamMoveDto, 1, MOST_ENTRIES) moves!: TeamMoveDto[];
}

export class EditTeamDto {
  /** Its name now. */
  @Field(is.text()) team!: string;
  @Optional() @Field(is.text()) name?: string;
  /** For all its players. */
  @Clearable() @Field(is.text()) club?: string | null;
}

/** Give `size` or `teams`. */
export class LotsDto {
  /** Players in a team: 2 for pairs. */
  @Optional() @Field(is.whole(2, MOST_ENTRIES / 2)) size?: number;
  @Optional() @Field(is.whole(2, MOST_ENTRIES / 2)) teams?: number;
  /** Only these are drawn, and the others keep their teams. By default everybody is, but the withdrawn. */
  @Optional() @Field(is.listOf(is.id, 1, MOST_ENTRIES)) playerIds?: string[];
  @Optional() @Field(is.whole(0, MOST_SEED)) seed?: number;
}

export class UndoTeamsDto {
  /** That of the latest change, so that one made at another desk is not undone unseen. */
  @Field(is.id) changeId!: string;
}

export class TeamsChangedDto {
  /** For undoing. Null where nothing changed. */
  changeId!: string | null;
}

export class DrawnLotsDto extends TeamsChangedDto {
  seed!: number;
  /** Of the teams that were drawn. */
  sizes!: number[];
}

export class TeamsUndoneDto {
  /** Entries that a sheet made, and that are gone again. */
  removedEntries!: number;
  /** Guests that a sheet made, and that are off the roster again. */
  removedGuests!: number;
  /** The names of those who stay entered, since they have a result or have paid. */
  stillEntered!: string[];
  /** The names of those whose team or club has been edited since, and is left so. */
  editedSince!: string[];
}

export class LatestTeamChangeDto {
  changeId!: string;
  how!: 'moved' | 'renamed' | 'lots' | 'sheet';
  by!: string;
}

export class TeamsStateDto {
  /** How many of a team's cards count in each game. */
  teamSize!: number | null;
  /** What undoing would take back. */
  latest!: LatestTeamChangeDto | null;
  /** Whether the tables were drawn, and the teams have changed since. */
  isChangedSinceDraw!: boolean;
}
