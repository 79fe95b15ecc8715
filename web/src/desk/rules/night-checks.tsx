import { difference, groupBy, union } from 'es-toolkit';
import { useState, type ReactElement } from 'react';
import { useList } from '../../api/reading';
import type { TournamentSummaryDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { Check } from '../../ui/forms/fields';
import { Empty } from '../../ui/states';
import { count, dayInWords } from '../../ui/words';
import { useRulesName } from '../seasons/rules-name';

interface NightChecksProps {
  /** By date. */
  nights: TournamentSummaryDto[];
  isLikely: (night: TournamentSummaryDto) => boolean;
  /** Just these begin ticked, in whatever season. */
  firstTicked?: string[];
}

const idsOf = (nights: TournamentSummaryDto[]): string[] => nights.map(({ id }) => id);

/** The fields `tournamentIds`, by season. The likely nights of the season last played in begin ticked. */
export function NightChecks({ nights, isLikely, firstTicked }: NightChecksProps): ReactElement {
  const { slug } = useClub();
  const { data: seasons = [] } = useList('/clubs/{slug}/seasons', { slug });
  const rulesName = useRulesName();
  const likely = nights.filter(isLikely);
  const latest = likely.findLast(({ state }) => state === 'closed') ?? likely[0];
  const [ticked, setTicked] = useState(
    firstTicked ?? idsOf(likely.filter(({ seasonId }) => seasonId === latest?.seasonId)),
  );
  if (nights.length === 0) return <Empty>No night is played under rules of this kind.</Empty>;

  const tick = (ids: string[], isOn: boolean): void =>
    setTicked(isOn ? union(ticked, ids) : difference(ticked, ids));
  const bySeason = Object.entries(groupBy(nights, ({ seasonId }) => seasonId ?? 'none')).reverse();
  return (
    <>
      {bySeason.map(([seasonId, own]) => {
        const ids = idsOf(own);
        const chosen = ids.filter((id) => ticked.includes(id)).length;
        const season = seasons.find(({ id }) => id === seasonId)?.name ?? 'no season';
        return (
          <div key={seasonId}>
            <Check
              label={`All the nights of ${season}`}
              checked={chosen === ids.length}
              onChange={({ currentTarget }) => tick(ids, currentTarget.checked)}
            />
            <details>
              <summary>
                {chosen} of {count(ids.length, 'night')} ticked
              </summary>
              {own.map(({ id, name, date, ruleSet }) => (
                <Check
                  key={id}
                  label={`${dayInWords(date)}: ${name} (${rulesName(ruleSet)})`}
                  name="tournamentIds"
                  value={id}
                  checked={ticked.includes(id)}
                  onChange={({ currentTarget }) => tick([id], currentTarget.checked)}
                />
              ))}
            </details>
          </div>
        );
      })}
    </>
  );
}
