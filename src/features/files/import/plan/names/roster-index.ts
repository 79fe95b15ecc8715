import { difference, partition, uniq } from 'es-toolkit';
import type { Db } from '../../../../../platform/database/database';
import { forEachInSlices } from '../../../../../platform/threads/in-slices';
import { loadFingerprinter, type Fingerprinter } from '../../../../players/fingerprints';
import { memberNoKey, nameKey } from '../../../../players/name-keys';
import { plainKey } from '../../../../players/name-marks';
import { Player } from '../../../../players/player.entity';
import { numberOf, saysNoNumber, type NamedRow } from './named-row';

/** Who answers to one name. */
export interface Holders {
  present: Player[];
  /** It is one of their other names. */
  former: Player[];
  /** Anonymising has left only its fingerprint. */
  erased: Player[];
}

export function allOf({ present, former, erased }: Holders): Player[] {
  return [...present, ...former, ...erased];
}

/** Finds a club's players, and those that a file adds, by any name or number that they have had. */
export class RosterIndex {
  readonly known: Player[];
  /** With the records that were merged away, each of which gives the player that it became. */
  private readonly byId: Map<string, Player>;
  /** Names, numbers and fingerprints, each with a prefix of its own. */
  private readonly byKey = new Map<string, Set<Player>>();
  private readonly numbered = new Set<Player>();
  private readonly withoutNumber = new Set<Player>();
  private readonly hasErased: boolean;

  private constructor(
    records: Player[],
    readonly fingerprint: Fingerprinter,
  ) {
    this.known = records.filter(({ mergedInto }) => !mergedInto);
    this.hasErased = records.some(({ fingerprints }) => fingerprints.length > 0);
    const staying = new Map(this.known.map((player) => [player.id, player]));
    this.byId = new Map(records.map(({ id, mergedInto }) => [id, staying.get(mergedInto ?? id)!]));
  }

  static async load(db: Db, clubId: string): Promise<RosterIndex> {
    const records = await db.find(Player, {
      where: { clubId },
      order: { searchKey: 'ASC', memberNo: 'ASC', id: 'ASC' },
    });
    const index = new RosterIndex(records, await loadFingerprinter(db, clubId));
    await forEachInSlices(records, (record) => {
      const player = index.byId.get(record.id)!;
      if (player === record) index.add(player);
      if (record.memberNo) index.fileNumber(record.memberNo, player);
      for (const hash of record.fingerprints) index.file(hash, player);
    });
    return index;
  }

  add(player: Player): void {
    this.file(`name ${player.nameKey}`, player);
    for (const name of player.otherNames) this.file(`other ${nameKey(name)}`, player);
    for (const name of [player.name, ...player.otherNames]) this.addSpelling(name, player);
  }

  /** Only so that the name's twins find the player. */
  addSpelling(name: string, player: Player): void {
    this.file(`plain ${plainKey(name)}`, player);
  }

  withId(id: string): Player | undefined {
    return this.byId.get(id);
  }

  holdersOf(name: string): Holders {
    const key = nameKey(name);
    const present = this.under(`name ${key}`);
    const former = difference(this.under(`other ${key}`), present);
    const spellings = this.hasErased ? [name, plainKey(name)] : [];
    const erased = spellings.flatMap((each) => this.under(this.fingerprint.ofName(each)));
    return { present, former, erased: difference(uniq(erased), [...present, ...former]) };
  }

  /** Those who have the name but for its order or its marks. */
  twinsOf(name: string): Player[] {
    return this.under(`plain ${plainKey(name)}`);
  }

  /** Those who have, or had, the row's Member No. */
  ownersOf(row: NamedRow): Player[] {
    const memberNo = numberOf(row);
    if (!memberNo) return [];
    const erased = this.hasErased ? this.under(this.fingerprint.ofMemberNo(memberNo)) : [];
    return uniq([...this.under(`number ${memberNoKey(memberNo)}`), ...erased]);
  }

  /** Leaves out those whom the row's Member No rules out. */
  fitting(players: Player[], row: NamedRow): Player[] {
    if (!row.memberNo) return players;
    const owners = this.ownersOf(row);
    const [owning, others] = partition(players, (player) => owners.includes(player));
    if (owners.length > 0) return owning;
    const numberless = others.filter((player) => !this.numbered.has(player));
    return numberless.filter((player) => saysNoNumber(row) || !this.withoutNumber.has(player));
  }

  /** From now on the player has the row's Member No, or is known to have none. */
  noteNumber(player: Player, row: NamedRow): void {
    if (saysNoNumber(row)) this.withoutNumber.add(player);
    else if (row.memberNo) this.fileNumber(row.memberNo, player);
  }

  private under(key: string): Player[] {
    return [...(this.byKey.get(key) ?? [])];
  }

  private fileNumber(memberNo: string, player: Player): void {
    this.file(`number ${memberNoKey(memberNo)}`, player);
    this.numbered.add(player);
  }

  private file(key: string, player: Player): void {
    this.byKey.set(key, (this.byKey.get(key) ?? new Set<Player>()).add(player));
  }
}
