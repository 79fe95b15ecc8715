import { xorBy } from 'es-toolkit';
import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { sameCards } from '../../../../src/domain/rules/card';
import { api } from '../../api/client';
import { useList } from '../../api/reading';
import type { CardDto, PadDto, RevisionDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { describeCard, toCard } from '../../pads/cards';
import { changesBetween, figuresOf } from '../../pads/figures';
import { isAt } from '../../pads/pad-drafts';
import { ServerPad } from '../../tournament/pads-page';
import type { TournamentProps } from '../../tournament/tournament-props';
import { useNames } from '../../tournament/use-names';
import { Opener } from '../../ui/dialog';
import { Reason } from '../../ui/forms/fields';
import { Action, Form } from '../../ui/forms/form';
import { Empty, Loaded } from '../../ui/states';
import { useDraft } from '../../ui/use-draft';
import type { NameOf } from '../../ui/words';
import { PAD, type PadPlace } from '../pad-route';
import { PadCorrection, type Correction } from './pad-correction';
import { PadHistory } from './pad-history';
import { PadMover } from './pad-mover';
import { StageNotice } from './stage-notice';
import { SwissNotice } from './swiss-notice';
import { ThrowOffNotice } from './throw-off-notice';

interface PadDeskProps extends TournamentProps {
  place: PadPlace;
  onGone: () => void;
}

/** One pad, with all that can be done to it. */
export function PadDesk(props: PadDeskProps): ReactElement {
  const { tournament, place } = props;
  const pads = useList('/tournaments/{tournamentId}/pads', place);
  const { data: revisions = [] } = useList(`${PAD}/revisions`, place);
  const { mayRun } = useClub();
  const nameOf = useNames(tournament.id);
  const [correction, keep] = useDraft<Correction>(
    `correction ${tournament.id} ${place.game} ${place.table}`,
  );
  const retype = (cards: CardDto[], isOverPad: boolean): void =>
    keep({ cards: cards.map(toCard), isOverPad, changes: {} });

  /** To a finished version of the same players' cards. */
  function wayBack(pad: PadDto, earlier: CardDto[]): (() => void) | null {
    const [cards, wanted] = [pad.cards.map(toCard), earlier.map(toCard)];
    const isOthers = xorBy(cards, wanted, ({ playerId }) => playerId).length > 0;
    const isShut = tournament.state === 'closed' && !(mayRun && pad.state === 'finished');
    if (isShut || isOthers || sameCards(cards, wanted) || !earlier.some(({ rank }) => rank))
      return null;
    const changes = changesBetween(figuresOf(cards), figuresOf(wanted));
    return () => keep({ cards, isOverPad: true, changes });
  }

  return (
    <Loaded from={pads}>
      {([pad]) => (
        <>
          {pad ? (
            <>
              <ServerPad tournament={tournament} pad={pad} nameOf={nameOf} />
              <PadActions
                {...props}
                pad={pad}
                nameOf={nameOf}
                onCorrect={() => retype(pad.cards, true)}
              />
            </>
          ) : (
            <NoPad {...props} last={revisions.at(-1)} onRetype={(cards) => retype(cards, false)} />
          )}
          <PadHistory
            revisions={revisions}
            wayBackTo={({ cards }) => (pad ? wayBack(pad, cards) : null)}
          />
          {correction && (
            <PadCorrection {...{ tournament, place, pad, correction, nameOf, keep }} />
          )}
        </>
      )}
    </Loaded>
  );
}

interface NoPadProps extends PadDeskProps {
  last: RevisionDto | undefined;
  onRetype: (cards: CardDto[]) => void;
}

function NoPad({ tournament, place, last, onRetype }: NoPadProps): ReactElement {
  if (tournament.state === 'closed') {
    return <Empty>No pad. To add one, a secretary reopens the tournament under Finish.</Empty>;
  }
  const isVoided =
    last?.kind === 'voided' && isAt(last, place) && last.cards.some(({ score }) => score);
  return (
    <>
      <Empty>
        No pad yet.{' '}
        <Link href={`/tournaments/${tournament.id}/tables/${place.table}?game=${place.game}`}>
          Keep score
        </Link>
        {' · '}
        <Link href={`/tournaments/${tournament.id}/type?game=${place.game}&table=${place.table}`}>
          Type it in
        </Link>
      </Empty>
      {isVoided && <button onClick={() => onRetype(last.cards)}>Bring back the voided pad</button>}
    </>
  );
}

interface PadProps extends PadDeskProps {
  pad: PadDto;
  nameOf: NameOf;
}

function PadActions({ onCorrect, ...props }: PadProps & { onCorrect: () => void }): ReactElement {
  const { tournament, place, pad, onGone } = props;
  const { mayRun } = useClub();
  const isClosed = tournament.state === 'closed';
  if (isClosed && !mayRun) {
    return <p className="muted">The tournament is closed, so only a secretary can change this.</p>;
  }
  const confirm = (): Promise<unknown> => {
    const reason = isClosed ? 'Confirmed after closing.' : undefined;
    return api.post(`${PAD}/confirm`, place, { reason }, { ifMatch: pad.etag });
  };

  return (
    <div className="actions">
      {pad.awaitsConfirmation && (
        <Action look="primary" onClick={confirm}>
          Confirm
        </Action>
      )}
      {pad.state === 'finished' && <button onClick={onCorrect}>Correct</button>}
      {pad.state === 'playing' && !isClosed && (
        <button onClick={onCorrect}>Finish from paper</button>
      )}
      <Opener label="Move" title="Move the pad">
        {() => <PadMover tournament={tournament} pad={pad} onMoved={onGone} />}
      </Opener>
      <Opener label="Void" title="Void the pad" look="danger">
        {() => <Voiding {...props} />}
      </Opener>
    </div>
  );
}

function Voiding({ tournament, place, pad: present, nameOf, onGone }: PadProps): ReactElement {
  // A pad that takes this one's place meanwhile must not be voided in its stead.
  const [id] = useState(present.id);
  if (present.id !== id) return <Empty>Another pad has taken this one&apos;s place.</Empty>;
  const cards = present.cards.map((card) => describeCard(card, nameOf)).join(', ');
  return (
    <Form
      submit="Void"
      look="danger"
      onSubmit={(values) =>
        api.post(`${PAD}/void`, place, { reason: values.text('reason') }, { ifMatch: present.etag })
      }
      onDone={onGone}
    >
      <p>
        These {present.counts ? 'stop counting' : 'will not count'}: {cards}. The pad can be brought
        back from here
        {tournament.state === 'closed' && ', once the tournament is reopened'}.
      </p>
      <ThrowOffNotice
        tournament={tournament}
        games={[place.game]}
        playerIds={present.cards.map(({ playerId }) => playerId)}
      />
      <StageNotice tournament={tournament} game={place.game} />
      <SwissNotice tournamentId={tournament.id} game={place.game} />
      <Reason />
    </Form>
  );
}
