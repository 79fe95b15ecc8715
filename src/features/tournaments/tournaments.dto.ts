import { PartialType } from '@nestjs/swagger';
import { CONTENDER_KINDS, type ContenderKind } from '../../domain/ranking/stages';
import * as is from '../../platform/http/fields';
import { Clearable, Field, Nested, NestedList, Optional } from '../../platform/http/fields';
import { PageOf, PageQueryDto } from '../../platform/http/page.dto';
import { RuleSetDto } from '../seasons/rule-sets/rule-sets.dto';
import { AwayDto, NewAwayDto } from './away/away.dto';
import { MOST_ENTRIES, MOST_GAMES } from './checks/limits';

export const MOST_CUTS = 8;

export class CutDto {
  @Field(is.whole(1, MOST_GAMES - 1)) afterGame!: number;
  /** How many players or teams go on. */
  @Field(is.whole(2, MOST_ENTRIES)) places!: number;
  /** False where the games after it start from nothing. */
  @Field(is.flag) carry!: boolean;
}

export class NewTournamentDto {
  @Field(is.text()) name!: string;
  /** It must lie in the season, if there is one. */
  @Field(is.day) date!: string;
  /** `stc`, `simple`, `ibf`, `jackpot`, or the id of the club's variation. */
  @Field(is.text()) ruleSet!: string;
  /** With fewer than before, later pads are kept but not counted. */
  @Field(is.whole(1, MOST_GAMES)) games!: number;
  /** In order of game. After each, only the best go on. */
  @Optional() @NestedList(CutDto, 0, MOST_CUTS) cuts?: CutDto[];
  /** Who goes on at a cut. By default teams at a team event, and otherwise players. */
  @Clearable() @Field(is.oneOf(CONTENDER_KINDS)) cutsBy?: ContenderKind | null;
  @Clearable() @Field(is.day) endsOn?: string | null;
  /** Such as `19:30`, in the club's time zone. */
  @Clearable() @Field(is.timeOfDay) startsAt?: string | null;
  @Clearable() @Field(is.text(200)) venue?: string | null;
  /** Not shown to the public. */
  @Clearable() @Field(is.lines(2000)) notes?: string | null;
  /** How many who sign up get a place. The rest wait. It does not limit the entries. */
  @Clearable() @Field(is.whole(1, MOST_ENTRIES)) capacity?: number | null;
  @Clearable() @Field(is.id) seasonId?: string | null;
  @Clearable() @Field(is.text()) trophy?: string | null;
  /** For a match at another club, of which only our own players' cards are kept. */
  @Clearable() @Nested(NewAwayDto) away?: NewAwayDto | null;
  /** True by default, unless it has a trophy or is away. A closed one does not follow its trophy. */
  @Optional() @Field(is.flag) countsForShield?: boolean;
  /** How many of a team's cards count in each game. By default, the commonest size of team. */
  @Clearable() @Field(is.whole(1, MOST_ENTRIES)) teamSize?: number | null;
  /** Pads from table links count only once someone signed in confirms them. Off by default. */
  @Optional() @Field(is.flag) confirmPads?: boolean;
}

export class EditTournamentDto extends PartialType(NewTournamentDto, {
  skipNullProperties: false,
}) {
  /** Null says that it has not moved. By default, a new `date` sets it while the night is open. */
  @Clearable() @Field(is.day) movedFrom?: string | null;
  /** Refused once it has a card or is closed. False takes the cancelling back. */
  @Optional() @Field(is.flag) cancelled?: boolean;
}

export class TournamentQueryDto extends PageQueryDto {
  @Optional() @Field(is.id) seasonId?: string;
  /** Only those on this day or later. */
  @Optional() @Field(is.day) from?: string;
  /** Only those on this day or earlier. */
  @Optional() @Field(is.day) to?: string;
}

export class CloseDto {
  /** Close even though cards are missing. */
  @Optional() @Field(is.flag) force?: boolean;
}

export class TournamentSummaryDto {
  id!: string;
  name!: string;
  date!: string;
  endsOn!: string | null;
  /** Such as `19:30`, in the club's time zone. */
  startsAt!: string | null;
  venue!: string | null;
  capacity!: number | null;
  /** The day that it was first on, where it has been moved. */
  movedFrom!: string | null;
  /** It is then still `open`, but takes no entries, draw, pads or closing. */
  cancelled!: boolean;
  state!: 'open' | 'closed';
  ruleSet!: string;
  games!: number;
  seasonId!: string | null;
  trophy!: string | null;
  /** Where it is set, the standings rank only our own players, and their first has won nothing. */
  away!: AwayDto | null;
  countsForShield!: boolean;
}

export class TournamentDto extends TournamentSummaryDto {
  /** The club's slug. */
  club!: string;
  clubName!: string;
  /** Not shown to the public. */
  notes?: string | null;
  cuts!: CutDto[];
  cutsBy!: ContenderKind | null;
  teamSize!: number | null;
  confirmPads!: boolean;
  closedAt!: Date | null;
  /** The rules as this tournament plays them. */
  rules!: RuleSetDto;
}

export class TournamentPageDto extends PageOf(TournamentSummaryDto) {}
