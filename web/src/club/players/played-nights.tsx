import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { adjustmentInWords } from '../../../../src/domain/ranking/adjustments';
import type { PlayedNightDto } from '../../api/schema';
import { Section } from '../../ui/frame';
import { Table } from '../../ui/table';
import { useFirstFew } from '../../ui/use-first-few';
import { dayInWords, ordinal } from '../../ui/words';
import { Rank, TrophyName } from '../results/marks';
import { resultInFigures } from '../results/podium';

export function PlayedNights({ nights }: { nights: PlayedNightDto[] }): ReactElement {
  const { shown, more } = useFirstFew(nights, 10);
  return (
    <Section title="Night by night">
      <Table
        label="Night by night"
        rows={shown}
        keyOf={({ tournamentId }) => tournamentId}
        columns={[
          { heading: 'Place', kind: 'rank', cell: (night) => <Place {...night} /> },
          { heading: 'Night', kind: 'name', cell: (night) => <Night {...night} /> },
          { heading: 'Total', kind: 'main-figure', cell: (night) => <Total {...night} /> },
        ]}
      />
      {more}
    </Section>
  );
}

function Place({ rank, turnout, away }: PlayedNightDto): ReactElement {
  const { place, of } = away
    ? (away.own ?? { place: null, of: null })
    : { place: rank, of: turnout };
  return (
    <>
      <Rank rank={place} /> {of && <small>of {of}</small>}
    </>
  );
}

function Total(night: PlayedNightDto): ReactElement {
  return (
    <>
      {resultInFigures(night)}
      {night.countsFrom > 1 && (
        <small className="counts-from"> from game&nbsp;{night.countsFrom}</small>
      )}
    </>
  );
}

function Night(night: PlayedNightDto): ReactElement {
  const {
    tournamentId,
    tournament,
    date,
    state,
    trophy,
    team,
    teamRank,
    stageName,
    adjustment,
    away,
  } = night;
  return (
    <div className="played-night">
      <div>
        <Link href={`/tournaments/${tournamentId}`}>{tournament}</Link>{' '}
        <TrophyName trophy={trophy} />{' '}
        {state === 'open' && <span className="badge">not final</span>}
        <small>
          {dayInWords(date)}
          {stageName && ` · ${stageName}`}
          {adjustment !== 0 && ` · with a ${adjustmentInWords(adjustment)}`}
          {away && ` · away at ${away.host}`}
          {away?.shared &&
            ` · ${ordinal(away.shared.place)} with ${away.shared.team ?? 'the club'}`}
          {team && teamRank && ` · ${ordinal(teamRank)} with ${team}`}
        </small>
      </div>
      <Cards {...night} />
    </div>
  );
}

/** Each game's figure. One that was played on a pad leads to it. */
function Cards({ tournamentId, cards, measure }: PlayedNightDto): ReactElement {
  return (
    <div className="card-figures">
      {cards.map(({ game, games, padId, [measure]: figure }) =>
        padId ? (
          <Link
            key={game}
            href={`/tournaments/${tournamentId}/pads?game=${game}&pad=${padId}`}
            aria-label={`${figure}, the card of game ${game}`}
          >
            {figure}{' '}
          </Link>
        ) : (
          <span key={game}>{games > 1 ? `${figure} in ${games} games` : figure} </span>
        ),
      )}
    </div>
  );
}
