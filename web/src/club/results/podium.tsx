import type { ReactElement, ReactNode } from 'react';
import type { PlayerPlaceDto, TeamPlaceDto } from '../../api/schema';
import { count, ordinal } from '../../ui/words';
import { PlayerLink } from './player-link';
import '../../styles/results.css';

const MOST_ON_A_STEP = 3;

export interface Place {
  rank: number | null;
  who: ReactNode;
  figure: string;
  /** What the figure alone does not tell, such as a stage other than the winner's. */
  note?: string | null;
}

/** The first three places. Those who tie share a step, and a place that a tie skips has none. */
export function Podium({ label, places }: { label: string; places: Place[] }): ReactElement {
  const steps = [1, 2, 3]
    .map((rank) => ({ rank, sharers: places.filter((place) => place.rank === rank) }))
    .filter(({ sharers }) => sharers.length > 0);
  return (
    <ol className="podium" aria-label={label}>
      {steps.map(({ rank, sharers }) => (
        <li key={rank} className={`step-${rank}`}>
          <span className={`plinth medal-${rank}`}>{ordinal(rank)}</span>
          <strong>{sharers[0]!.figure}</strong>
          <div>
            {sharers.slice(0, MOST_ON_A_STEP).map(({ who }, index) => (
              <p key={index}>{who}</p>
            ))}
            {sharers[0]!.note && <small>{sharers[0]!.note}</small>}
            {sharers.length > MOST_ON_A_STEP && (
              <small>and {sharers.length - MOST_ON_A_STEP} more</small>
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}

export function resultInFigures({ score, points }: Pick<TeamPlaceDto, 'score' | 'points'>): string {
  return points === null ? `${score}` : count(points, 'pt');
}

/** A night's own standings name no stage. */
type NightPlace<Dto> = Omit<Dto, 'stageName'> & { stageName?: string | null };

/** A team event is won by a team. */
export function NightPodium(props: {
  players: NightPlace<PlayerPlaceDto>[];
  teams: NightPlace<TeamPlaceDto>[];
}): ReactElement {
  const rows = props.teams.length > 0 ? props.teams : props.players;
  const places = rows.map((place) => ({
    rank: place.rank,
    who: 'playerId' in place ? <PlayerLink {...place} /> : <bdi>{place.team}</bdi>,
    figure: resultInFigures(place),
    note: [
      place.stageName !== rows[0]!.stageName && place.stageName,
      place.byThrowOff && 'by throw-off',
    ]
      .filter(Boolean)
      .join(', '),
  }));
  return <Podium label="The podium" places={places} />;
}
