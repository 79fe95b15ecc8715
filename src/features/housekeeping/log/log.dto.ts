import { ApiProperty } from '@nestjs/swagger';
import * as is from '../../../platform/http/fields';
import { Field, Optional } from '../../../platform/http/fields';
import { PageOf, PageQueryDto } from '../../../platform/http/page.dto';
import { NamedPlayerDto } from '../../players/players.dto';

export class LogQueryDto extends PageQueryDto {
  @Optional() @Field(is.id) tournamentId?: string;
}

export class LogEntryDto {
  /** Rises with each change to the club. */
  version!: number;
  at!: Date;
  by!: string;
  /** For programs, such as `pad.corrected`. */
  action!: string;
  summary!: string;
  tournamentId!: string | null;
  players!: NamedPlayerDto[];
  /** The reason given, or each edited field's `from` and `to`. */
  @ApiProperty({ type: 'object', additionalProperties: true, nullable: true })
  details!: object | null;
  /** The details in words, a line each. */
  particulars!: string[];
}

export class LogPageDto extends PageOf(LogEntryDto) {}
