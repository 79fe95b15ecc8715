import { useState, type ReactElement } from 'react';
import type { TournamentDto } from '../api/schema';
import { PadGrid } from '../pads/pad-grid';
import { Opener, Question } from '../ui/dialog';
import { Empty } from '../ui/states';
import type { NameOf } from '../ui/words';
import { countUnsent, describeAction } from './describe';
import { newId } from './new-id';
import { hasFigures, show } from './queue/pad-version';
import { combined, serverVersion, type Pending, type TableState } from './queue/table-state';
import type { Dispatch } from './use-table';

/** Refusals that the phone's version would meet again, however it was sent. */
const FOR_THE_SECRETARY = ['closed', 'forbidden', 'invalid', 'other-players', 'on-another-pad'];

interface ConflictsProps {
  state: TableState;
  dispatch: Dispatch;
  tournament: TournamentDto;
  nameOf: NameOf;
  shownGame: number;
  /** Whether this phone may replace a finished pad of a game. */
  mayCorrect: (game: number) => boolean;
}

/** Nothing is given up until the scorer has seen both versions and chosen, and then it can be brought back. */
export function Conflicts(props: ConflictsProps): ReactElement {
  const { state, dispatch, shownGame } = props;
  return (
    <>
      {state.pending
        .filter(({ refusal }) => refusal)
        .map((pending) => (
          <div key={pending.game} className="notice trouble" role="alert">
            <p>The server did not take game {pending.game} from this phone.</p>
            <Opener label="Compare" title={`Compare game ${pending.game}`} wide>
              {() => <Comparison {...props} pending={pending} />}
            </Opener>
          </div>
        ))}
      {state.setAside
        .filter(({ game }) => game === shownGame)
        .map(({ unsent }) => (
          <p key={unsent[0]!.id} className="muted set-aside">
            This phone&apos;s version, with {countUnsent(unsent)}, was set aside.{' '}
            <button
              className="quiet"
              onClick={() => dispatch({ type: 'brought-back', id: unsent[0]!.id })}
            >
              Bring it back
            </button>
          </p>
        ))}
    </>
  );
}

function Comparison(props: ConflictsProps & { pending: Pending }): ReactElement {
  const { state, dispatch, tournament, nameOf, mayCorrect, pending } = props;
  const { rules } = tournament;
  const { game, own, unsent } = pending;
  const [isAsking, setAsking] = useState(false);
  const version = serverVersion(state, game);
  const theirs = version && show(rules, version);
  const isForSecretary =
    FOR_THE_SECRETARY.includes(pending.refusal!.code) ||
    tournament.state === 'closed' ||
    game > tournament.games ||
    (Boolean(theirs?.isFinished) && !mayCorrect(game));
  const both = !isForSecretary && combined(state, game);
  const keepTheirs = (): void => dispatch({ type: 'kept-theirs', game });

  function keepOwn(): void {
    const reason = `The phone's version was kept, at ${new Date().toLocaleTimeString('en-GB')}.`;
    dispatch({ type: 'kept-own', game, id: newId(), reason });
  }

  return (
    <>
      <p>{explain(pending, Boolean(theirs), nameOf)}</p>
      <h3>On this phone</h3>
      {own ? (
        <PadGrid label="On this phone" rules={rules} nameOf={nameOf} {...show(rules, own)} />
      ) : (
        <Empty>The game was taken back.</Empty>
      )}
      <h3>On the server</h3>
      {theirs ? (
        <PadGrid label="On the server" rules={rules} nameOf={nameOf} {...theirs} />
      ) : (
        <Empty>It has no pad here.</Empty>
      )}
      {isForSecretary && <p>Show this to the secretary, who can mend it or copy it in.</p>}
      <div className="stack">
        {both && (
          <button onClick={() => dispatch({ type: 'combined', game })}>
            Keep the server&apos;s, and add {countUnsent(both.unsent)} that it lacks
          </button>
        )}
        {!isForSecretary && own && <button onClick={keepOwn}>Keep this phone&apos;s</button>}
        {isForSecretary && (
          <button onClick={() => dispatch({ type: 'retried' })}>Try sending again</button>
        )}
        <button className="danger" onClick={hasFigures(own) ? () => setAsking(true) : keepTheirs}>
          Keep the server&apos;s
        </button>
      </div>
      {isAsking && (
        <Question
          title={`Set aside ${countUnsent(unsent)}?`}
          yes="Set aside"
          onYes={keepTheirs}
          onNo={() => setAsking(false)}
        >
          <p>
            {theirs
              ? "The server's pad stays as it is."
              : `The server will have no pad for game ${game}.`}{' '}
            This phone&apos;s version can be brought back from the top of the game&apos;s page.
          </p>
        </Question>
      )}
    </>
  );
}

function explain({ refusal, unsent }: Pending, hasPad: boolean, nameOf: NameOf): string {
  const { code, detail } = refusal!;
  if (!['stale', 'not-found', 'pad-departed'].includes(code)) return detail;
  if (!hasPad) return 'The pad was voided or moved, or its game was cut.';
  return `Somebody else changed the pad before this was sent: ${describeAction(unsent[0]!.action, nameOf)}.`;
}
