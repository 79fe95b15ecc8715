import { sumBy } from 'es-toolkit';
import type { CountsDto, ImportReportDto } from '../../api/schema';
import { count, listOf } from '../../ui/words';

/** Such as "3 players and 12 cards". What there is none of is left out. */
export function figuresOf(counts: [number, string][]): string {
  return listOf(counts.filter(([number]) => number > 0).map((figure) => count(...figure)));
}

export function countsInWords(counts: CountsDto, seasons: number): string {
  const { players, tournaments, cards, pastWinners = 0 } = counts;
  return figuresOf([
    [seasons, 'season'],
    [players, 'player'],
    [tournaments, 'night'],
    [cards, 'card'],
    [pastWinners, 'past winner'],
  ]);
}

export function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** Empty where there is nothing to store. */
export function reportInWords(report: ImportReportDto, tense: 'would' | 'did'): string {
  const { created, updatedPlayers } = report;
  const [makes, adds] =
    tense === 'did' ? ['Imported', 'Added'] : ['This would make', 'It would add'];
  const corrected = report.tournaments.filter(({ outcome }) => outcome === 'corrected');
  const cards = created.cards - sumBy(corrected, (night) => night.cards);
  const made = countsInWords({ ...created, cards }, report.newSeasons.length);
  const corrects = tense === 'did' ? 'Corrected' : 'It would correct';
  return sentences(
    made && `${makes} ${made}.`,
    corrected.length > 0 && `${corrects} ${count(corrected.length, 'night')}.`,
    updatedPlayers > 0 && `${adds} details or spellings for ${count(updatedPlayers, 'player')}.`,
  );
}
