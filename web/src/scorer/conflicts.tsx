import { useState, type ReactElement } from 'react';
import type { TournamentDto } from '../api/schema';
import { PadGrid } from '../pads/pad-grid';
import { Opener, Question } from '../ui/dialog';
import { Empty } from '../ui/states';
import type { NameOf } from '../ui/words';
import { countUnsent, describeAction, describeStep } from './describe';
import { newId } from './new-id';
import { isStepAction } from './queue/actions';
import { hasFigures, isCutShort, show } from './queue/pad-version';
import {
  combined,
  isAboutPlayers,
  seatedIn,
  serverVersion,
  type Pending,
  type TableState,
} from './queue/table-state';
import type { Dispatch } from './use-table';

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
  const isInPicker = (game: number): boolean =>
    state.known!.night.games.some((each) => each.game === game);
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
        .filter(({ game }) => game === shownGame || !isInPicker(game))
        .map(({ game, unsent }) => (
          <p key={unsent[0]!.id} className="muted set-aside">
            This phone&apos;s version of game {game}, with {countUnsent(unsent)}, was set aside.{' '}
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
  const { state, dispatch, tournament, nameOf, pending } = props;
  const { rules } = tournament;
  const { game, own, unsent } = pending;
  const [asking, ask] = useState<'own' | 'theirs' | null>(null);
  const version = serverVersion(state, game);
  const theirs = version && show(rules, version);
  const isForSecretary = needsSecretary(props, Boolean(theirs?.isFinished));
  const wouldUnfinish = theirs?.isFinished && own && !show(rules, own).isFinished;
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
      {isCutShort(rules, own) && (
        <p>
          The rules were changed, and no longer allow these:{' '}
          {own!
            .play!.steps.slice(show(rules, own!).play!.steps.length)
            .map((step) => describeStep(step, nameOf))
            .join('; ')}
          .
        </p>
      )}
      <h3>On the server</h3>
      {theirs ? (
        <PadGrid label="On the server" rules={rules} nameOf={nameOf} {...theirs} />
      ) : (
        <Empty>It has no pad here.</Empty>
      )}
      {isForSecretary && (
        <p>
          {isAboutPlayers(pending.refusal) &&
            !hasFigures(own) &&
            'If the line-up is wrong, change it under More. '}
          Show this to the secretary, who can mend it or copy it in.
        </p>
      )}
      <div className="stack">
        {both && (
          <button onClick={() => dispatch({ type: 'combined', game })}>
            Keep the server&apos;s, and add {countUnsent(both.unsent)} that it lacks
          </button>
        )}
        {!isForSecretary && own && (
          <button onClick={wouldUnfinish ? () => ask('own') : keepOwn}>
            Keep this phone&apos;s
          </button>
        )}
        {isForSecretary && (
          <button onClick={() => dispatch({ type: 'retried' })}>Try sending again</button>
        )}
        <button className="danger" onClick={hasFigures(own) ? () => ask('theirs') : keepTheirs}>
          Keep the server&apos;s
        </button>
      </div>
      {asking === 'own' && (
        <Question
          title="Replace a finished pad?"
          yes="Replace it"
          onYes={keepOwn}
          onNo={() => ask(null)}
        >
          <p>This phone&apos;s game is not finished, so game {game} stops counting until it is.</p>
        </Question>
      )}
      {asking === 'theirs' && (
        <Question
          title={`Set aside ${countUnsent(unsent)}?`}
          yes="Set aside"
          onYes={keepTheirs}
          onNo={() => ask(null)}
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

/** Whether the phone's version would be refused again, however it was sent. */
function needsSecretary(
  props: ConflictsProps & { pending: Pending },
  isOverFinished: boolean,
): boolean {
  const { state, tournament, mayCorrect, pending } = props;
  const { game, own, refusal, unsent } = pending;
  const isShut = ['closed', 'forbidden'].includes(refusal!.code) || tournament.state === 'closed';
  if (isShut || game > tournament.games || (isOverFinished && !mayCorrect(game))) return true;
  if (!isAboutPlayers(refusal) || !own) return false;

  // A step can be left out or taken back, and somebody newly seated can be marked absent.
  const onPad = show(tournament.rules, own).cards.map(({ playerId }) => playerId);
  const lacksSeated = seatedIn(state, game).some((playerId) => !onPad.includes(playerId));
  return !lacksSeated && !(isStepAction(unsent[0]!.action) && unsent.length > 1);
}

function explain({ refusal, unsent }: Pending, hasPad: boolean, nameOf: NameOf): string {
  const { code, detail } = refusal!;
  if (!['stale', 'not-found', 'pad-departed'].includes(code)) return detail;
  if (!hasPad) return 'The pad was voided or moved, or its game was cut.';
  return `Somebody else changed the pad before this was sent: ${describeAction(unsent[0]!.action, nameOf)}.`;
}
