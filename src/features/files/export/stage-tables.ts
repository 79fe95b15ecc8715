// Standings of a night with cuts, penalties or bonuses.
import { compact } from 'es-toolkit';
import { distinctFigures, stageFigures, totalIn } from '../../../domain/ranking/stage-figures';
import { stageName } from '../../../domain/ranking/stage-names';
import {
  contenderKey,
  stageSections,
  type StagedNight,
  type StageSection,
} from '../../../domain/ranking/stage-sections';
import { stageOrGame } from '../../../domain/ranking/stage-words';
import type { ContenderKind } from '../../../domain/ranking/stages';
import type { Table } from '../../../platform/sheets/sheet';
import type {
  PlayerStandingDto,
  StandingsDto,
  TeamStandingDto,
} from '../../results/standings/standings.dto';
import type { PrintedTable } from './newsletter-pages';
import { clubsTable, figure, standingsTitle, tabulate, type Source } from './standings-tables';

type Standing = PlayerStandingDto | TeamStandingDto;

export function isStaged({ cuts }: StagedNight, { adjustments }: StandingsDto): boolean {
  return cuts.length > 0 || adjustments.length > 0;
}

/** For a spreadsheet: one table of each kind, so that it can be sorted. */
export function stagedSheets(night: StagedNight, results: StandingsDto): Table[] {
  function sheet(kind: ContenderKind, rows: Standing[]): Table {
    const [last] = stageSections(night, kind, rows);
    const hasCuts = night.cuts.length > 0;
    return tabulate(standingsTitle(results, kind), rows, [
      ...who(kind, results),
      { heading: 'Stage reached', of: (row) => (hasCuts ? stageName(night, row.stage) : null) },
      { heading: last?.line?.words ?? '', of: (row) => (last ? markOf(last, row) : null) },
      { heading: 'At the cuts', of: (row) => last?.noteOf(row) ?? null },
      ...stageFigures(night, rows)
        .filter(({ kind }) => hasCuts || kind !== 'total')
        .map(({ heading, of }) => figure<Standing>(heading, of)),
      ...totals(results),
      { heading: 'Penalties and bonuses', of: (row) => reasonsOf(row, results) },
    ]);
  }
  const sides = [sheet('teams', results.teams), clubsTable(results)];
  return [sheet('players', results.standings), ...sides.filter(({ rows }) => rows.length > 0)];
}

/** For paper: a table for each stage that anybody ended in, with a rule at the line. */
export function stagedPrints(
  night: StagedNight,
  results: StandingsDto,
  { kind, showsGames }: { kind: ContenderKind; showsGames: boolean },
): PrintedTable[] {
  const ranked: Standing[] = kind === 'teams' ? results.teams : results.standings;
  return stageSections(night, kind, ranked).map((section) => {
    const { stage, rows, line } = section;
    const table = tabulate(titleOf(night, results, kind, section), rows, [
      ...who(kind, results),
      { heading: 'Placed by', of: (row) => (row.byThrowOff ? 'throw-off' : null) },
      {
        heading: 'The cut',
        of: (row) => compact([section.noteOf(row), markOf(section, row)]).join('; ') || null,
      },
      ...distinctFigures(night, rows)
        .filter((each) =>
          each.kind === 'game' ? showsGames : each.kind !== 'total' || each.stage < stage,
        )
        .map(({ heading, of }) => figure<Standing>(heading, of)),
      ...totals(results),
    ]);
    return { ...table, ruledUnder: line?.under && rows.indexOf(line.under) };
  });
}

export function adjustmentsTable(
  night: StagedNight,
  { adjustments, standings }: StandingsDto,
): Table {
  const names = new Map(standings.map(({ playerId, name }) => [playerId, name]));
  const counted = adjustments.filter(({ playerId }) => names.has(playerId));
  return tabulate('Penalties and bonuses', counted, [
    { heading: 'Player', of: ({ playerId }) => names.get(playerId)! },
    { heading: 'Reason', of: ({ reason }) => reason },
    { heading: 'Counts in', of: ({ game }) => stageOrGame(night, game) },
    figure('±', ({ amount }) => amount),
  ]);
}

function titleOf(
  { cuts }: StagedNight,
  results: StandingsDto,
  kind: ContenderKind,
  { title, counts, line }: StageSection<Standing>,
): string {
  if (cuts.length === 0) return standingsTitle(results, kind);
  const whichKind = results.teams.length > 0 && (kind === 'teams' ? 'Teams' : 'Players');
  const whose = results.awayResult ? standingsTitle(results, kind) : whichKind;
  return [whose, title, counts, line?.words].filter(Boolean).join(' · ');
}

function who(kind: ContenderKind, { teams }: StandingsDto): Source<Standing>[] {
  return [
    figure('Rank', ({ rank }) => rank),
    ...(kind === 'players'
      ? [{ heading: 'Player', of: (row: Standing) => ('name' in row ? row.name : null) }]
      : []),
    ...(teams.length > 0 ? [{ heading: 'Team', of: ({ team }: Standing) => team }] : []),
  ];
}

function markOf({ line }: StageSection<Standing>, row: Standing): string | null {
  const mark = line?.markOf(row);
  if (!mark) return null;
  return mark === 'through' && !line?.isDrawn ? 'above the line' : mark;
}

function totals({ measure }: StandingsDto): Source<Standing>[] {
  const total = (row: Standing): number | string => totalIn(row, row.stage) ?? '–';
  if (measure === 'score') return [figure('Score', total)];
  return [figure('Score', ({ score }) => score), figure('Points', total)];
}

function reasonsOf(row: Standing, { adjustments }: StandingsDto): string | null {
  const ids = 'playerIds' in row ? row.playerIds : [contenderKey(row)];
  const own = adjustments.filter(({ playerId }) => ids.includes(playerId));
  return (
    own.map(({ game, amount, reason }) => `Game ${game}: ${amount}, ${reason}`).join('; ') || null
  );
}
