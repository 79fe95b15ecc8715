import * as is from '../../../platform/http/fields';
import { Field, Optional } from '../../../platform/http/fields';
import { MOST_ENTRIES } from '../checks/limits';

export class MoveUpDto {
  /** Players who went through and have gone home. They are withdrawn at the cut. */
  @Optional() @Field(is.listOf(is.id, 0, MOST_ENTRIES)) goneHome?: string[];
  /** Players whose wild cards are taken back. They are not withdrawn. */
  @Optional() @Field(is.listOf(is.id, 0, MOST_ENTRIES)) wildCardsTakenBack?: string[];
}
