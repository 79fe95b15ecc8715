import { useState, type ReactElement } from 'react';
import { adjustmentInWords } from '../../../../src/domain/ranking/adjustments';
import { theStage } from '../../../../src/domain/ranking/stage-names';
import { stageOfGame } from '../../../../src/domain/ranking/stages';
import { api } from '../../api/client';
import { useList } from '../../api/reading';
import type { AdjustmentDto, PreviewDto } from '../../api/schema';
import type { TournamentProps } from '../../tournament/tournament-props';
import { useMayReadDesk } from '../../tournament/use-may-read-desk';
import { Dialog, Opener } from '../../ui/dialog';
import { Action, Form } from '../../ui/forms/form';
import { Section } from '../../ui/frame';
import { Loaded } from '../../ui/states';
import { namesOf } from '../../ui/words';
import { AdjustmentForm, Effect } from './adjustment-form';

const ADJUSTMENTS = '/tournaments/{tournamentId}/adjustments';
const TAKING_BACK = '/tournaments/{tournamentId}/previews/adjustments/{adjustmentId}/take-back';

export function Adjustments({ tournament }: TournamentProps): ReactElement {
  const key = { tournamentId: tournament.id };
  const { data: entries = [] } = useList('/tournaments/{tournamentId}/entries', key);
  const given = useList(ADJUSTMENTS, key, useMayReadDesk(tournament.id));
  const [takenBack, setTakenBack] = useState<AdjustmentDto[]>([]);
  const [asked, setAsked] = useState<{ adjustment: AdjustmentDto; preview: PreviewDto } | null>(
    null,
  );
  const nameOf = namesOf(entries);

  function inWords({ playerId, amount, game, reason }: AdjustmentDto): string {
    const { cuts } = tournament;
    const where = cuts.length > 0 ? ` in ${theStage(tournament, stageOfGame(cuts, game))}` : '';
    return `${nameOf(playerId)}, a ${adjustmentInWords(amount)}${where}: ${reason}`;
  }
  async function askToTakeBack(adjustment: AdjustmentDto): Promise<void> {
    const preview = await api.post(TAKING_BACK, { ...key, adjustmentId: adjustment.id });
    setAsked({ adjustment, preview });
  }
  async function takeBack(adjustment: AdjustmentDto): Promise<void> {
    await api.delete(`${ADJUSTMENTS}/{adjustmentId}`, { ...key, adjustmentId: adjustment.id });
    setTakenBack((earlier) => [...earlier, adjustment]);
  }
  async function giveAgain({ id, ...fields }: AdjustmentDto): Promise<void> {
    await api.post(ADJUSTMENTS, key, fields);
    setTakenBack((earlier) => earlier.filter((each) => each.id !== id));
  }

  const line = (adjustment: AdjustmentDto): ReactElement => (
    <div key={adjustment.id} className="actions">
      <span>{inWords(adjustment)}</span>
      <Action
        look="quiet"
        label={`Take back: ${inWords(adjustment)}`}
        onClick={() => askToTakeBack(adjustment)}
      >
        Take back
      </Action>
    </div>
  );
  return (
    <Section title="Penalties and bonuses">
      <Loaded from={given}>{(adjustments) => adjustments.map(line)}</Loaded>
      <div role="status">
        {takenBack.map((adjustment) => (
          <div key={adjustment.id} className="actions">
            <span className="muted">Taken back: {inWords(adjustment)}</span>
            <Action
              look="quiet"
              label={`Give again: ${inWords(adjustment)}`}
              onClick={() => giveAgain(adjustment)}
            >
              Give again
            </Action>
          </div>
        ))}
      </div>
      <Opener label="Give a penalty or bonus">
        {(close) => <AdjustmentForm tournament={tournament} entries={entries} onDone={close} />}
      </Opener>
      {asked && (
        <Dialog
          title={`Take back this ${adjustmentInWords(asked.adjustment.amount)}?`}
          onClose={() => setAsked(null)}
        >
          <Form
            submit="Take it back"
            onSubmit={() => takeBack(asked.adjustment)}
            onDone={() => setAsked(null)}
          >
            <p>{inWords(asked.adjustment)}</p>
            <Effect preview={asked.preview} />
          </Form>
        </Dialog>
      )}
    </Section>
  );
}
