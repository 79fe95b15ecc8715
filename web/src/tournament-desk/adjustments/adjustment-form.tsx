import { partition } from 'es-toolkit';
import type { ReactElement } from 'react';
import {
  adjustmentInWords,
  LARGEST_ADJUSTMENT,
  REASON_LENGTH,
} from '../../../../src/domain/ranking/adjustments';
import { stageName } from '../../../../src/domain/ranking/stage-names';
import { stagesOf } from '../../../../src/domain/ranking/stages';
import { api } from '../../api/client';
import type { EntryDto, NewAdjustmentDto, PreviewDto } from '../../api/schema';
import type { TournamentProps } from '../../tournament/tournament-props';
import { Check, Field, Select, type Option } from '../../ui/forms/fields';
import { Form, type Values } from '../../ui/forms/form';
import { useQuestion } from '../../ui/forms/use-question';
import { namesOf, toldApart } from '../../ui/words';
import { changesResults, ResultChanges } from '../result-changes';

const TOURNAMENT = '/tournaments/{tournamentId}';

interface AdjustmentFormProps extends TournamentProps {
  entries: EntryDto[];
  onDone: () => void;
}

export function AdjustmentForm({ tournament, entries, onDone }: AdjustmentFormProps): ReactElement {
  const key = { tournamentId: tournament.id };
  const { ask, dialog } = useQuestion();
  const players = toldApart(entries).map(({ playerId, name }): Option => [playerId, name]);
  const stages = stagesOf(tournament).map(({ fromGame }, stage): Option => [
    fromGame,
    stageName(tournament, stage),
  ]);

  async function give(values: Values): Promise<void> {
    const asked = adjustmentFrom(values);
    const preview = await api.post(`${TOURNAMENT}/previews/adjustment`, key, asked);
    await ask({
      title: `A ${adjustmentInWords(asked.amount)} for ${namesOf(entries)(asked.playerId)}`,
      yes: 'Give it',
      body: <Effect preview={preview} />,
    });
    await api.post(`${TOURNAMENT}/adjustments`, key, asked);
  }
  return (
    <>
      <Form submit="See what changes" onSubmit={give} onDone={onDone}>
        <Select
          label="Player"
          name="playerId"
          options={[['', 'Choose a player'], ...players]}
          required
        />
        <fieldset className="checks">
          <legend>Kind</legend>
          <Check type="radio" name="kind" value="penalty" label="Penalty" defaultChecked />
          <Check type="radio" name="kind" value="bonus" label="Bonus" />
        </fieldset>
        <Field
          label="Amount"
          name="amount"
          type="number"
          inputMode="numeric"
          min={-LARGEST_ADJUSTMENT}
          max={LARGEST_ADJUSTMENT}
          required
          hint={`It changes the player's ${tournament.rules.measure} for the night, and no card.`}
        />
        {stages.length > 1 && (
          <Select
            label="Counts in"
            name="game"
            options={[['', 'The latest stage that they have played in'], ...stages]}
          />
        )}
        <Field
          label="Reason"
          name="reason"
          maxLength={REASON_LENGTH}
          required
          placeholder="A fourth throw"
          hint="It shows to everybody who can read the standings, on a public or published site too."
        />
      </Form>
      {dialog}
    </>
  );
}

function adjustmentFrom(values: Values): NewAdjustmentDto {
  const isPenalty = values.text('kind') === 'penalty';
  const typed = Number(values.text('amount'));
  if (!isPenalty && typed < 0) {
    throw new Error(`A bonus cannot be below zero. To take ${-typed} off, choose Penalty.`);
  }
  return {
    playerId: values.text('playerId'),
    amount: isPenalty ? -Math.abs(typed) : typed,
    reason: values.text('reason'),
    game: values.number('game') ?? undefined,
  };
}

export function Effect({ preview }: { preview: PreviewDto }): ReactElement {
  if (!changesResults(preview)) {
    return <p>No rank or total would change now. It counts only with the player&apos;s cards.</p>;
  }
  // Only a few rows are shown, and the player's own must be one of them.
  const tables = preview.tables.map((table) => ({
    ...table,
    rows: partition(table.rows, ({ before, after }) => before?.figure !== after?.figure).flat(),
  }));
  return <ResultChanges preview={{ ...preview, tables }} />;
}
