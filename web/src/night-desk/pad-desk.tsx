import { useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { api } from '../api/client';
import { useList } from '../api/reading';
import type { PadDto, RevisionDto } from '../api/schema';
import type { NightProps } from '../night/night-pages';
import { gameOptions, ServerPad } from '../night/pads-page';
import { toCard, toWritten } from '../pads/cards';
import { PaperPad } from '../pads/paper-pad';
import { Field, Reason, Select } from '../ui/fields';
import { Action, FormOpener, Values } from '../ui/form';
import { Empty, Loaded, Trouble } from '../ui/states';
import { useTask } from '../ui/use-task';
import { momentInWords, namesOf } from '../ui/words';

export const PAD = '/tournaments/{tournamentId}/games/{game}/tables/{table}/pad';

interface PadDeskProps extends NightProps {
  place: { tournamentId: string; game: number; table: number };
  onGone: () => void;
}

/** One pad, with all that can be done to it. */
export function PadDesk(props: PadDeskProps): ReactElement {
  const { night, place } = props;
  return (
    <>
      <Loaded from={useList('/tournaments/{tournamentId}/pads', place)}>
        {([pad]) =>
          pad ? (
            <PadActions {...props} pad={pad} />
          ) : (
            <Empty>
              No pad yet.{' '}
              <Link href={`/tournaments/${night.id}/type?game=${place.game}&table=${place.table}`}>
                Type it in
              </Link>
            </Empty>
          )
        }
      </Loaded>
      <History place={place} />
    </>
  );
}

function PadActions({ night, place, pad, onGone }: PadDeskProps & { pad: PadDto }): ReactElement {
  // The pad as it was when correcting began, so that a change meanwhile is noticed, not overwritten.
  const [correcting, setCorrecting] = useState<PadDto | null>(null);
  const { run, error } = useTask();
  const seen = { ifMatch: pad.etag };

  if (correcting) {
    return (
      <PaperPad
        autoFocus
        rules={night.rules}
        playerIds={correcting.cards.map(({ playerId }) => playerId)}
        nameOf={namesOf(correcting.cards)}
        cards={correcting.cards.map(toCard)}
        submit="Save the correction"
        onSubmit={(cards, form) =>
          void run(async () => {
            const reason = new Values(new FormData(form)).maybe('reason') ?? undefined;
            await api.put(
              PAD,
              place,
              { cards: cards.map(toWritten), reason },
              { ifMatch: correcting.etag },
            );
            setCorrecting(null);
          })
        }
      >
        <Reason required={night.state === 'closed'} />
        {error && <Trouble error={error} />}
      </PaperPad>
    );
  }
  const move = (values: Values): Promise<unknown> =>
    api.post(
      `${PAD}/move`,
      place,
      {
        game: Number(values.text('game')),
        table: Number(values.text('table')),
        reason: values.text('reason'),
      },
      seen,
    );
  const lateReason = night.state === 'closed' ? 'Confirmed after closing.' : undefined;
  return (
    <>
      <ServerPad night={night} pad={pad} />
      <div className="actions">
        {pad.awaitsConfirmation && (
          <Action
            look="primary"
            onClick={() => api.post(`${PAD}/confirm`, place, { reason: lateReason }, seen)}
          >
            Confirm
          </Action>
        )}
        <button onClick={() => setCorrecting(pad)}>
          {pad.state === 'playing' ? 'Finish from paper' : 'Correct'}
        </button>
        <FormOpener label="Move" title="Move the pad" onSubmit={move} onDone={onGone}>
          <div className="pair">
            <Select
              label="To game"
              name="game"
              defaultValue={pad.game}
              options={gameOptions(night)}
            />
            <Field
              label="To table"
              name="table"
              type="number"
              min={1}
              defaultValue={pad.table}
              required
            />
          </div>
          <Reason />
        </FormOpener>
        <FormOpener
          label="Void"
          title="Void the pad"
          look="danger"
          onSubmit={(values) =>
            api.post(`${PAD}/void`, place, { reason: values.text('reason') }, seen)
          }
          onDone={onGone}
        >
          <p>It stops counting. Its history stays.</p>
          <Reason />
        </FormOpener>
      </div>
    </>
  );
}

function History({ place }: Pick<PadDeskProps, 'place'>): ReactNode {
  const { data: revisions = [] } = useList(`${PAD}/revisions`, place);
  // Of the single turns, only one that finished the game is worth a line.
  const isTelling = ({ kind, cards }: RevisionDto): boolean =>
    kind !== 'played' || cards.some(({ rank }) => rank);
  if (revisions.length === 0) return null;
  return (
    <details>
      <summary>History</summary>
      <ol>
        {revisions.filter(isTelling).map(({ at, by, kind, reason, cards }, index) => (
          <li key={index}>
            {momentInWords(at)}: {kind} by {by}
            {reason && ` (${reason})`}
            <small>
              {cards.map(({ name, score }) => `${name} ${score ?? 'absent'}`).join(', ')}
            </small>
          </li>
        ))}
      </ol>
    </details>
  );
}
