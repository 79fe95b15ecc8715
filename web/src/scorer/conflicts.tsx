import type { ReactElement, ReactNode } from 'react';
import type { RuleSet } from '../../../src/domain/rules/rule-set';
import { PadGrid } from '../pads/pad-grid';
import { Opener } from '../ui/dialog';
import { Empty } from '../ui/states';
import type { NameOf } from '../ui/words';
import { serverVersion, show } from './table-state';
import type { TableStore, TableView } from './table-store';

/** Refusals that a whole pad from this phone would meet again. */
const FOR_THE_SECRETARY = ['closed', 'forbidden', 'invalid', 'other-players', 'on-another-pad'];

interface ConflictsProps {
  store: TableStore;
  view: TableView;
  rules: RuleSet;
  nameOf: NameOf;
}

/** Nothing is thrown away until the scorer has seen both versions and chosen one. */
export function Conflicts(props: ConflictsProps): ReactNode {
  return Object.keys(props.view.conflicts).map((game) => (
    <div key={game} className="notice trouble" role="alert">
      <p>The server did not take game {game} from this phone.</p>
      <Opener label="Compare" title={`Compare game ${game}`} wide>
        {() => <Comparison {...props} game={Number(game)} />}
      </Opener>
    </div>
  ));
}

function Comparison({
  store,
  view,
  rules,
  nameOf,
  game,
}: ConflictsProps & { game: number }): ReactElement {
  const own = show(rules, view.own[game]!);
  const version = serverVersion(view, game);
  const theirs = version && show(rules, version);

  const { code, detail } = view.conflicts[game]!;
  const canOverrule = !FOR_THE_SECRETARY.includes(code);

  function keepOwn(): void {
    store.dropUnsent(game);
    store.record(game, { kind: 'whole', cards: own.cards, overrules: true });
  }
  return (
    <>
      <p className="muted">
        {code === 'not-found' && !theirs
          ? 'The pad was voided or moved, or its game was cut.'
          : detail}
      </p>
      <h3>On this phone</h3>
      <PadGrid label="On this phone" rules={rules} nameOf={nameOf} {...own} />
      <h3>On the server</h3>
      {theirs ? (
        <PadGrid label="On the server" rules={rules} nameOf={nameOf} {...theirs} />
      ) : (
        <Empty>It has no pad here.</Empty>
      )}
      {!canOverrule && (
        <p>Show this to the secretary, who can mend it or copy it in. Then try sending again.</p>
      )}
      {canOverrule && !own.isFinished && (
        <p>
          If this phone is right, close this and play the game out. You can then keep its version.
        </p>
      )}
      <div className="stack">
        {canOverrule && own.isFinished && <button onClick={keepOwn}>Keep this phone&apos;s</button>}
        <button onClick={() => store.tryAgain(game)}>Try sending again</button>
        <button className="danger" onClick={() => store.dropUnsent(game)}>
          Keep the server&apos;s
        </button>
      </div>
    </>
  );
}
