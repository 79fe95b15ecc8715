import { mapKeys } from 'es-toolkit';
import type { ReactElement } from 'react';
import { sameCards, type PlayerCard } from '../../../../src/domain/rules/card';
import { OtherDrafts } from '../../pads/other-drafts';
import { draftAt, figuresFor, withoutPlayers, withTyped } from '../../pads/pad-drafts';
import { PaperPad } from '../../pads/paper-pad';
import { usePadDrafts } from '../../pads/use-pad-drafts';
import { useRetyping, type Retyped } from '../../pads/use-retyping';
import { useBackButton } from '../../ui/use-back-button';
import { ColumnOwners } from './column-owners';
import type { GameProps } from './game-props';
import { keepOrder } from './keep-order';

/** A paper pad, for a game that had no figures. What is typed is kept until it is sent. */
export function CopyNew(props: GameProps & { onDone: () => void }): ReactElement {
  const { tournament, place, seated, entrants, nameOf, record, onDone } = props;
  const [drafts, keep] = usePadDrafts(tournament.id);
  const columns = draftAt(drafts, place)?.playerIds ?? [];
  const playerIds = entrants && columns.length > 0 ? columns : keepOrder(columns, seated);
  useBackButton(onDone);

  function send(cards: PlayerCard[]): void {
    record({ kind: 'whole', cards, over: [] });
    keep(withoutPlayers(drafts, place.game, playerIds));
    onDone();
  }

  return (
    <div className="scorer-sheet">
      <OtherDrafts {...{ drafts, keep, nameOf }} here={{ ...place, playerIds }} isFree />
      <PaperPad
        rules={tournament.rules}
        playerIds={playerIds}
        nameOf={nameOf}
        figures={figuresFor(drafts, place.game, playerIds)}
        onFigures={(figures) => keep(withTyped(drafts, { ...place, playerIds, figures }))}
        submit="Send the pad"
        onSubmit={send}
      />
      <button onClick={onDone}>Back</button>
    </div>
  );
}

export interface Retyping extends Retyped {
  /** Those of its cards that hold figures: all that the typed pad may replace unasked. */
  over: PlayerCard[];
}

interface CopyOverProps extends GameProps {
  retyping: Retyping;
  keep: (retyping: Retyping | null) => void;
}

/** Corrects a finished pad, or finishes one from paper. */
export function CopyOver({
  tournament,
  entrants,
  nameOf,
  record,
  retyping,
  keep,
}: CopyOverProps): ReactElement {
  const { pad, leave, question } = useRetyping(retyping, keep);
  useBackButton(leave);

  function send(cards: PlayerCard[]): void {
    if (!sameCards(cards, retyping.over)) record({ kind: 'whole', cards, over: retyping.over });
    keep(null);
  }

  function handOver(from: string, to: string): void {
    const ownerOf = (playerId: string): string => (playerId === from ? to : playerId);
    const cards = retyping.cards.map((card) => ({ ...card, playerId: ownerOf(card.playerId) }));
    keep({ ...retyping, cards, changes: mapKeys(retyping.changes, (_, id) => ownerOf(id)) });
  }

  return (
    <div className="scorer-sheet">
      {entrants && (
        <ColumnOwners playerIds={pad.playerIds} entrants={entrants} onChange={handOver} />
      )}
      <PaperPad
        {...pad}
        rules={tournament.rules}
        nameOf={nameOf}
        submit="Send the pad"
        onSubmit={send}
      />
      <button onClick={leave}>Back</button>
      {question}
    </div>
  );
}
