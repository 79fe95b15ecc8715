import type { Format } from './stages';

const LAST_STAGES = ['Final', 'Semi-finals', 'Quarter-finals'];

/** Named back from the last, so one cut makes "Qualifying" and "Final". */
export function stageName({ cuts }: Pick<Format, 'cuts'>, stage: number): string {
  if (stage === 0) return 'Qualifying';
  return LAST_STAGES[cuts.length - stage] ?? `Round ${stage + 1}`;
}

/** As it stands in a sentence: "in qualifying", "go to the Final", "draw Round 2". */
export function theStage(format: Pick<Format, 'cuts'>, stage: number): string {
  const name = stageName(format, stage);
  if (stage === 0) return name.toLowerCase();
  return LAST_STAGES.includes(name) ? `the ${name}` : name;
}
