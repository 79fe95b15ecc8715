import { compact, sortBy, uniq } from 'es-toolkit';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { download } from '../../api/client';
import { useList, useRead } from '../../api/reading';
import type { PastWinnerDto, PlayerDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { PlayerLink } from '../../club/results/player-link';
import { THE_SHIELD } from '../../club/results/shield-words';
import { useNameSearch } from '../../club/name-search';
import { Downloads } from '../../ui/sharing/downloads';
import { Loaded } from '../../ui/states';
import { Table } from '../../ui/table';
import { AddWinnerForm } from './add-winner-form';
import { EditWinner, LinkWinner } from './winner-editor';
import { NAME_LIST, TROPHY_LIST, trophyOf, yearOf } from './winner-fields';

export function PastWinnersPage(): ReactElement {
  const { slug, base } = useClub();
  const winners = useList('/clubs/{slug}/past-winners', { slug });
  const players = useList('/clubs/{slug}/players', { slug });
  const boards = useRead('/clubs/{slug}/honours', { slug }).data?.boards ?? [];
  const unlinked = (winners.data ?? []).filter(({ playerId }) => !playerId);
  return (
    <>
      <p>
        Winners from before your results begin go on the{' '}
        <Link href={`${base}/honours`}>honours board</Link> with no scores. Type them here, or{' '}
        <Link href={`${base}/desk/files`}>import a spreadsheet</Link> of Year, Trophy and Winner. A
        name that is on the roster is linked to that player.
      </p>
      <AddWinnerForm />
      <Suggestions
        id={TROPHY_LIST}
        texts={[THE_SHIELD, ...compact(boards.map(({ trophy }) => trophy))]}
      />
      <Suggestions
        id={NAME_LIST}
        texts={[...(players.data ?? []), ...unlinked].map(({ name }) => name)}
      />
      <Loaded from={winners} empty="No past winners yet.">
        {(all) => (
          <Loaded from={players}>{(roster) => <Winners all={all} players={roster} />}</Loaded>
        )}
      </Loaded>
    </>
  );
}

function Suggestions({ id, texts }: { id: string; texts: string[] }): ReactElement {
  return (
    <datalist id={id}>
      {uniq(texts).map((text) => (
        <option key={text} value={text} />
      ))}
    </datalist>
  );
}

function Winners({ all, players }: { all: PastWinnerDto[]; players: PlayerDto[] }): ReactElement {
  const { slug } = useClub();
  const { box, fits } = useNameSearch('Find a name, a trophy or a year');
  const found = all.filter((winner) =>
    fits({ name: [yearOf(winner), trophyOf(winner), winner.name, winner.playerName].join(' ') }),
  );
  return (
    <>
      {all.length > 12 && box}
      <Table
        label="Past winners"
        rows={sortBy(found, [({ year }) => -year, trophyOf, 'name'])}
        keyOf={({ id }) => id}
        columns={[
          {
            heading: 'Won',
            cell: (winner) => (
              <>
                {yearOf(winner)} <small>{trophyOf(winner)}</small>
              </>
            ),
          },
          { heading: 'Winner', kind: 'name', cell: (winner) => <WinnerName {...winner} /> },
          {
            heading: 'Actions',
            kind: 'actions',
            cell: (winner) => (
              <>
                {!winner.playerId && <LinkWinner name={winner.name} players={players} />}
                <EditWinner winner={winner} players={players} />
              </>
            ),
          },
        ]}
      />
      <Downloads
        what="the past winners"
        formats={['xlsx', 'csv']}
        fetch={(format) => download('get', `/clubs/{slug}/past-winners.${format}`, { slug })}
      />
    </>
  );
}

function WinnerName({ name, playerId, playerName }: PastWinnerDto): ReactElement {
  if (!playerId || !playerName) return <bdi>{name}</bdi>;
  return (
    <>
      <PlayerLink playerId={playerId} name={playerName} />{' '}
      {name !== playerName && <small>typed as {name}</small>}
    </>
  );
}
