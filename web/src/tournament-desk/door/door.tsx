import { useRef, type ReactElement } from 'react';
import { useList, useRead } from '../../api/reading';
import { useFees } from '../../cash/fees/use-fees';
import { useClub } from '../../club/club-frame';
import { firstNotBegun } from '../../tournament/games-under-way';
import type { TournamentProps } from '../../tournament/tournament-props';
import { Loaded, Loading } from '../../ui/states';
import { DoorList } from './door-list';
import { isOnToday, NotTonight } from './not-tonight';
import type { DoorLists } from './people';

/** The door list, once all that it shows has been read. */
export function Door({ tournament }: TournamentProps): ReactElement {
  const { slug, today, mayRunNight } = useClub();
  const key = { tournamentId: tournament.id };
  const roster = useList('/clubs/{slug}/players', { slug });
  const entries = useList('/tournaments/{tournamentId}/entries', key);
  const signUps = useList('/tournaments/{tournamentId}/sign-ups', key);
  const progress = useRead('/tournaments/{tournamentId}/progress', key);
  const fees = useFees(tournament);
  const isOtherDay = !isOnToday(tournament, today);
  const home = useRead('/clubs/{slug}/home', { slug }, isOtherDay);
  const isUpToDate = useRef(false);
  isUpToDate.current ||= ![roster, entries, signUps].some(({ isFetching }) => isFetching);

  const readings = [roster, entries, signUps, progress];
  const missing = readings.find(({ data }) => data === undefined);
  if (missing) return <Loaded<unknown> from={missing}>{() => <Loading />}</Loaded>;
  if (!fees.reading.isFetched || (isOtherDay && !home.isFetched)) return <Loading />;

  const lists: DoorLists = { roster: roster.data!, entries: entries.data!, signUps: signUps.data! };
  const nextGame = firstNotBegun(progress.data!);
  const fromGame = Math.min(tournament.games, nextGame);
  return (
    <>
      {fromGame > 1 && (
        <p className="notice">
          Play has begun, so whoever is checked in now joins from game {fromGame}.{' '}
          {mayRunNight
            ? 'Under Draw, draw again or give them a seat, which can be at a table that is still playing.'
            : 'Send them to whoever runs the night, for a seat.'}
        </p>
      )}
      <DoorList
        {...{ tournament, nextGame, fees, ...lists }}
        isUpToDate={isUpToDate.current}
        warning={<NotTonight tournament={tournament} tonight={home.data?.today ?? []} />}
      />
    </>
  );
}
