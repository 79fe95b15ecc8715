import { PickType } from '@nestjs/swagger';
import * as is from '../../../platform/http/fields';
import { Field, NestedList, Optional } from '../../../platform/http/fields';
import { MOST_ENTRIES, MOST_GAMES } from '../../tournaments/checks/limits';
import { TeamsChangedDto } from '../../tournaments/teams/teams.dto';
import { ImportQueryDto } from '../import/imports.dto';

export class TeamSheetQueryDto extends PickType(ImportQueryDto, [
  'dryRun',
  'skipSheet',
  'encoding',
]) {
  /** What the Club column calls this club, where neither its name nor its members show that. */
  @Optional() @Field(is.text()) ourClub?: string;
  /** Once play has begun, the first game of those whom the sheet enters. They owe no card before it. */
  @Optional() @Field(is.inQuery(is.whole(1, MOST_GAMES))) nextGame?: number;
}

export class SheetNameChoiceDto {
  /** As the sheet has it. */
  @Field(is.text()) name!: string;
  /** Needed only where two clubs have the name. */
  @Optional() @Field(is.text()) club?: string;
  /** Without it, the name is a guest of its own. */
  @Optional() @Field(is.id) playerId?: string;
}

export class TeamSheetChoicesDto {
  @Optional() @NestedList(SheetNameChoiceDto, 0, MOST_ENTRIES) names?: SheetNameChoiceDto[];
  /** Entrants who are not on the sheet, and whose entries are to be removed. */
  @Optional() @Field(is.listOf(is.id, 0, 100)) remove?: string[];
}

export class SheetCandidateDto {
  playerId!: string;
  name!: string;
  memberNo!: string | null;
  guest!: boolean;
}

export class SheetPlayerDto {
  row!: number;
  /** As the sheet has it. */
  name!: string;
  /** As the roster has it, or will. Null until the name is chosen. */
  rosterName!: string | null;
  /** Null for a new guest, in a dry run. */
  playerId!: string | null;
  guest!: boolean;
  team!: string | null;
  club!: string | null;
  /** Only a dry run has `to-choose`: the import itself is refused until there is none. */
  outcome!: 'new-guest' | 'entered' | 'moved' | 'unchanged' | 'to-choose';
  /** Of one who is moved. */
  formerTeam!: string | null;
  /** Why the name should be looked at. */
  doubt!: string | null;
  /** Who else it could be. */
  candidates!: SheetCandidateDto[];
}

export class UnlistedEntrantDto {
  playerId!: string;
  name!: string;
  team!: string | null;
}

export class TeamSheetReportDto extends TeamsChangedDto {
  /** In the sheet's order. */
  players!: SheetPlayerDto[];
  /** Entered, and not on the sheet. They stay as they are, unless they are in `choices.remove`. */
  notOnSheet!: UnlistedEntrantDto[];
  /** The Club that was taken for this one. */
  ourClub!: string | null;
  /** Titles, remarks, unknown headings and sheets, which were not read. */
  passedOver!: string[];
}
