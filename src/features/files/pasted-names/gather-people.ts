import { MOST_CHAT_NAMES } from '../../../domain/chat/limits';
import { isRegret } from '../../../domain/chat/phrases';
import type { Mention } from '../../../domain/chat/read-chat';
import { Problem } from '../../../platform/http/problem';
import { forEachInSlices } from '../../../platform/threads/in-slices';
import { searchKey } from '../../players/name-keys';
import type { Player } from '../../players/player.entity';
import type { Match } from './match-names';
import type { PastedNameDto } from './pasted-names.dto';

const LONGEST_UNREAD = 200;
const NO_MATCH: Match = { sure: null, isWhole: false, candidates: [] };

interface Person {
  row: PastedNameDto;
  latest: Mention;
  isListed?: boolean;
}

/** Each person once, in the order in which they first come, with their latest answer. */
export async function gatherPeople(
  mentions: Mention[],
  matches: Map<string, Match>,
): Promise<PastedNameDto[]> {
  const gathering = new Gathering(matches);
  await forEachInSlices(mentions, (mention) => gathering.add(mention));
  return gathering.finish();
}

export function refuseTooManyNames(names: number): void {
  if (names <= MOST_CHAT_NAMES) return;
  const most = MOST_CHAT_NAMES.toLocaleString('en');
  throw Problem.tooLarge(
    `This has more than ${most} names and other lines. Paste only the messages about this night.`,
  );
}

class Gathering {
  private readonly people = new Map<string, Person>();
  /** By the list's number. */
  private readonly lists = new Map<number, Set<Person>>();
  /** How often one list, or one line, has had a key. */
  private readonly repeats = new Map<string, number>();
  /** By the name as written: the last who came under it. */
  private readonly hostKeys = new Map<string, string>();

  constructor(private readonly matches: Map<string, Match>) {}

  add(mention: Mention): void {
    const row = this.rowOf(mention);
    if (mention.answer !== 'unclear' && mention.name) this.hostKeys.set(mention.name, row.key);

    if (mention.answer === 'unclear' && isRegret(mention.line)) this.doubtSender(mention);

    const person: Person = this.people.get(row.key) ?? { row, latest: mention };
    const wasNo = person.row.answer === 'no';
    // A list is copied on with the names of those who have since said no.
    const isStale = wasNo && person.isListed && mention.listNo !== null && !person.latest.listNo;
    if (!isStale) {
      const hasChanged = row.answer === 'yes' && (wasNo || person.row.doubt === 'changed');
      if (row.answer === person.row.answer) row.unread ??= person.row.unread;
      if (hasChanged && wasNo) this.people.delete(row.key);
      person.row = hasChanged ? { ...row, answer: 'maybe', doubt: 'changed' } : row;
      person.latest = mention;
    }
    refuseTooManyNames(this.people.set(row.key, person).size);
    if (mention.listNo === null) return;
    person.isListed = true;
    this.lists.set(
      mention.listNo,
      (this.lists.get(mention.listNo) ?? new Set<Person>()).add(person),
    );
  }

  finish(): PastedNameDto[] {
    for (const [listNo, listed] of this.lists) {
      const left = [...listed].filter(({ latest }) => latest.listNo === listNo);
      const copied = [...listed].filter(({ latest }) => (latest.listNo ?? 0) > listNo);
      if (copied.length < left.length) continue;
      for (const { row } of left.filter(({ row }) => row.answer === 'yes'))
        Object.assign(row, { answer: 'maybe', doubt: 'taken-off' });
    }
    return [...this.people.values()].map(({ row }) => row);
  }

  /** "Sorry, something came up" is not understood, and yet may take back a yes. */
  private doubtSender({ name, line }: Mention): void {
    const sender = name ? this.people.get(keyOf(name, this.matchOf(name).sure)) : undefined;
    if (sender?.row.answer === 'yes') Object.assign(sender.row, { answer: 'maybe', line });
  }

  private rowOf(mention: Mention): PastedNameDto {
    const { name, line, answer, guest, host, listNo, lineNo } = mention;
    const match = this.matchOf(name);
    const player = playerOf(mention, match);
    const isGuest = !player && (guest === 'yes' || (guest === 'perhaps' && !match.candidates[0]));
    const hostPlayer = this.matchOf(host).sure;
    const hostKey = host ? (this.hostKeys.get(host) ?? keyOf(host, hostPlayer)) : null;
    const row = {
      key: isGuest ? `guest ${searchKey(name ?? '')} of ${hostKey}` : keyOf(name ?? '', player),
      name,
      line,
      answer,
      doubt: null,
      unread: mention.unread?.slice(0, LONGEST_UNREAD) ?? null,
      playerId: player?.id ?? null,
      candidateIds: match.candidates.map(({ id }) => id),
      isGuest,
      hostKey,
      hostId: hostPlayer?.id ?? null,
    };
    if (answer === 'unclear') return { ...row, key: `line ${line}` };
    if (answer === 'no') return row;

    const place = `${listNo === null ? `line ${lineNo}` : listNo} ${row.key}`;
    const count = (this.repeats.get(place) ?? 0) + 1;
    this.repeats.set(place, count);
    if (count === 1) return row;
    const key = `${row.key} ${count}`;
    return name
      ? { ...row, key, answer: 'maybe', doubt: 'twice', playerId: null }
      : { ...row, key };
  }

  private matchOf(name: string | null | undefined): Match {
    return this.matches.get(name ?? '') ?? NO_MATCH;
  }
}

/** A guest who shares a member's first name is not that member. */
function playerOf({ guest }: Mention, { sure, isWhole }: Match): Player | null {
  if (!guest || !sure) return sure;
  return isWhole && (guest === 'perhaps' || sure.guest || sure.name.includes(' ')) ? sure : null;
}

function keyOf(name: string, player: Player | null): string {
  return player ? `player ${player.id}` : `name ${searchKey(name)}`;
}
