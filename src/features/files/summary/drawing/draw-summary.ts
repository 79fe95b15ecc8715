import { Picture } from '../../../../platform/pictures/picture';
import type { Summary } from '../summary';
import { beside, gap, lines, phrase, stack, type Block, type Column } from './block';
import {
  noteSection,
  playersSection,
  prizeSection,
  shieldSection,
  tieSection,
} from './card-sections';
import { COLOURS } from './colours';
import { drawCrest } from './emblems';
import { MOST_NAMES_A_STEP, podium, stepsOf } from './podium';

/** A chat shows it at about a third of this, so no text is set smaller than 29. */
const WIDTH = 1080;
const MARGIN = 40;
const PADDING = 36;
const GUTTER = 44;
const CREST = 168;
const MOST_PRIZES_BESIDE_THE_SHIELD = 5;
const WHOLE: Column = { x: MARGIN, width: WIDTH - 2 * MARGIN };
const INNER: Column = { x: MARGIN + PADDING, width: WHOLE.width - 2 * PADDING };
const SOFT_ON_FELT = '#c5d3c4';

/** The summary as an SVG, which is as tall as it needs to be. */
export function drawSummary(summary: Summary, crest: Uint8Array | null): string {
  const picture = new Picture(WIDTH);
  const whole = stack([
    gap(MARGIN + 8),
    masthead(picture, summary, crest),
    warningBand(picture, summary),
    stage(picture, summary),
    card(picture, summary),
    nextDate(picture, summary),
    gap(MARGIN),
  ]);
  whole.draw(0);
  return picture.finish(whole.height, picture.gradient('linear', COLOURS.felt, '#0e2a1e'));
}

function masthead(picture: Picture, summary: Summary, crest: Uint8Array | null): Block {
  const { club, name, days, facts } = summary;
  const column = { x: MARGIN + CREST + 36, width: WHOLE.width - CREST - 36 };
  const about = { size: 32, colour: SOFT_ON_FELT };
  const parts = [days, ...facts];
  const isOneLine = picture.widthOf(parts.join(' · '), about) <= column.width;
  const words = stack([
    phrase(picture, club, column, { size: 38, bold: true, colour: COLOURS.gold }),
    phrase(picture, name, column, {
      size: name.length > 22 ? 54 : 70,
      bold: true,
      colour: COLOURS.onFelt,
    }),
    lines(picture, isOneLine ? [parts.join(' · ')] : [days, facts.join(' · ')], column, about),
  ]);
  const height = Math.max(CREST, words.height);
  return {
    height,
    draw(y) {
      const area = { x: MARGIN, y: y + (height - CREST) / 2, width: CREST, height: CREST };
      drawCrest(picture, club, crest, area);
      words.draw(y + (height - words.height) / 2);
    },
  };
}

function warningBand(picture: Picture, { warning }: Summary): Block {
  if (!warning) return gap(0);
  const height = 76;
  function draw(y: number): void {
    const band = { x: 0, y, width: WIDTH, height };
    picture.box(band, COLOURS.gold);
    picture.write(warning!, band, { size: 42, bold: true, colour: COLOURS.felt, align: 'center' });
  }
  return stack([gap(32), { height, draw }]);
}

/** The first podium, in a pool of light. */
function stage(picture: Picture, { podiums: [first] }: Summary): Block {
  if (!first) return gap(40);
  const steps = podium(
    picture,
    stepsOf(first),
    { x: INNER.x - 10, width: INNER.width + 20 },
    {
      scale: 1,
      noun: `${first.of}s`,
      colours: { name: COLOURS.onFelt, figure: COLOURS.gold, note: SOFT_ON_FELT },
      shine: (from, to) => picture.gradient('linear', from, to),
    },
  );
  const light = picture.gradient('radial', '#3f8f6499', '#3f8f6400');
  const pool: Block = {
    height: 0,
    draw: (y) => picture.box({ x: 0, y: y - 50, width: WIDTH, height: steps.height + 160 }, light),
  };
  return stack([gap(56), beside([pool, steps])]);
}

/** All else that was won, on a card that the podium stands on. */
function card(picture: Picture, summary: Summary): Block {
  const [first, second] = summary.podiums;
  const largeTies = first
    ? stepsOf(first).filter(({ names }) => names.length > MOST_NAMES_A_STEP)
    : [];
  const sections = [
    ...largeTies.map((step) => tieSection(picture, step, INNER)),
    ...(second ? [playersSection(picture, second, INNER)] : []),
    ...summary.notes.map((note) => noteSection(picture, note, INNER)),
    ...prizesAndShield(picture, summary),
  ];
  if (sections.length === 0) return gap(0);
  const content = stack([gap(PADDING - 4), ...sections.flatMap((section) => [section, gap(24)])]);
  const { height } = content;
  return beside([
    { height, draw: (y) => picture.box({ ...WHOLE, y, height }, COLOURS.card, 24) },
    content,
  ]);
}

function prizesAndShield(picture: Picture, summary: Summary): Block[] {
  const { prizes, shield } = summary;
  if (shield && prizes.length > 0 && prizes.length <= MOST_PRIZES_BESIDE_THE_SHIELD) {
    const [left, right] = split(372);
    return [
      beside([prizeSection(picture, summary, [left]), shieldSection(picture, shield, right)]),
    ];
  }
  const columns = prizes.length === 1 ? [INNER] : split((INNER.width - GUTTER) / 2);
  return [
    ...(prizes.length > 0 ? [prizeSection(picture, summary, columns)] : []),
    ...(shield ? [shieldSection(picture, shield, INNER)] : []),
  ];
}

function split(leftWidth: number): [Column, Column] {
  const indent = leftWidth + GUTTER;
  return [
    { x: INNER.x, width: leftWidth },
    { x: INNER.x + indent, width: INNER.width - indent },
  ];
}

function nextDate(picture: Picture, { next }: Summary): Block {
  if (!next) return gap(0);
  const centred = { align: 'center' } as const;
  const plain = { ...centred, size: 34, colour: COLOURS.onFelt };
  return stack([
    gap(30),
    lines(picture, [`Next: ${next.name}`], WHOLE, plain),
    lines(picture, [next.days], WHOLE, { ...centred, size: 48, bold: true, colour: COLOURS.gold }),
    next.venue ? lines(picture, [next.venue], WHOLE, plain) : gap(0),
  ]);
}
