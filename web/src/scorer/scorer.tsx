import { useState, type ReactElement } from 'react';
import { proposeOrder } from '../../../src/domain/rules/order-of-play';
import { namesOf } from '../ui/words';
import { Empty } from '../ui/states';
import { Conflicts } from './conflicts';
import { Game } from './game';
import { SendingStatus } from './sending-status';
import { show, versionOf, type TableState } from './table-state';
import type { TableStore, TableView } from './table-store';
import { useSingleTaps } from './use-single-taps';

interface ScorerProps {
  store: TableStore;
  view: TableView;
  known: NonNullable<TableState['known']>;
}

export function Scorer({ store, view, known }: ScorerProps): ReactElement {
  const { tournament, night } = known;
  const { rules } = tournament;
  const games = night.games.map((each) => each.game);
  // Until the scorer touches it, the page follows the table. From then on it stays put.
  const [chosen, choose] = useState<number | null>(null);
  const game = chosen ?? currentGame(view, known);
  const dropDoubleTaps = useSingleTaps();
  const nameOf = namesOf(night.players);

  const before = versionOf(view, game - 1);
  const lastCards = before && show(rules, before).isFinished ? show(rules, before).cards : [];
  const seats = night.games.find((each) => each.game === game);
  const seated = seats?.playerIds.length
    ? seats.playerIds
    : lastCards.map(({ playerId }) => playerId);

  return (
    <div className="scorer">
      <header className="masthead">
        <div className="masthead-line">
          <h1>Table {night.table}</h1>
          <select
            aria-label="Game"
            value={game}
            onChange={(event) => choose(Number(event.target.value))}
          >
            {games.map((each) => (
              <option key={each} value={each}>
                Game {each} of {tournament.games}
              </option>
            ))}
          </select>
          <SendingStatus view={view} nameOf={nameOf} />
        </div>
      </header>
      <main
        onClickCapture={(event) => {
          choose(game);
          dropDoubleTaps(event);
        }}
      >
        {view.trouble?.status === 401 && (
          <p className="notice trouble" role="alert">
            This link has ended. Ask the secretary for a new one. Open it on this phone, and nothing
            is lost.
          </p>
        )}
        <Conflicts store={store} view={view} rules={rules} nameOf={nameOf} />
        {seats || view.own[game] ? (
          <Game
            key={game}
            tournament={tournament}
            version={versionOf(view, game)}
            awaitsConfirmation={known.pads.some(
              (pad) => pad.game === game && pad.awaitsConfirmation,
            )}
            seated={proposeOrder(rules, seated, [lastCards])}
            entrants={seats?.drawn ? null : night.players}
            nameOf={nameOf}
            nextGame={games.find((each) => each > game)}
            onGame={choose}
            isLatest={!games.some((each) => each > game && versionOf(view, each))}
            record={(deed) => store.record(game, deed)}
          />
        ) : (
          <Empty>Nobody is seated at this table. Ask the secretary.</Empty>
        )}
      </main>
    </div>
  );
}

/** The latest game that has a pad, here or on the server; or, if that is finished, the next. */
function currentGame(view: TableView, { tournament, night }: ScorerProps['known']): number {
  const games = night.games.map(({ game }) => game);
  const latest = games.findLast((game) => versionOf(view, game));
  if (latest === undefined) return games[0] ?? 1;
  const { isFinished } = show(tournament.rules, versionOf(view, latest)!);
  return (
    (isFinished && tournament.state === 'open' && games.find((game) => game > latest)) || latest
  );
}
