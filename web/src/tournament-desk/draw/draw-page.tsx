import { useState, type ReactElement } from 'react';
import { download } from '../../api/client';
import { useList, useRead } from '../../api/reading';
import { useClub } from '../../club/club-frame';
import { OutdatedCodes } from '../../phones/outdated-codes';
import { canDraw, currentGame } from '../../tournament/games-under-way';
import { gameOptions } from '../../tournament/pads-page';
import type { TournamentProps } from '../../tournament/tournament-props';
import { Select } from '../../ui/forms/fields';
import { Action } from '../../ui/forms/form';
import { Section } from '../../ui/frame';
import { choosePaper, chosenPaper } from '../../ui/sharing/downloads';
import { LocalOnlyWarning } from '../../ui/sharing/shared-link';
import { Loaded } from '../../ui/states';
import { listOf, namesOf, numbered } from '../../ui/words';
import { CallGame } from '../call-game';
import { NextStage } from '../cuts/next-stage';
import { NotCome } from '../door/not-come';
import { EarlyPads } from '../early-pads';
import { Drawing } from './drawing';
import { SeatMover } from './seat-mover';
import { unseatedIn, type Room } from './unseated';

export function DrawPage({ tournament }: TournamentProps): ReactElement {
  const key = { tournamentId: tournament.id };
  const drawReading = useRead('/tournaments/{tournamentId}/draw', key);
  const progressReading = useRead('/tournaments/{tournamentId}/progress', key);
  const { data: entries = [] } = useList('/tournaments/{tournamentId}/entries', key);
  const { mayRun } = useClub();
  const isOpen = tournament.state === 'open';
  return (
    <Loaded from={drawReading}>
      {(draw) => (
        <Loaded from={progressReading}>
          {(progress) => {
            const game = currentGame(progress)?.game ?? tournament.games;
            // Move seats follows the room to its next game, and to one that is newly drawn.
            const called = progress.games.find(({ isCalled }) => isCalled)?.game;
            const room = { draw, progress, entries };
            return (
              <>
                <NextStage tournament={tournament} progress={progress} />
                {isOpen && (
                  <NoSeats room={room} fromGame={game} mayDraw={canDraw(tournament, progress)} />
                )}
                {isOpen && <EarlyPads progress={progress} />}
                {isOpen && game === 1 && canDraw(tournament, progress) && (
                  <NotCome tournament={tournament} />
                )}
                <Drawing tournament={tournament} draw={draw} progress={progress} />
                <CallGame tournament={tournament} progress={progress} />
                {mayRun && <Printing tournament={tournament} isDrawn={draw.games.length > 0} />}
                {isOpen && (
                  <SeatMover
                    key={`${game} ${called}`}
                    tournament={tournament}
                    room={room}
                    firstShown={game}
                  />
                )}
              </>
            );
          }}
        </Loaded>
      )}
    </Loaded>
  );
}

interface NoSeatsProps {
  room: Room;
  fromGame: number;
  mayDraw: boolean;
}

function NoSeats({ room, fromGame, mayDraw }: NoSeatsProps): ReactElement | null {
  const { draw } = room;
  const nameOf = namesOf(draw.players);
  const gamesByNames = new Map<string, number[]>();
  for (const { game } of draw.games.filter((each) => each.game >= fromGame)) {
    const names = listOf(unseatedIn(room, game).map(nameOf));
    if (names) gamesByNames.set(names, [...(gamesByNames.get(names) ?? []), game]);
  }
  if (gamesByNames.size === 0) return null;
  return (
    <p className="notice" role="status">
      {[...gamesByNames].map(
        ([names, games]) => `No seat in ${numbered('game', games)}: ${names}. `,
      )}
      {mayDraw ? 'Draw again, or seat' : 'Seat'} them under Move seats.
    </p>
  );
}

function Printing({ tournament, isDrawn }: TournamentProps & { isDrawn: boolean }): ReactElement {
  const tournamentId = tournament.id;
  const [game, setGame] = useState<number | undefined>();
  return (
    <Section title="Print">
      <LocalOnlyWarning />
      <OutdatedCodes tournamentId={tournamentId} />
      <div className="inline">
        <Select
          label="Paper"
          defaultValue={chosenPaper()}
          options={[
            ['a4', 'A4'],
            ['letter', 'Letter'],
          ]}
          onChange={({ currentTarget }) => choosePaper(currentTarget.value)}
        />
        <Select
          label="Pads for"
          options={[['', 'Every game'], ...gameOptions(tournament)]}
          onChange={({ currentTarget }) => setGame(Number(currentTarget.value) || undefined)}
        />
        <Action
          onClick={() =>
            download('post', '/tournaments/{tournamentId}/pads.pdf', {
              tournamentId,
              game,
              paper: chosenPaper(),
            })
          }
        >
          Score pads, with QR codes
        </Action>
        {isDrawn && (
          <Action
            onClick={() =>
              download('get', '/tournaments/{tournamentId}/seating.pdf', {
                tournamentId,
                paper: chosenPaper(),
              })
            }
          >
            Seating plan
          </Action>
        )}
      </div>
    </Section>
  );
}
