import { uniq } from 'es-toolkit';
import type { Player } from '../../../../players/player.entity';
import type { FileNameDto } from '../../preview.dto';
import { allOf, type Holders, type RosterIndex } from './roster-index';

export interface Doubt {
  doubt: FileNameDto['doubt'];
  mustChoose: boolean;
  /** Where no choice is needed, and none is made, the name is the first one's. */
  candidates: Player[];
}

export interface Circumstances {
  /** Those who have the name but for its order or its marks. */
  twins: Player[];
  hasResults: boolean;
  /** Whether the file has the name's former holder beside it, under their present name. */
  isBesideHolder: boolean;
}

/** Whose a name may be. With no doubt it has one candidate, or is new and has none. */
export function doubtOf({ present, former, erased }: Holders, given: Circumstances): Doubt {
  const { twins, hasResults, isBesideHolder } = given;
  if (present.length > 1) return must('namesakes', [...present, ...former]);
  if (present.length === 1) return may(former[0] ? 'former' : null, [...present, ...former]);
  if (former.length > 1) return must('namesakes', former);
  if (former.length === 1) {
    // In results, two people's cards clash. In a roster, one of them would just be lost.
    if (isBesideHolder) return hasResults ? may('former', former) : must('former', former);
    return may(null, former);
  }
  if (erased.some(({ anonymised }) => anonymised)) {
    const candidates = uniq([...erased, ...twins]);
    // An old roster adds nothing to the record, and must not bring the name back.
    return (hasResults || candidates.length > 1 ? must : may)('anonymised', candidates);
  }
  if (erased.length > 0) return erased.length > 1 ? must('namesakes', erased) : may(null, erased);
  return twins.length > 0 ? must('same', twins) : may(null, []);
}

/** Nothing tells which of a file's namesakes is which of the roster's. */
export function namesakeDoubt(roster: RosterIndex, names: string[]): Doubt {
  const candidates = uniq(names.flatMap((name) => allOf(roster.holdersOf(name))));
  if (candidates.length === 0) return may(null, []);
  return must(candidates.length > 1 ? 'namesakes' : 'same', candidates);
}

function must(doubt: Doubt['doubt'], candidates: Player[]): Doubt {
  return { doubt, mustChoose: true, candidates };
}

function may(doubt: Doubt['doubt'], candidates: Player[]): Doubt {
  return { doubt, mustChoose: false, candidates };
}

export function questionOn(name: string, { doubt, candidates }: Doubt): string {
  if (doubt === 'namesakes') {
    return `${candidates.length} players are, or were, called ${name}. Which is this? A Member No would tell.`;
  }
  const known = candidates.slice(0, 3).map((player) => player.name);
  const question = `Is "${name}" ${known.join(', ')}, or a new player?`;
  return doubt === 'anonymised' ? `A player of this name was anonymised. ${question}` : question;
}
