import { difference, uniq } from 'es-toolkit';
import { stageInPlay, type CutEntrant, type Play } from './play';
import type { ContenderKind, Cut } from './stages';

/** How one cut stands. Its lists hold players' ids or teams' names, the best first. */
export interface CutLine extends Cut {
  /** Of the stage after it: `played` from its first card. */
  state: 'open' | 'drawn' | 'played';
  /** Those in the next stage. While it is open, those who have qualified. */
  through: string[];
  /** Those whom the standings now put through for certain. */
  qualified: string[];
  /** Those who are level for the places that are left. */
  tied: string[];
  /** Those who have withdrawn, and would otherwise have qualified or tied. */
  goneHome: string[];
}

export function cutKindOf({
  cutsBy,
  entrants,
}: Pick<Play, 'cutsBy'> & { entrants: readonly Pick<CutEntrant, 'team'>[] }): ContenderKind {
  const teams = uniq(entrants.flatMap(({ team }) => team ?? []));
  return cutsBy ?? (teams.length > 1 ? 'teams' : 'players');
}

/** For each cut, the players or teams that had withdrawn by then. A team stays while any player does. */
export function goneHomeAtCuts({ cuts, entrants }: Play, kind: ContenderKind): Set<string>[] {
  const keysOf = (some: readonly CutEntrant[]): string[] =>
    some.flatMap(({ playerId, team }) => (kind === 'teams' ? (team ?? []) : playerId));
  return cuts.map(({ afterGame }) => {
    const staying = entrants.filter(({ lastGame }) => (lastGame ?? Infinity) > afterGame);
    return new Set(difference(keysOf(entrants), keysOf(staying)));
  });
}

/** One for each cut that play has come to. `tables` are those of whoever the cuts are by. */
export function cutLines(play: Play, tables: readonly string[][][]): CutLine[] {
  const inPlay = stageInPlay(play);
  const byTeams = cutKindOf(play) === 'teams';
  const keysOf = (entrants: readonly Pick<CutEntrant, 'playerId' | 'team'>[]): Set<string> =>
    new Set(entrants.flatMap(({ playerId, team }) => (byTeams ? (team ?? []) : playerId)));

  return play.cuts.slice(0, inPlay + 1).map((cut, stage) => {
    const { afterGame } = cut;
    const table = tables[stage] ?? [];
    const staying = keysOf(
      play.entrants.filter(({ lastGame }) => (lastGame ?? Infinity) > afterGame),
    );
    const byStandings = bestOf(table, cut.places, staying);
    const placed = keysOf([
      ...play.entrants.filter(({ lastSeated }) => lastSeated > afterGame),
      ...play.cards.filter(({ game }) => game > afterGame),
    ]);
    if (placed.size === 0) {
      return { ...cut, state: 'open', through: byStandings.qualified, ...byStandings };
    }
    const through = uniq([...table.flat().filter((key) => placed.has(key)), ...placed]);
    return { ...cut, state: stage < inPlay ? 'played' : 'drawn', through, ...byStandings };
  });
}

function bestOf(
  table: readonly string[][],
  places: number,
  staying: ReadonlySet<string>,
): Pick<CutLine, 'qualified' | 'tied' | 'goneHome'> {
  const qualified: string[] = [];
  const goneHome: string[] = [];
  for (const level of table) {
    if (qualified.length === places) break;
    goneHome.push(...level.filter((key) => !staying.has(key)));
    const present = level.filter((key) => staying.has(key));
    if (qualified.length + present.length > places) return { qualified, tied: present, goneHome };
    qualified.push(...present);
  }
  return { qualified, tied: [], goneHome };
}
