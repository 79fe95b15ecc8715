import { useState, type ReactElement, type ReactNode } from 'react';
import { Question } from '../ui/dialog';
import { count, listOf, type NameOf } from '../ui/words';
import { boxesSoFar, countFigures, type CardFigures } from './figures';
import {
  brought,
  columnsOf,
  draftsOutOfSight,
  isAt,
  newOwners,
  withoutPlayers,
  type PadDraft,
  type Place,
} from './pad-drafts';

interface OtherDraftsProps {
  drafts: PadDraft[];
  keep: (drafts: PadDraft[]) => void;
  /** The columns on show. With none chosen yet, a draft brings its own. */
  here: Place & { playerIds: string[] };
  /** Whether a new pad can be typed here. */
  isFree: boolean;
  nameOf: NameOf;
  onOpen?: (place: Place) => void;
}

/** Lists the figures that were typed and are not on show, so that none is forgotten. */
export function OtherDrafts(props: OtherDraftsProps): ReactNode {
  const { drafts, here, isFree } = props;
  return draftsOutOfSight(drafts, here.game, isFree ? here.playerIds : []).map((draft) => (
    <OtherDraft key={`${draft.game} ${draft.table}`} {...props} draft={draft} />
  ));
}

function OtherDraft(props: OtherDraftsProps & { draft: PadDraft }): ReactElement {
  const { drafts, keep, here, isFree, nameOf, onOpen, draft } = props;
  const [isAsking, setAsking] = useState(false);
  const owners = isFree ? newOwners(drafts, draft, here) : null;
  const handovers = [...(owners ?? [])]
    .filter(([from, to]) => from !== to)
    .map(([from, to]) => `${nameOf(from)}'s to ${nameOf(to)}`);
  const where = `game ${draft.game}, table ${draft.table}`;
  const cards = columnsOf(draft).flatMap((playerId) => {
    const card = draft.figures[playerId];
    return card ? [`${nameOf(playerId)} ${inBrief(card)}`] : [];
  });

  return (
    <div className="notice" role="group" aria-label={`Typed under ${where}`}>
      <p>
        Typed under {where}, and not saved: {cards.join(', ')}.
      </p>
      <div className="actions">
        {onOpen && !isAt(draft, here) && (
          <button onClick={() => onOpen(draft)}>Go back to it</button>
        )}
        {owners && (
          <button onClick={() => keep(brought(drafts, draft, here, owners))}>
            {handovers.length > 0 ? `Give ${listOf(handovers)}` : 'Bring the figures here'}
          </button>
        )}
        <button className="quiet" onClick={() => setAsking(true)}>
          Drop them
        </button>
      </div>
      {isAsking && (
        <Question
          title={`Drop ${count(countFigures(draft.figures), 'figure')}?`}
          yes="Drop them"
          onYes={() => keep(withoutPlayers(drafts, draft.game, columnsOf(draft)))}
          onNo={() => setAsking(false)}
        >
          <p>{cards.join(', ')}.</p>
        </Question>
      )}
    </div>
  );
}

function inBrief(card: CardFigures): string {
  return card.status || card.total || `${boxesSoFar(card)} so far`;
}
