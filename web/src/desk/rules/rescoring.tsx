import { last } from 'es-toolkit';
import { useState, type ReactElement } from 'react';
import { isSameGame } from '../../../../src/domain/rules/rescoring';
import { STANDARD_RULE_SETS } from '../../../../src/domain/rules/standard-rule-sets';
import { api } from '../../api/client';
import { queries, useList } from '../../api/reading';
import type {
  EditVariationDto,
  RescoredNightDto,
  RescoringDto,
  RescoringPreviewDto,
  RuleSetDto,
  TournamentSummaryDto,
} from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { Check, Reason, Select } from '../../ui/forms/fields';
import { Form, type Values } from '../../ui/forms/form';
import { Loaded } from '../../ui/states';
import { count } from '../../ui/words';
import { NightChecks } from './night-checks';
import { RescoringChanges } from './rescoring-changes';
import { WaysBack, type WayBack } from './ways-back';

/** An edit of a variation that its played nights stood in the way of. */
export interface RefusedEdit {
  rules: RuleSetDto;
  corrections: EditVariationDto;
}

interface RescoringProps {
  edit?: RefusedEdit;
  /** The id of a variation that has just been corrected. */
  corrected?: string;
  onDone?: () => void;
}

interface StepsProps extends Omit<RescoringProps, 'onDone'> {
  back: WayBack | null;
  variations: RuleSetDto[];
  nights: TournamentSummaryDto[];
  onRescored: (nights: RescoredNightDto[]) => void;
}

interface Previewed {
  request: RescoringDto;
  preview: RescoringPreviewDto;
}

/** Choosing the rules and the nights, seeing what would change, and doing it. */
export function Rescoring({ edit, corrected, onDone }: RescoringProps): ReactElement {
  const { slug } = useClub();
  const variations = useList('/clubs/{slug}/rule-sets', { slug });
  const nights = useList('/clubs/{slug}/tournaments', { slug });
  const [done, setDone] = useState<RescoredNightDto[] | null>(null);
  const [back, setBack] = useState<WayBack | null>(null);
  const [undone, setUndone] = useState<string[]>([]);

  function finish(rescored: RescoredNightDto[]): void {
    if (back) setUndone([...undone, ...rescored.map(({ tournamentId }) => tournamentId)]);
    else setDone(rescored);
    setBack(null);
    onDone?.();
  }

  if (done && !back) return <WaysBack nights={done} undone={undone} onChoose={setBack} />;
  return (
    <Loaded from={variations}>
      {(own) => (
        <Loaded from={nights}>
          {(all) => (
            <Steps
              {...(!back && { edit, corrected })}
              back={back}
              variations={own}
              nights={all}
              onRescored={finish}
            />
          )}
        </Loaded>
      )}
    </Loaded>
  );
}

function Steps(props: StepsProps): ReactElement {
  const { edit, corrected, back, variations, nights, onRescored } = props;
  const { slug } = useClub();
  const all: RuleSetDto[] = [...variations, ...Object.values(STANDARD_RULE_SETS)];
  const [ruleSet, setRuleSet] = useState(
    back?.ruleSet ??
      edit?.rules.id ??
      corrected ??
      variations[0]?.id ??
      last(nights)?.ruleSet ??
      'stc',
  );
  const [previewed, setPreviewed] = useState<Previewed | null>(null);

  const rules = all.find(({ id }) => id === ruleSet)!;
  const sameGame = all.filter((other) => isSameGame(other, rules)).map(({ id }) => id);
  const successor = variations.find(({ name }) =>
    rules.name.startsWith(`${name} (before rescoring`),
  );
  const likelyRules =
    edit || ruleSet === corrected ? [ruleSet] : [ruleSet, successor?.id ?? rules.basedOn];

  async function preview(values: Values): Promise<void> {
    const tournamentIds = values.all('tournamentIds');
    if (tournamentIds.length === 0) throw new Error('Tick the nights that are to be rescored.');
    const request = { ruleSet, tournamentIds, corrections: edit?.corrections };
    setPreviewed({
      request,
      preview: await api.post('/clubs/{slug}/previews/rescore', { slug }, request),
    });
  }

  async function rescore(values: Values): Promise<void> {
    const confirmed = {
      keepTotals: values.flag('keepTotals'),
      reason: values.maybe('reason') ?? undefined,
    };
    const done = await api.post(
      '/clubs/{slug}/rescore',
      { slug },
      { ...previewed!.request, ...confirmed },
    );
    // The way back can be a variation that this has just saved.
    await queries.invalidateQueries();
    onRescored(done.nights);
  }

  return (
    <>
      <div hidden={previewed !== null}>
        <Form submit="Show what would change" onSubmit={preview} isPreview mayDrop>
          {edit ? (
            <p>
              A Shield by average or total needs all its nights to score alike, so this change is
              saved together with a rescoring of those that are played.
            </p>
          ) : (
            <Select
              label="Rescore under"
              value={ruleSet}
              options={all.map(({ id, name }) => [id, name])}
              onChange={({ currentTarget }) => setRuleSet(currentTarget.value)}
            />
          )}
          <NightChecks
            key={ruleSet}
            nights={nights.filter((night) => sameGame.includes(night.ruleSet))}
            isLikely={(night) => likelyRules.includes(night.ruleSet)}
            firstTicked={back?.tournamentIds}
          />
        </Form>
      </div>
      {previewed && (
        <Form
          submit={`Rescore ${count(previewed.preview.nights.length, 'night')}`}
          onSubmit={rescore}
          mayDrop
        >
          <RescoringChanges {...previewed.preview} />
          {previewed.preview.nights.some(({ unscored }) => unscored.length > 0) && (
            <Check label="Cards with no boxes keep what was written" name="keepTotals" required />
          )}
          <Reason required={false} />
          <button type="button" className="quiet" onClick={() => setPreviewed(null)}>
            Choose again
          </button>
        </Form>
      )}
    </>
  );
}
