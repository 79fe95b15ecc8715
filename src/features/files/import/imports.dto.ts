import * as is from '../../../platform/http/fields';
import { Clearable, Field, Optional } from '../../../platform/http/fields';
import { PageOf } from '../../../platform/http/page.dto';
import { CODE_PAGES, type CodePage } from '../../../platform/sheets/sheet';
import { MOST_GAMES } from '../../tournaments/checks/limits';
import type { ImportKind } from './layout/meanings';

export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];
export const ERAS = ['common', 'buddhist'] as const;
export type Era = (typeof ERAS)[number];
export const NAME_DEFAULTS = ['known', 'new'] as const;

const names = is.listOf(is.text(), 1, 100);
const oneOrMoreNames: is.Kind = { ...names, tidy: (value) => names.tidy?.([value].flat()) };

export class ImportQueryDto {
  /** Report what would be made, and store nothing. */
  @Optional() @Field(is.inQuery(is.flag)) dryRun?: boolean;
  /** What the list of imports is to call it. */
  @Optional() @Field(is.text(255)) fileName?: string;
  /** A sheet of the workbook that is not to be read. It can be given several times. */
  @Optional() @Field(oneOrMoreNames) skipSheet?: string[];
  /** For a CSV file that is in neither Unicode nor Windows-1252. */
  @Optional() @Field(is.oneOf(CODE_PAGES)) encoding?: CodePage;
  /** Whether a name that must be chosen, and has no choice, is its one candidate or a new player. */
  @Optional() @Field(is.oneOf(NAME_DEFAULTS)) doubtfulNames?: (typeof NAME_DEFAULTS)[number];
}

export class ResultsQueryDto extends ImportQueryDto {
  /** For rows that have no Rule Set of their own. */
  @Optional() @Field(is.text()) ruleSet?: string;
  /** By default, each tournament joins the season that holds its date. */
  @Optional() @Field(is.id) seasonId?: string;
  /** Needed only where the file's own dates leave it open. */
  @Optional() @Field(is.oneOf(DATE_ORDERS)) dateOrder?: DateOrder;
  /** Needed only for a year of two figures, such as 69, that could be either. */
  @Optional() @Field(is.oneOf(ERAS)) era?: Era;
  /** For results that the file gives no date. */
  @Optional() @Field(is.day) date?: string;
  /** For dates that the file gives no year: that of each sheet's first. */
  @Optional() @Field(is.inQuery(is.whole(1900, 2199))) year?: number;
  /** For a night's total whose count of games the file does not give. */
  @Optional() @Field(is.inQuery(is.whole(1, MOST_GAMES))) games?: number;
  /** Make the seasons that the dates need, as a preview's `neededSeasons` has them. */
  @Optional() @Field(is.inQuery(is.flag)) makeSeasons?: boolean;
  /**
   * The Club whose players are ours. The rest are guests. It can also be `unnamed`, for the players
   * who have no Club, or `none`.
   */
  @Optional() @Field(is.text()) ourClub?: string;
  /** For new nights that have no Shield of their own, and for another club's event, which otherwise does not count. */
  @Optional() @Field(is.inQuery(is.flag)) countsForShield?: boolean;
  /** The hosts, where the file's one night was an away match and holds only our own players. */
  @Optional() @Field(is.text()) awayAt?: string;
  /** With `awayAt`: where we came, such as `2`, `2 of 5` or `Hill A: 1 of 8; Hill B: 6 of 8`. */
  @Optional() @Field(is.text(300)) placing?: string;
}

export class CountsDto {
  players!: number;
  tournaments!: number;
  cards!: number;
  /** Only of an import of honours. */
  pastWinners?: number;
}

export class SimilarNameDto {
  /** A new name in the file. */
  name!: string;
  /** A name that the club has, or that comes earlier in the file. */
  closeTo!: string;
}

export class ImportedNightDto {
  date!: string;
  name!: string;
  season!: string | null;
  /** Whether it is made, fills a scheduled one, adds to one that has results, or replaces those of an earlier file. */
  outcome!: 'made' | 'filled' | 'extended' | 'corrected';
  cards!: number;
}

export class ImportReportDto {
  /** Null for a dry run, and where there was nothing to store. */
  id!: string | null;
  created!: CountsDto;
  /** Known players whose details were filled in. */
  updatedPlayers!: number;
  /** Rows or cards that the club has already. */
  alreadyStored!: number;
  /** Rows that hold no result and no name to add. */
  idleRows!: number;
  ignoredColumns!: string[];
  /** Those named in `skipSheet`, hidden ones, and those of notes or summaries. */
  ignoredSheets!: string[];
  /** The first 1,000. */
  newPlayers!: string[];
  /** The first 1,000. */
  tournaments!: ImportedNightDto[];
  newSeasons!: string[];
  /** New names that may be misspellings. */
  similarNames!: SimilarNameDto[];
  /** What else the secretary should know of the import, in sentences. The first 100. */
  notes!: string[];
}

export class ImportDto {
  id!: string;
  kind!: ImportKind;
  /** Null where none was given. */
  fileName!: string | null;
  at!: Date;
  created!: CountsDto;
  createdSeasons!: number;
  /** Known players whose details it filled in. */
  updatedPlayers!: number;
  /** Tournaments that the club had already, and that it put results into. */
  updatedTournaments!: number;
}

export class ImportPageDto extends PageOf(ImportDto) {}

export class RestoredDto {
  /** Whose filled-in details are put back. */
  players!: number;
  /** That were there before the import, and lose its results. */
  tournaments!: number;
  /** That can write again, since their tournament is open again. */
  tableLinks!: number;
}

export class KeptDto extends CountsDto {
  /** Filled-in emails, member numbers, and Guest and Left marks. */
  details!: number;
}

export class UndoneImportDto {
  removed!: CountsDto;
  restored!: RestoredDto;
  /** What the import made or filled in, and somebody has changed or used since. */
  kept!: KeptDto;
  removedSeasons!: number;
  /** Made by the import, and edited since, or holding tournaments that stay. */
  keptSeasons!: number;
}

export class CorrectCardDto {
  /** Null voids the card. */
  @is.Nullable() @Field(is.whole(0, 100_000)) total!: number | null;
  /** Where points rank. */
  @Clearable() @Field(is.whole(-100_000, 100_000)) points?: number | null;
  @Field(is.reason) reason!: string;
}
