import type { Type } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { Field, flag, inQuery, Optional, verbatim, whole } from './fields';

export class PageQueryDto {
  /** 100 by default. */
  @Optional()
  @Field(inQuery(whole(1, 500)))
  limit?: number;

  /** The `next` of the page before. */
  @Optional()
  @Field(verbatim(1, 2000))
  cursor?: string;
}

export class DeleteQueryDto {
  /** Needed where results would go too. */
  @Optional()
  @Field(inQuery(flag))
  force?: boolean;
}

export interface Page<Item> {
  items: Item[];
  next: string | null;
}

/** The base of a list's answer, since OpenAPI has no generics. */
export function PageOf<Item>(type: Type<Item>): Type<Page<Item>> {
  class PageDto {
    @ApiProperty({ type: [type] })
    items!: Item[];

    @ApiProperty({ type: String, nullable: true, description: 'The cursor of the next page.' })
    next!: string | null;
  }
  return PageDto;
}
