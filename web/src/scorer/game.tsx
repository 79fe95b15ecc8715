import { useState, type ReactElement } from 'react';
import { sameCards, type PlayerCard } from '../../../src/domain/rules/card';
import type { RuleSet } from '../../../src/domain/rules/rule-set';
import { scorePad } from '../../../src/domain/rules/score-pad';
import type { NamedPlayerDto, TournamentDto } from '../api/schema';
import { Breakdown } from '../pads/breakdown';
import { PadGrid } from '../pads/pad-grid';
import { PaperPad } from '../pads/paper-pad';
import { Empty } from '../ui/states';
import { listOf, type NameOf } from '../ui/words';
import { LineUp } from './line-up';
import { show, type Deed, type Version } from './table-state';
import { Turns, UndoButton } from './turns';

interface GameProps {
  tournament: TournamentDto;
  version: Version | null;
  awaitsConfirmation: boolean;
  /** In the proposed order of play. */
  seated: string[];
  /** To choose from, where the game is not drawn. */
  entrants: NamedPlayerDto[] | null;
  nameOf: NameOf;
  nextGame?: number;
  /** A table's link can correct only its latest pad. */
  isLatest: boolean;
  onGame: (game: number) => void;
  record: (deed: Deed) => void;
}

interface Copying {
  playerIds: string[];
  cards: PlayerCard[];
  /** The pad as it was when the copying began. */
  over: Version | null;
}

export function Game(props: GameProps): ReactElement {
  const { tournament, version, nameOf, nextGame, onGame, record } = props;
  const { rules } = tournament;
  const [copying, setCopying] = useState<Copying | null>(null);
  const [isReordering, setReordering] = useState(false);
  const shown = version && show(rules, version);
  const onPad = shown?.cards.map(({ playerId }) => playerId) ?? [];
  const isOpen = tournament.state === 'open';
  const copy = (playerIds = onPad, cards = shown?.cards ?? []): void =>
    setCopying({ playerIds, cards, over: version });

  if (copying) {
    return (
      <div className="scorer-sheet">
        <PaperPad
          rules={rules}
          playerIds={copying.playerIds}
          nameOf={nameOf}
          cards={copying.cards}
          submit="Send the pad"
          onSubmit={(cards) => {
            record({ kind: 'whole', cards, isBlind: !isSame(rules, copying.over, version) });
            setCopying(null);
          }}
        />
        <button onClick={() => setCopying(null)}>Back</button>
      </div>
    );
  }
  if (!shown || (isReordering && version.play?.steps.length === 0)) {
    if (!isOpen) return <Empty>{tournament.name} is closed.</Empty>;
    const seated = shown ? onPad : props.seated;
    return (
      <LineUp
        key={seated.join()}
        {...props}
        seated={seated}
        onCopy={copy}
        onStart={(deed) => {
          setReordering(false);
          record(deed);
        }}
      />
    );
  }
  if (!isOpen && !shown.isFinished) {
    return (
      <>
        <p className="notice">
          {tournament.name} was closed before this game ended, so the game does not count.
        </p>
        <PadGrid label="The pad" rules={rules} nameOf={nameOf} {...shown} />
      </>
    );
  }
  if (version.play && shown.live && !shown.isFinished) {
    const others = { onCopy: () => copy(), onReorder: () => setReordering(true) };
    return (
      <Turns
        rules={rules}
        play={version.play}
        live={shown.live}
        cards={shown.cards}
        nameOf={nameOf}
        record={record}
        {...others}
      />
    );
  }

  const figures = scorePad(rules, shown.cards);
  const winners = onPad.filter((_, seat) => figures[seat]!.rank === 1).map(nameOf);
  return (
    <>
      <div className="scorer-sheet">
        <PadGrid label="The pad" rules={rules} cards={shown.cards} isFinished nameOf={nameOf} />
        <Breakdown rules={rules} cards={shown.cards} nameOf={nameOf} />
      </div>
      <div className="thumb">
        <h2>
          {winners.length > 0
            ? `${listOf(winners)} ${winners.length > 1 ? 'share' : 'wins'} the game`
            : 'Nobody finished'}
        </h2>
        {props.awaitsConfirmation && (
          <p className="muted">The pad counts once the secretary has confirmed it.</p>
        )}
        {isOpen && props.isLatest && (
          <div className="pair">
            {version.play && <UndoButton play={version.play} nameOf={nameOf} record={record} />}
            <button onClick={() => copy()}>Correct the pad</button>
          </div>
        )}
        {nextGame && (
          <button className="primary" onClick={() => onGame(nextGame)}>
            On to game {nextGame}
          </button>
        )}
      </div>
    </>
  );
}

function isSame(rules: RuleSet, one: Version | null, other: Version | null): boolean {
  if (!one || !other) return one === other;
  return sameCards(show(rules, one).cards, show(rules, other).cards);
}
