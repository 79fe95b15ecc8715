import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { api } from '../../api/client';
import type { ExpectedNightDto, PlayerDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { PlayerLink } from '../../club/results/player-link';
import { Opener } from '../../ui/dialog';
import { Action } from '../../ui/forms/form';
import { Table } from '../../ui/table';
import { dayInWords, monthInWords } from '../../ui/words';
import { CategoryBadges } from '../categories/roster-categories';
import { InvitePlayer } from '../invite';
import { DeletePlayer, PlayerEditor } from './player-editor';
import { useAttendance } from './use-attendance';

interface RosterTableProps {
  rows: PlayerDto[];
  /** The whole roster, to merge into. */
  players: PlayerDto[];
}

export function RosterTable({ rows, players }: RosterTableProps): ReactElement {
  const { attendanceOf } = useAttendance();
  return (
    <Table
      label="Roster"
      rows={rows}
      keyOf={({ id }) => id}
      columns={[
        {
          heading: 'Player',
          kind: 'name',
          cell: (player) => (
            <>
              <PlayerLink playerId={player.id} name={player.name} />{' '}
              {player.guest && <span className="badge">guest</span>}{' '}
              {player.left && <span className="badge">left</span>}
              <CategoryBadges player={player} />
              <small>{player.email}</small>
              {player.left && (
                <WhatStays player={player} nights={attendanceOf(player.id).comingNights} />
              )}
            </>
          ),
        },
        { heading: 'No.', cell: ({ memberNo }) => memberNo },
        {
          heading: 'Last played',
          kind: 'minor',
          cell: ({ id }) => {
            const { lastPlayed } = attendanceOf(id);
            return lastPlayed && monthInWords(lastPlayed);
          },
        },
        {
          heading: 'Actions',
          kind: 'actions',
          cell: (player) =>
            player.anonymised ? (
              <DeletePlayer player={player} />
            ) : (
              <>
                <InvitePlayer player={player} />
                <MarkOne player={player} />
                <Opener label="Edit" title={`Edit ${player.name}`} look="quiet">
                  {(close) => <PlayerEditor player={player} players={players} close={close} />}
                </Opener>
              </>
            ),
        },
      ]}
    />
  );
}

function MarkOne({ player: { id, name, left } }: { player: PlayerDto }): ReactElement {
  const { slug } = useClub();
  const label = left ? 'Bring back' : 'Mark as left';
  return (
    <Action
      look="quiet"
      label={`${label}: ${name}`}
      onClick={() => api.patch('/clubs/{slug}/players', { slug }, { playerIds: [id], left: !left })}
    >
      {label}
    </Action>
  );
}

/** What marking leaves alone, with the way to where it is ended. */
function WhatStays(props: { player: PlayerDto; nights: ExpectedNightDto[] }): ReactElement {
  const { base } = useClub();
  return (
    <>
      {props.nights.map(({ id, name, date }) => (
        <small key={id}>
          Still expected at{' '}
          <Link href={`/tournaments/${id}/sign-ups`}>
            {name}, {dayInWords(date, 'short')}
          </Link>
        </small>
      ))}
      {props.player.accountId && (
        <small>
          Can still sign in, until removed under <Link href={`${base}/desk/people`}>Access</Link>
        </small>
      )}
    </>
  );
}
