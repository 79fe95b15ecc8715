import * as is from '../../../platform/http/fields';
import { Field, Optional } from '../../../platform/http/fields';
import { FaultDto } from '../../../platform/http/problem.dto';
import { ShieldRuleDto } from '../../seasons/seasons.dto';
import { ImportReportDto, ResultsQueryDto } from './imports.dto';
import { IMPORT_KINDS, type ImportKind } from './layout/meanings';

export class PreviewQueryDto extends ResultsQueryDto {
  /** By default, what the file looks like. */
  @Optional() @Field(is.oneOf(IMPORT_KINDS)) kind?: ImportKind;
}

export class SheetColumnDto {
  /** Column A is 1. */
  column!: number;
  /** Empty where it has none. */
  heading!: string;
  /** One of the preview's `meanings`. */
  meaning!: string;
  /** The date, the player or the trophy that it stands under, as that was read. */
  under!: string | null;
  /** Whether a choice can name it by its heading. Otherwise it needs `sheet` and `column`. */
  byHeading!: boolean;
  /** Whether the meaning is one that the club chose for an earlier file. */
  isRemembered!: boolean;
}

export class SheetTableDto {
  /** Its first row, which is that of its headings if it has any. It runs until the next table. */
  row!: number;
  /** Where a title, the sheet's name or the query gives its date. */
  date!: string | null;
  columns!: SheetColumnDto[];
}

export class SheetRowDto {
  /** The spreadsheet's own number. */
  row!: number;
  /** A `note` is a title, or a row with nothing to import. A `summary` is of totals, averages and the like. */
  role!: 'headings' | 'data' | 'summary' | 'note' | 'skipped';
  /** After the choices' corrections. Long text is cut. */
  cells!: string[];
}

export class SheetDto {
  /** Null for a CSV file. */
  name!: string | null;
  /** Why it is not read. Null where it is. */
  unread!: 'skipped' | 'hidden' | 'notes' | 'summary' | null;
  tables!: SheetTableDto[];
  /** Of a long sheet: the first rows, and those with a fault under their headings. */
  rows!: SheetRowDto[];
  /** How many rows that are not empty it has in all. */
  rowCount!: number;
}

export class NameCandidateDto {
  /** Null for another new name of the file. */
  playerId!: string | null;
  name!: string;
  memberNo!: string | null;
}

/** A name of the file that is not plainly one known player's, or that a choice has settled. */
export class FileNameDto {
  /** As the file has it. */
  name!: string;
  /** How many rows or nights' results have it. */
  count!: number;
  /**
   * `same`: but for its order or its marks, it is another's name. `close`: it may be a misspelling.
   * `former`: one player has it, and another had it. `namesakes`: several have it. `anonymised`: it
   * was the name of a player who is anonymised. Null for a name that is simply new.
   */
  doubt!: 'same' | 'close' | 'former' | 'namesakes' | 'anonymised' | null;
  /** Whether the import is refused until a choice settles it. */
  mustChoose!: boolean;
  /** The likeliest first. */
  candidates!: NameCandidateDto[];
  /** What it would be called as a new player. */
  newName!: string;
  /** Present for a player of another club, who would be a guest. */
  isVisitor?: boolean;
}

export class NeededSeasonDto {
  name!: string;
  startsOn!: string;
  endsOn!: string;
  shield!: ShieldRuleDto;
  /** How many of the file's nights it would hold. */
  nights!: number;
}

export class PreviewedShieldRowDto {
  rank!: number | null;
  name!: string;
  value!: number;
  events!: number;
  games!: number;
  /** As the Shield stands now. Null for a player who is not ranked on it. */
  rankBefore!: number | null;
}

export class PreviewedShieldDto {
  season!: string;
  /** Whether the import would make the season. */
  isNew!: boolean;
  shield!: ShieldRuleDto;
  nights!: number;
  /** The first 200. */
  standings!: PreviewedShieldRowDto[];
}

export class FileNightDto {
  date!: string;
  /** Null until it is given. */
  games!: number | null;
}

export class FileClubDto {
  /** Null for the players who have no Club. */
  name!: string | null;
  /** What `ourClub` must be to choose it. */
  choice!: string;
  /** The first 200. */
  players!: string[];
  /** Those of these players. */
  teams!: string[];
}

export class FileClubsDto {
  /** The first 100. */
  all!: FileClubDto[];
  /** The choice in force: the query's, or the one that the stored night shows. */
  ours!: string | null;
  /** The choice that the roster, or the club's name, leaves no doubt of. */
  suggested!: string | null;
  /** Whether the file is of another club's event, which counts for no Shield unless that is chosen. */
  isVisit!: boolean;
}

export class ImportPreviewDto {
  kind!: ImportKind;
  /** What a column of this kind of file can mean. */
  meanings!: string[];
  sheets!: SheetDto[];
  /** Those that the import would be refused for: the first 5,000. */
  faults!: FaultDto[];
  faultCount!: number;
  /** Null while there is a fault. */
  report!: ImportReportDto | null;
  /** Those of the report's notes that must not be missed, such as a change of winner. 20 at most. */
  warnings!: string[];
  /** Those in doubt first. 2,000 at most. */
  names!: FileNameDto[];
  /** Null where the file names no club. */
  clubs!: FileClubsDto | null;
  /**
   * For a file of one new night with a trophy, which may hold only our side of an away match:
   * `likely` where it names just one club or team. Null for any other file.
   */
  away!: 'likely' | 'possible' | null;
  /** The nights with totals whose count of games the file does not give. 1,000 at most. */
  uncountedNights!: FileNightDto[];
  /** For the nights that none of the club's seasons holds, whatever the choices say. */
  neededSeasons!: NeededSeasonDto[];
  /** Of the latest 20 seasons that the import would change. Empty while there is a fault. */
  shields!: PreviewedShieldDto[];
}
