import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { toDecimals } from '../../../../src/domain/rules/rounding';
import type { AllTimeRecordDto, AllTimeRecordsDto, RecordHolderDto } from '../../api/schema';
import { Section } from '../../ui/frame';
import { count, dayInWords, monthInWords } from '../../ui/words';
import { useClub } from '../club-frame';
import { Rank } from '../results/marks';
import { useToldApart } from '../use-told-apart';
import { WinnerName } from './winner-name';

const KINDS: Record<AllTimeRecordDto['kind'], { title: string; decimals?: number }> = {
  'most-shields': { title: 'Most Shields' },
  'most-trophies': { title: 'Most trophies' },
  'most-wins': { title: 'Most nights won' },
  'most-nights': { title: 'Most nights played' },
  'best-game': { title: 'Best game' },
  'best-night': { title: 'Best night, by average game', decimals: 2 },
  'best-average': { title: 'Best average of all time', decimals: 2 },
  'most-baluts': { title: 'Most Baluts' },
};

export function AllTimeRecords(all: AllTimeRecordsDto): ReactNode {
  const { nights, players, since, overall, byRules } = all;
  if (!since) return null;
  return (
    <Section title="All-time records">
      <p className="muted">
        {count(nights, 'night')} and {count(players, 'player')} since {monthInWords(since)}.
      </p>
      <Records records={overall} />
      {byRules.map(({ ruleSetName, measure, records }, index) => (
        <div key={index}>
          <h3>
            Under {ruleSetName} rules
            {measure === 'points' && ', in points'}
          </h3>
          <Records records={records} />
        </div>
      ))}
    </Section>
  );
}

function Records({ records }: { records: AllTimeRecordDto[] }): ReactElement {
  const { meId } = useClub();
  const tellApart = useToldApart(records.flatMap(({ holders }) => holders));
  return (
    <div className="records">
      {records.map(({ kind, leastGames, holders }) => {
        const { title, decimals = 0 } = KINDS[kind];
        return (
          <div key={kind} className="record">
            <span className="eyebrow">{title}</span>
            <ol aria-label={title}>
              {holders.map((holder) => (
                <li
                  key={holder.playerId ?? holder.name}
                  className={meId && holder.playerId === meId ? 'marked' : undefined}
                >
                  <Rank rank={holder.rank} />
                  <div>
                    <WinnerName {...tellApart(holder)} />
                    <Occasion {...holder} />
                  </div>
                  <strong>{toDecimals(holder.figure, decimals)}</strong>
                </li>
              ))}
            </ol>
            {leastGames && <small>Among those with {count(leastGames, 'game')} or more.</small>}
          </div>
        );
      })}
    </div>
  );
}

function Occasion({ night, games }: RecordHolderDto): ReactNode {
  if (!night) return games && <small>in {count(games, 'game')}</small>;
  return (
    <small>
      <Link href={`/tournaments/${night.tournamentId}`}>{dayInWords(night.date)}</Link>
    </small>
  );
}
