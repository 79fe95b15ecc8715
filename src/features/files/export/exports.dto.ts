import * as is from '../../../platform/http/fields';
import { Field, Optional } from '../../../platform/http/fields';
import { PAPER_SIZES, type PaperSize } from '../../../platform/pdf/paper-size';
import { MOST_GAMES } from '../../tournaments/checks/limits';
import { IMPORT_KINDS, type ImportKind } from '../import/layout/meanings';

export class PaperQueryDto {
  /** For a PDF: `a4` by default. */
  @Optional() @Field(is.oneOf(PAPER_SIZES)) paper?: PaperSize;
}

export class ShieldExportQueryDto extends PaperQueryDto {
  /** The id of one of the club's categories, for its own Shield. */
  @Optional() @Field(is.id) category?: string;
}

export class PadsQueryDto extends PaperQueryDto {
  /** Only this game's pads. */
  @Optional() @Field(is.inQuery(is.whole(1, MOST_GAMES))) game?: number;
}

export class ResultsExportQueryDto {
  /** Only this season's tournaments. */
  @Optional() @Field(is.id) seasonId?: string;
}

export class TemplateQueryDto {
  /** By default, results. */
  @Optional() @Field(is.oneOf(IMPORT_KINDS)) kind?: ImportKind;
}
