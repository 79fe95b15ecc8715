// What is said beside a name about a cut. Only a stage that is still to be played knows its wild cards.
import type { CutLine } from './cut-lines';

export interface ShownLine extends CutLine {
  wildCards?: string[];
}

export type LineMark =
  | 'through'
  | 'level at the line'
  | 'gone home'
  | 'wild card'
  | 'above the line, no seat'
  | 'seated, below the line';

/** Of a cut whose next stage has no card yet. */
export function lineMarks(line: ShownLine): Map<string, LineMark> {
  const seated = new Set(line.through);
  const marks = new Map<string, LineMark>();
  for (const key of line.through) marks.set(key, 'seated, below the line');
  for (const key of line.tied) marks.set(key, 'level at the line');
  for (const key of line.wildCards ?? []) marks.set(key, 'wild card');
  for (const key of line.qualified) {
    marks.set(key, seated.has(key) ? 'through' : 'above the line, no seat');
  }
  for (const key of line.goneHome) marks.set(key, 'gone home');
  return marks;
}

/** For those of whom the totals alone would say otherwise, at the cuts that play has passed. */
export function lastingNotes(lines: readonly CutLine[]): Map<string, string> {
  const notes = new Map<string, string>();
  const add = (key: string, note: string): void => {
    notes.set(key, notes.has(key) ? `${notes.get(key)}; ${note}` : note);
  };
  for (const { state, places, through, qualified, tied, goneHome } of lines) {
    if (state !== 'played') continue;
    const wentOn = new Set(through);
    const inReach = new Set([...qualified, ...tied, ...goneHome]);
    for (const key of through) {
      if (!inReach.has(key)) add(key, `went on from outside the top ${places}`);
    }
    for (const key of qualified) if (!wentOn.has(key)) add(key, 'above the line, did not go on');
    for (const key of goneHome) if (!wentOn.has(key)) add(key, 'gone home');
  }
  return notes;
}

export const WHY_OTHERS_WENT_ON =
  'Who went on can differ from these totals, by a wild card or a change after the draw. A stage that is played keeps its players.';
