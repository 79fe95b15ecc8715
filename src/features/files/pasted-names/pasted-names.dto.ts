import * as is from '../../../platform/http/fields';
import { Field } from '../../../platform/http/fields';
import { LONGEST_CHAT } from '../../../domain/chat/limits';

export class PastedTextDto {
  /** As it was copied from the group chat. */
  @Field(is.verbatim(1, LONGEST_CHAT)) text!: string;
}

export class PastedNameDto {
  /** The same for the same person in a longer copy of the text. */
  key!: string;
  /** As it was written. Null for a guest with no name, and for an unclear line with no sender. */
  name!: string | null;
  /** The line that the answer comes from. */
  line!: string;
  /** `unclear` is a line that was not understood. */
  answer!: 'yes' | 'no' | 'maybe' | 'unclear';
  /** Why a yes became a maybe: it follows a no, a later copy of the list lacks it, or one list has it twice. */
  doubt!: 'changed' | 'taken-off' | 'twice' | null;
  /** Words of theirs that were not understood, though the answer was. They may hold a guest. */
  unread!: string | null;
  /** The player, where the match is sure. */
  playerId!: string | null;
  /** Those whom the name could mean, the likeliest first. */
  candidateIds!: string[];
  /** The text gives them as a guest, and they are not on the roster. */
  isGuest!: boolean;
  /** The `key` of whoever brings them, who may have no item of their own. */
  hostKey!: string | null;
  /** That player, where the match is sure. */
  hostId!: string | null;
}

export class PastedNamesDto {
  /** Each person once, in the order in which they first come. */
  names!: PastedNameDto[];
}
