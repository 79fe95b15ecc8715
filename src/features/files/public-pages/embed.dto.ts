import * as is from '../../../platform/http/fields';
import { Field, Optional } from '../../../platform/http/fields';

const THEMES = ['light', 'dark', 'auto'] as const;
export type Theme = (typeof THEMES)[number];

export class EmbedQueryDto {
  /** How many rows of the Shield. */
  @Optional() @Field(is.inQuery(is.whole(1, 100))) top: number = 10;
  /** `auto` follows the visitor's device. */
  @Optional() @Field(is.oneOf(THEMES)) theme: Theme = 'light';
  /** Whether the last night's winner stands under the table. */
  @Optional() @Field(is.inQuery(is.flag)) night: boolean = true;
}
