import type { Db } from '../../../../platform/database/database';
import { loadFingerprinter, type Fingerprinter } from '../../../players/fingerprints';
import { memberNoKey, nameKey } from '../../../players/name-keys';
import { Player } from '../../../players/player.entity';
import type { NewPlayerDto } from '../../../players/players.dto';
import { newPlayer } from '../../../players/players.service';
import { NO_NUMBER } from '../read/cells';
import type { Heading } from '../read/headings';

export type Match = { player: Player } | { column: Heading; fault: string };

/** Finds the player whom a row means, by any name or number that they have had; or makes one. */
export class RosterIndex {
  readonly known: Player[];
  readonly added: Player[] = [];
  /** Names, numbers and an anonymised player's fingerprints, each with a prefix of its own. */
  private readonly byKey = new Map<string, Set<Player>>();
  private readonly numbered = new Set<Player>();
  private readonly withoutNumber = new Set<Player>();
  private readonly hasAnonymised: boolean;

  private constructor(
    private readonly clubId: string,
    records: Player[],
    private readonly fingerprint: Fingerprinter,
  ) {
    this.known = records.filter(({ mergedInto }) => !mergedInto);
    this.hasAnonymised = records.some(({ anonymised }) => anonymised);
    const byId = new Map(this.known.map((player) => [player.id, player]));
    for (const record of records) {
      const player = byId.get(record.mergedInto ?? record.id)!;
      this.file(`name ${record.nameKey}`, player);
      if (record.memberNo) this.fileNumber(record.memberNo, player);
      for (const hash of record.fingerprints) this.file(hash, player);
    }
  }

  static async load(db: Db, clubId: string): Promise<RosterIndex> {
    const records = await db.findBy(Player, { clubId });
    return new RosterIndex(clubId, records, await loadFingerprinter(db, clubId));
  }

  /** Rows must come in the order of `surestFirst`. */
  match(row: NewPlayerDto): Match {
    const { name, memberNo } = row;
    const namesakes = this.under(`name ${nameKey(name)}`, () => this.fingerprint.ofName(name));
    const numberless = namesakes.filter((player) => !this.numbered.has(player));
    if (!memberNo) return this.oneOf(namesakes, row);
    if (memberNo.toLowerCase() === NO_NUMBER) {
      const match = this.oneOf(numberless, { ...row, memberNo: null });
      if ('player' in match) this.withoutNumber.add(match.player);
      return match;
    }

    const holders = this.under(`number ${memberNoKey(memberNo)}`, () =>
      this.fingerprint.ofMemberNo(memberNo),
    );
    const holder = holders.find((player) => namesakes.includes(player));
    if (holder) return { player: holder };
    if (holders[0]) {
      return {
        column: 'Member No',
        fault: `Member No ${memberNo} is ${holders[0].name}'s, not ${name}'s.`,
      };
    }
    const match = this.oneOf(
      numberless.filter((player) => !this.withoutNumber.has(player)),
      row,
    );
    if ('player' in match) this.fileNumber(memberNo, match.player);
    return match;
  }

  private oneOf(candidates: Player[], row: NewPlayerDto): Match {
    if (candidates.length > 1) {
      const fault = `${candidates.length} players are called ${row.name}. Say which with a Member No.`;
      return { column: 'Player', fault };
    }
    if (candidates[0]) return { player: candidates[0] };
    const player = newPlayer(this.clubId, row);
    this.added.push(player);
    this.file(`name ${player.nameKey}`, player);
    return { player };
  }

  private under(key: string, hash: () => string): Player[] {
    const erased = this.hasAnonymised ? this.byKey.get(hash()) : undefined;
    return [...new Set([...(this.byKey.get(key) ?? []), ...(erased ?? [])])];
  }

  private fileNumber(memberNo: string, player: Player): void {
    this.file(`number ${memberNoKey(memberNo)}`, player);
    this.numbered.add(player);
  }

  private file(key: string, player: Player): void {
    this.byKey.set(key, (this.byKey.get(key) ?? new Set<Player>()).add(player));
  }
}

/** A row with no number may fit two players once the file's other rows have been matched. */
export function surestFirst<Row extends { memberNo?: string | null }>(rows: Row[]): Row[] {
  const doubt = ({ memberNo }: Row): number =>
    memberNo ? Number(memberNo.toLowerCase() !== NO_NUMBER) : 2;
  return [0, 1, 2].flatMap((level) => rows.filter((row) => doubt(row) === level));
}
