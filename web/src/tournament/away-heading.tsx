import type { ReactElement } from 'react';
import { isWin, placingInWords } from '../../../src/domain/ranking/away';
import type { StandingsDto } from '../api/schema';
import type { TournamentProps } from './tournament-props';
import './away-heading.css';

interface AwayHeadingProps extends Pick<TournamentProps, 'tournament'> {
  results: StandingsDto;
}

/** Stands in place of the podium, and takes the medals off the tables that follow it. */
export function AwayHeading({ tournament: { trophy }, results }: AwayHeadingProps): ReactElement {
  const { host, placings, words } = results.awayResult!;
  return (
    <>
      <div className="stage felt away-heading">
        <span className="eyebrow">
          {trophy && `${trophy} · `}Away at {host}
        </span>
        {placings.length === 0 && <p>{words}</p>}
        {placings.map((placing, index) => (
          <p key={index} className={isWin(placing) ? 'won' : undefined}>
            {placingInWords(placing)}
          </p>
        ))}
      </div>
      {results.standings.length > 0 && (
        <>
          <h2>Our players</h2>
          <p className="muted">These ranks are among our own players only.</p>
        </>
      )}
    </>
  );
}
