import { placingInWords } from '../../../domain/ranking/away';
import type { AwayResultDto } from '../../results/away/away-result.dto';
import type { SummarySources } from './load-summary';
import type { Note } from './summary';
import { isolated, resultInWords } from './summary-words';

const MOST_PLAYERS_NAMED = 12;

/** They stand in place of an away match's podiums. */
export function awayNotes(
  away: AwayResultDto,
  { standings: results, nameOf }: SummarySources,
): Note[] {
  const { host, placings, words } = away;
  const { standings } = results;
  const lines = placings.map(({ name, ...placing }) =>
    placingInWords({ ...placing, name: name && isolated(name) }),
  );
  const players = standings
    .slice(0, MOST_PLAYERS_NAMED)
    .map((row) => `${isolated(nameOf(row.playerId))}: ${resultInWords(row)}`);
  if (standings.length > players.length)
    players.push(`And ${standings.length - players.length} more`);
  return [
    { title: `Away at ${isolated(host)}`, lines: lines.length > 0 ? lines : [words] },
    ...(players.length > 0 ? [{ title: 'Our players', lines: players }] : []),
  ];
}
