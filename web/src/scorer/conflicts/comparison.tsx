import { useState, type ReactElement } from 'react';
import type { TournamentDto } from '../../api/schema';
import { PadGrid } from '../../pads/pad-grid';
import { Question } from '../../ui/dialog';
import { Empty } from '../../ui/states';
import { listOf, type NameOf } from '../../ui/words';
import { isStepAction } from '../queue/actions';
import { countUnsent, describeStep } from '../queue/describe';
import { newId } from '../queue/new-id';
import { hasFigures, isCutShort, show } from '../queue/pad-version';
import {
  combined,
  isAboutPlayers,
  seatedIn,
  serverVersion,
  type Pending,
  type TableState,
} from '../queue/table-state';
import type { Dispatch } from '../sync/use-table';
import { changedScores, explainRefusal } from './refusal-words';

export interface ComparisonProps {
  state: TableState;
  dispatch: Dispatch;
  tournament: TournamentDto;
  nameOf: NameOf;
  pending: Pending;
  /** Whether this phone may replace a finished pad of a game. */
  mayCorrect: (game: number) => boolean;
}

/** Both versions of a game that the server refused, and what can be done about it. */
export function Comparison(props: ComparisonProps): ReactElement {
  const { state, dispatch, tournament, nameOf, pending } = props;
  const { rules } = tournament;
  const { game, own, unsent } = pending;
  const [asking, ask] = useState<'own' | 'theirs' | null>(null);
  const version = serverVersion(state, game);
  const theirs = version && show(rules, version);
  const isForSecretary = needsSecretary(props, Boolean(theirs?.isFinished));
  const wouldUnfinish = theirs?.isFinished && own && !show(rules, own).isFinished;
  const changes = changedScores(rules, version, own, nameOf);
  const both = !isForSecretary && combined(state, game);
  const keepTheirs = (): void => dispatch({ type: 'kept-theirs', game });

  function keepOwn(): void {
    const reason = `The phone's version was kept, at ${new Date().toLocaleTimeString('en-GB')}.`;
    dispatch({ type: 'kept-own', game, id: newId(), reason });
  }

  return (
    <>
      <p>{explainRefusal(pending.refusal!, version)}</p>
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
            'If a name is wrong, close this and change the line-up, or correct the pad. '}
          Show this to the secretary, who can mend it or copy it in.
        </p>
      )}
      <div className="stack">
        {both && (
          <button onClick={() => dispatch({ type: 'combined', game })}>
            {both.own?.play
              ? `Keep the server's, and add ${countUnsent(both.unsent)} that it lacks`
              : 'Keep both corrections'}
          </button>
        )}
        {!isForSecretary && own && (
          <button onClick={hasFigures(version) ? () => ask('own') : keepOwn}>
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
          title="Replace the server's pad?"
          yes="Replace it"
          onYes={keepOwn}
          onNo={() => ask(null)}
        >
          {changes.length > 0 && <p>This changes {listOf(changes)}.</p>}
          {wouldUnfinish && (
            <p>
              This phone&apos;s game is not finished, so game {game} stops counting until it is.
            </p>
          )}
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
function needsSecretary(props: ComparisonProps, isOverFinished: boolean): boolean {
  const { state, tournament, mayCorrect, pending } = props;
  const { game, own, refusal, unsent } = pending;
  const isShut =
    ['closed', 'cancelled', 'forbidden'].includes(refusal!.code) || tournament.state === 'closed';
  if (isShut || game > tournament.games || (isOverFinished && !mayCorrect(game))) return true;
  if (!isAboutPlayers(refusal) || !own) return false;

  // A step can be left out or taken back, and somebody newly seated can be marked absent.
  const onPad = show(tournament.rules, own).cards.map(({ playerId }) => playerId);
  const lacksSeated = seatedIn(state, game).some((playerId) => !onPad.includes(playerId));
  return !lacksSeated && !(isStepAction(unsent[0]!.action) && unsent.length > 1);
}
