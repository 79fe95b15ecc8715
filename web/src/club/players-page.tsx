import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useList } from '../api/reading';
import { Heading } from '../ui/frame';
import { Empty, Loaded } from '../ui/states';
import { PlayerLink, useClub, useOwnPlayerId } from './club-frame';
import { useNameSearch } from './name-search';

export function PlayersPage(): ReactElement {
  const { slug, base } = useClub();
  const ownId = useOwnPlayerId();
  const { box, fits } = useNameSearch();
  return (
    <>
      <Heading title="Players">
        {ownId && (
          <Link className="button" href={`${base}/players/${ownId}`}>
            My results
          </Link>
        )}
      </Heading>
      {box}
      <Loaded
        from={useList('/clubs/{slug}/players', { slug })}
        empty="The club has no players yet."
      >
        {(players) =>
          players.some(fits) ? (
            <ul className="plain card columns">
              {players.filter(fits).map(({ id, name, guest }) => (
                <li key={id}>
                  <PlayerLink playerId={id} name={name} />{' '}
                  {guest && <span className="badge">guest</span>}
                </li>
              ))}
            </ul>
          ) : (
            <Empty>No name fits that.</Empty>
          )
        }
      </Loaded>
    </>
  );
}
