import type { ReactElement } from 'react';
import { sameCards, type PlayerCard } from '../../../../src/domain/rules/card';
import type { RuleSet } from '../../../../src/domain/rules/rule-set';
import { figuresSoFar, scorePad } from '../../../../src/domain/rules/scores/score-pad';
import { api, ApiError } from '../../api/client';
import { queries } from '../../api/reading';
import type { PadDto } from '../../api/schema';
import { toCard, toWritten } from '../../pads/cards';
import { PaperPad } from '../../pads/paper-pad';
import { useRetyping, type Retyped } from '../../pads/use-retyping';
import { ServerPad } from '../../tournament/pads-page';
import type { TournamentProps } from '../../tournament/tournament-props';
import { Dialog } from '../../ui/dialog';
import { Reason } from '../../ui/forms/fields';
import { Values } from '../../ui/forms/form';
import { useTask } from '../../ui/forms/use-task';
import { ErrorNotice } from '../../ui/states';
import { count, type NameOf } from '../../ui/words';
import { PAD, type PadPlace } from '../pad-route';
import { StageNotice } from './stage-notice';
import { SwissNotice } from './swiss-notice';
import { ThrowOffNotice } from './throw-off-notice';

export interface Correction extends Retyped {
  /** Whether its cards lay at the place when the typing began. Those of a voided pad did not. */
  isOverPad: boolean;
}

interface PadCorrectionProps extends TournamentProps {
  place: PadPlace;
  /** As it is now. */
  pad: PadDto | undefined;
  correction: Correction;
  nameOf: NameOf;
  keep: (correction: Correction | null) => void;
}

/** Retypes a pad. If it changes meanwhile, that is shown, and nothing is saved over it unseen. */
export function PadCorrection(props: PadCorrectionProps): ReactElement {
  const { tournament, place, pad, correction, nameOf, keep } = props;
  const { run, error } = useTask();
  const { pad: typed, changed, leave, question } = useRetyping(correction, keep);
  const present = pad?.cards.map(toCard);
  const isStale = present ? !sameCards(present, correction.cards) : correction.isOverPad;

  async function save(cards: PlayerCard[], form: HTMLFormElement): Promise<void> {
    const reason = new Values(new FormData(form)).maybe('reason') ?? undefined;
    const seen = pad ? { ifMatch: pad.etag } : { headers: { 'if-none-match': '*' } };
    try {
      await api.put(PAD, place, { cards: cards.map(toWritten), reason }, seen);
      keep(null);
    } catch (thrown) {
      if (thrown instanceof ApiError && thrown.code === 'stale') await queries.invalidateQueries();
      else throw thrown;
    }
  }

  const editor = (
    <PaperPad
      autoFocus
      rules={tournament.rules}
      nameOf={nameOf}
      {...typed}
      submit={pad ? 'Save the correction' : 'Save the pad'}
      onSubmit={(cards, form) => void run(() => save(cards, form))}
      onCancel={leave}
    >
      {(cards) => (
        <>
          <p role="status">
            {cards && pad && describeChanges(tournament.rules, pad, cards, nameOf)}
          </p>
          <ThrowOffNotice
            tournament={tournament}
            games={[place.game]}
            playerIds={typed.playerIds}
          />
          <StageNotice tournament={tournament} game={place.game} />
          <SwissNotice tournamentId={tournament.id} game={place.game} />
          <Reason required={tournament.state === 'closed' || !pad} />
          {error && <ErrorNotice error={error} />}
        </>
      )}
    </PaperPad>
  );

  const goOn = (): void =>
    keep({ ...correction, cards: present ?? correction.cards, isOverPad: Boolean(present) });

  return (
    <Dialog
      wide
      isGuarded
      title={`Correct game ${place.game}, table ${place.table}`}
      onClose={leave}
    >
      {isStale ? (
        <>
          <p className="notice error" role="alert">
            {pad
              ? 'Somebody changed this pad while you were typing. It now reads:'
              : 'Somebody voided or moved this pad while you were typing.'}
          </p>
          {pad && <ServerPad tournament={tournament} pad={pad} nameOf={nameOf} />}
          <div className="actions">
            <button className="primary" onClick={goOn}>
              Go on, with my {count(changed, 'change')}
            </button>
            <button onClick={leave}>Cancel my correction</button>
          </div>
        </>
      ) : (
        editor
      )}
      {question}
    </Dialog>
  );
}

function describeChanges(rules: RuleSet, pad: PadDto, cards: PlayerCard[], nameOf: NameOf): string {
  const before = pad.cards.map(toCard);
  const was = pad.state === 'finished' ? scorePad(rules, before) : before.map(figuresSoFar);
  const measures =
    rules.measure === 'points' ? (['score', 'points'] as const) : (['score'] as const);
  const changes = scorePad(rules, cards).flatMap((figures, seat) =>
    measures
      .filter((measure) => figures[measure] !== was[seat]![measure])
      .map((measure) => {
        const [from, to] = [was[seat]![measure] ?? 'none', figures[measure] ?? 'none'];
        return `${nameOf(cards[seat]!.playerId)}'s ${measure} from ${from} to ${to}`;
      }),
  );
  return changes.length > 0 ? `This changes ${changes.join(', ')}.` : '';
}
