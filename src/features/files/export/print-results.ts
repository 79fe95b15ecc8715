import { chunk } from 'es-toolkit';
import { placingInWords } from '../../../domain/ranking/away';
import { cutFootnote, type StagedNight } from '../../../domain/ranking/stage-sections';
import { Paper } from '../../../platform/pdf/paper';
import type { PaperSize } from '../../../platform/pdf/paper-size';
import type { PrintedPdf } from '../../../platform/pdf/printed-pdf';
import type { StandingsDto } from '../../results/standings/standings.dto';
import {
  beside,
  gap,
  lines,
  nameList,
  paragraph,
  phrase,
  stack,
  type Block,
  type Column,
} from '../summary/drawing/block';
import { COLOURS, METALS } from '../summary/drawing/colours';
import { stepsOf } from '../summary/drawing/podium';
import type { Award, ShieldSummary, Summary } from '../summary/summary';
import { rankInWords } from '../summary/summary-words';
import { NewsletterPages, type PrintedTable } from './newsletter-pages';
import { adjustmentsTable, isStaged, stagedPrints } from './stage-tables';
import { clubsTable, standingsTables } from './standings-tables';

const MOST_GAMES_ACROSS_A_PAGE = 12;
const PRIZES_WIDTH = 176;
/** Prizes that need more height than this go under the podium, and not beside it. */
const TALLEST_PRIZES = 170;
const MOST_LINES_OF_WINNERS = 12;
const TITLE = { size: 13, bold: true, colour: COLOURS.felt };
const LABEL = { size: 8.5, bold: true, colour: COLOURS.oldGold };
const NOTE = { size: 9, colour: COLOURS.muted };
const TEXT = { size: 10.5, colour: COLOURS.ink };

export interface ResultsSheet {
  summary: Summary;
  crest: Uint8Array | null;
  results: StandingsDto;
  night: StagedNight;
  rules: string;
}

/** A tournament's results for a newsletter: on one page, for a usual night. */
export function printResults(size: PaperSize, sheet: ResultsSheet): Promise<PrintedPdf> {
  const { summary, crest, rules } = sheet;
  const { club, name, days, facts, warning, shield, next } = summary;
  const paper = new Paper(size, name, { dropsEmoji: true });
  const subtitle = [days, ...facts, rules].join(' · ');
  const pages = new NewsletterPages(paper, { club, crest, title: name, subtitle });
  const { column } = pages;
  if (warning) pages.add(band(paper, warning, column));
  const { awayResult } = sheet.results;
  if (awayResult) {
    const placings = awayResult.placings.map(placingInWords);
    for (const line of [`Away at ${awayResult.host}`, ...placings])
      pages.add(band(paper, line, column));
  }

  addPodiumAndPrizes(paper, pages, summary);

  const footnote = cutFootnote(sheet.night);
  pages.tables(
    tablesOf(sheet).filter(({ rows }) => rows.length > 0),
    stack([
      footnote ? stack([gap(6), paragraph(paper, footnote, column, NOTE)]) : gap(0),
      shield ? leaders(paper, shield, column) : gap(0),
      next ? band(paper, nextInWords(next), column) : gap(0),
    ]),
  );
  return paper.finish();
}

function tablesOf({ summary, results, night }: ResultsSheet): PrintedTable[] {
  const showsGames = night.games <= MOST_GAMES_ACROSS_A_PAGE;
  const isTeamsFirst = summary.podiums[0]?.of === 'team';
  if (!isStaged(night, results)) {
    const gamesShown = showsGames ? night.games : 0;
    const [players, ...sides] = standingsTables(results, gamesShown, { marksThrowOffs: true });
    return isTeamsFirst ? [...sides, players!] : [players!, ...sides];
  }
  const players = stagedPrints(night, results, { kind: 'players', showsGames });
  const sides = [
    ...stagedPrints(night, results, { kind: 'teams', showsGames }),
    clubsTable(results),
  ];
  return [
    ...(isTeamsFirst ? [...sides, ...players] : [...players, ...sides]),
    adjustmentsTable(night, results),
  ];
}

function addPodiumAndPrizes(paper: Paper, pages: NewsletterPages, summary: Summary): void {
  const { column } = pages;
  const { prizes } = summary;
  const [first] = summary.podiums;
  const steps = (within: Column): Block =>
    first ? pages.podium(stepsOf(first), `${first.of}s`, within) : gap(0);
  if (prizes.length === 0) return pages.add(steps(column));

  const title = (within: Column): Block =>
    stack([gap(12), lines(paper, [summary.prizesTitle], within, TITLE), gap(2)]);
  const left = { ...column, width: column.width - PRIZES_WIDTH - 24 };
  const right = { x: column.x + column.width - PRIZES_WIDTH, width: PRIZES_WIDTH };
  const listed = stack([title(right), ...prizes.map((each) => prize(paper, each, right))]);
  if (first && listed.height <= TALLEST_PRIZES) {
    const narrow = steps(left);
    const drop = gap(Math.max(0, listed.height - narrow.height));
    return pages.add(beside([stack([drop, narrow]), listed]));
  }

  pages.add(steps(column));
  pages.add(title(column));
  const third = (index: number): Column => {
    return { x: column.x + (index * (column.width + 20)) / 3, width: (column.width - 40) / 3 };
  };
  for (const row of chunk(prizes, 3))
    pages.add(beside(row.map((each, index) => prize(paper, each, third(index)))));
}

function prize(paper: Paper, { name, winners, figure }: Award, column: Column): Block {
  const figureStyle = { ...TEXT, bold: true, align: 'right' } as const;
  const width = column.width - paper.widthOf(figure ?? '', figureStyle) - 6;
  return stack([
    phrase(paper, name, column, LABEL),
    beside([
      nameList(paper, winners, { ...column, width }, { ...TEXT, mostLines: MOST_LINES_OF_WINNERS }),
      lines(paper, [figure ?? ''], column, figureStyle),
    ]),
    gap(3),
  ]);
}

/** Side by side, which leaves the page's height to the standings. */
function leaders(paper: Paper, shield: ShieldSummary, { x, width }: Column): Block {
  const { title, caption, remark, dropouts } = shield;
  const each = width / Math.max(5, shield.leaders.length);
  const cells = shield.leaders.map(({ rank, name, figure }, index) => {
    const cell = { x: x + index * each, width: each - 8 };
    const colour = (rank === null ? undefined : METALS[rank - 1]?.dark) ?? COLOURS.rule;
    return stack([
      { height: 6, draw: (y) => paper.box({ ...cell, y, height: 2.5 }, colour) },
      lines(paper, [rank === null ? figure : `${rankInWords(rank)} · ${figure}`], cell, {
        ...LABEL,
        size: 9.5,
      }),
      phrase(paper, name, cell, TEXT),
    ]);
  });
  const titleWidth = Math.min(width / 2, paper.widthOf(title, TITLE)) + 10;
  const note = lines(
    paper,
    [remark ? `${caption}. ${remark}` : caption],
    { x: x + titleWidth, width: width - titleWidth },
    NOTE,
  );
  return stack([
    gap(12),
    beside([lines(paper, [title], { x, width: titleWidth - 9 }, TITLE), stack([gap(4), note])]),
    gap(4),
    beside(cells),
    paragraph(paper, dropouts, { x, width }, NOTE),
  ]);
}

function nextInWords({ name, days, venue }: NonNullable<Summary['next']>): string {
  return venue ? `Next: ${name}, ${days}, ${venue}` : `Next: ${name}, ${days}`;
}

function band(paper: Paper, text: string, column: Column): Block {
  const height = 22;
  function draw(y: number): void {
    paper.box({ ...column, y, height }, METALS[0].light, 4);
    const within = { x: column.x + 8, y, width: column.width - 16, height };
    paper.write(text, within, { ...TITLE, size: 11, align: 'center' });
  }
  return stack([gap(8), { height, draw }]);
}
