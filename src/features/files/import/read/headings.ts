import { MOST_GAMES } from '../../../tournaments/checks/limits';

/** Each column, and what people call it: in small letters, with no spaces or marks. */
const SPELLINGS = {
  Player: ['player', 'name', 'playername', 'fullname', 'membername'],
  'Member No': [
    'memberno',
    'membernumber',
    'membernr',
    'memberid',
    'membershipno',
    'membershipnumber',
  ],
  Email: ['email', 'emailaddress'],
  Guest: ['guest'],
  Date: ['date'],
  Tournament: ['tournament'],
  Team: ['team'],
  Game: ['game', 'gameno', 'gamenumber'],
  Score: ['score'],
  Games: ['games', 'gamesplayed'],
  Total: ['total', 'totalscore'],
  Points: ['points', 'pts'],
  'Rule Set': ['ruleset'],
  Season: ['season'],
  Trophy: ['trophy'],
  Shield: ['shield'],
  'Throw-off': ['throwoff'],
};

export type NamedHeading = keyof typeof SPELLINGS;
export type Heading = NamedHeading | `Game ${number}`;

export const HEADING_WORDS = Object.values(SPELLINGS).flat();

const BY_SPELLING = new Map(
  Object.entries(SPELLINGS).flatMap(([heading, spellings]) =>
    spellings.map((spelling) => [spelling, heading as NamedHeading] as const),
  ),
);

function headingOf(cell: string): Heading | undefined {
  const spelling = cell
    .toLowerCase()
    .replace(/^member\s*#/, 'memberno')
    .replace(/[^\p{L}\d]/gu, '');
  const game = /^(?:game|g)(\d+)(?:score)?$/.exec(spelling)?.[1];
  return game ? `Game ${Number(game)}` : BY_SPELLING.get(spelling);
}

/** A quick test, which every row of headings passes. */
export function namesAPlayer(cells: string[]): boolean {
  return cells.some((cell) => /name|player/i.test(cell));
}

/** A row under its headings. */
export interface Line {
  sheet: string | null;
  number: number;
  header: Header;
  cells: string[];
}

/** A row of headings, which tells where each column is in the rows below it. */
export class Header {
  readonly games: number[] = [];
  readonly ignored: string[] = [];
  readonly faults: { column: string; reason: string }[] = [];
  private readonly places = new Map<Heading, number>();

  constructor(
    readonly cells: string[],
    wanted: readonly NamedHeading[],
  ) {
    for (const [place, cell] of cells.entries()) {
      const heading = headingOf(cell);
      const game = Number(heading?.match(/^Game (\d+)/)?.[1]);
      const isWanted = wanted.includes(Number.isNaN(game) ? (heading as NamedHeading) : 'Game');
      if (heading && isWanted) this.place(heading, place, game);
      else if (cell.trim()) this.ignored.push(cell.trim());
    }
  }

  has(heading: Heading): boolean {
    return this.places.has(heading);
  }

  cellOf(cells: string[], heading: Heading): string {
    return cells[this.places.get(heading) ?? -1] ?? '';
  }

  /** Whether the cell before this place is headed as a game. */
  followsAGame(place: number): boolean {
    return this.games.some((game) => this.places.get(`Game ${game}`) === place - 1);
  }

  /** As the file spells it. */
  labelOf(heading: Heading): string {
    return this.cellOf(this.cells, heading).trim() || heading;
  }

  private place(heading: Heading, place: number, game: number): void {
    const column = this.cells[place]!.trim();
    if (this.has(heading)) {
      const reason = `"${this.labelOf(heading)}" and "${column}" both mean ${heading}. Rename one.`;
      this.faults.push({ column, reason });
    } else if (game < 1 || game > MOST_GAMES) {
      this.faults.push({ column, reason: `Games count from 1 to ${MOST_GAMES}.` });
    } else {
      this.places.set(heading, place);
      if (game) this.games.push(game);
    }
  }
}
