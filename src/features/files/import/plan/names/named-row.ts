import { nameKey } from '../../../../players/name-keys';
import { NO_NUMBER } from '../../read/cells';
import type { Line } from '../../layout/line';

/** A row of any kind of file that names a person. */
export interface NamedRow {
  line: Line;
  name: string;
  memberNo: string | null;
  email?: string | null;
  guest?: boolean;
  /** Only a row of results has these. */
  date?: string;
  tournament?: string | null;
  cards?: { game: number; games: number; score: number }[];
  /** These three are set only where a file is sorted by club. The player whose stored results it has. */
  ownerId?: string;
  /** Of another club, and so never like one of our members. */
  isVisitor?: boolean;
  /** For "Cy (1 of 2)", Cy. Another file may count them the other way round. */
  sharedName?: string;
}

export function saysNoNumber({ memberNo }: NamedRow): boolean {
  return memberNo?.toLowerCase() === NO_NUMBER;
}

export function numberOf(row: NamedRow): string | null {
  return saysNoNumber(row) ? null : row.memberNo;
}

/** A row with no number may fit two players once the file's other rows have been matched. */
export function surestFirst<Row extends NamedRow>(rows: Row[]): Row[] {
  const doubt = (row: Row): number => (row.memberNo ? Number(!saysNoNumber(row)) : 2);
  return [0, 1, 2].flatMap((level) => rows.filter((row) => doubt(row) === level));
}

/** One name of a file, whatever its case and spacing. */
export interface FileName {
  /** As its first row has it. */
  name: string;
  key: string;
  rows: NamedRow[];
  /** Of its rows. A file without dates has only `undefined`. */
  dates: Set<string | undefined>;
}

/** The names of a file, in the order in which they first come. */
export class FileNames {
  private readonly byKey = new Map<string, FileName>();
  private readonly asTyped = new Map<string, FileName>();

  add(row: NamedRow): void {
    const { name } = row;
    if (!this.asTyped.has(name)) {
      const key = nameKey(name);
      if (!this.byKey.has(key)) this.byKey.set(key, { name, key, rows: [], dates: new Set() });
      this.asTyped.set(name, this.byKey.get(key)!);
    }
    const { rows, dates } = this.asTyped.get(name)!;
    rows.push(row);
    dates.add(row.date);
  }

  find(name: string): FileName | undefined {
    return this.asTyped.get(name) ?? this.byKey.get(nameKey(name));
  }

  get all(): FileName[] {
    return [...this.byKey.values()];
  }
}
