import { last, uniq } from 'es-toolkit';
import { useState, type ReactElement } from 'react';
import { isSameGame } from '../../../../src/domain/rules/rescoring';
import { STANDARD_RULE_SETS } from '../../../../src/domain/rules/standard-rule-sets';
import { api } from '../../api/client';
import { useList } from '../../api/reading';
import type {
  EditVariationDto,
  RescoredDto,
  RescoringDto,
  RescoringPreviewDto,
  RuleSetDto,
  TournamentSummaryDto,
} from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { Check, Reason, Select } from '../../ui/forms/fields';
import { Form, type Values } from '../../ui/forms/form';
import { Loaded } from '../../ui/states';
import { count, listOf } from '../../ui/words';
import { NightChecks } from './night-checks';
import { RescoringChanges } from './rescoring-changes';

/** An edit of a variation that its played nights stood in the way of. */
export interface RefusedEdit {
  rules: RuleSetDto;
  corrections: EditVariationDto;
}

interface RescoringProps {
  edit?: RefusedEdit;
  onDone?: () => void;
}

interface Previewed {
  request: RescoringDto;
  preview: RescoringPreviewDto;
}

/** Choosing the rules and the nights, seeing what would change, and doing it. */
export function Rescoring(props: RescoringProps): ReactElement {
  const { slug } = useClub();
  const variations = useList('/clubs/{slug}/rule-sets', { slug });
  const nights = useList('/clubs/{slug}/tournaments', { slug });
  return (
    <Loaded from={variations}>
      {(own) => (
        <Loaded from={nights}>{(all) => <Steps {...props} variations={own} nights={all} />}</Loaded>
      )}
    </Loaded>
  );
}

function Steps(
  props: RescoringProps & { variations: RuleSetDto[]; nights: TournamentSummaryDto[] },
): ReactElement {
  const { edit, onDone, variations, nights } = props;
  const { slug } = useClub();
  const all: RuleSetDto[] = [...variations, ...Object.values(STANDARD_RULE_SETS)];
  const [ruleSet, setRuleSet] = useState(
    edit?.rules.id ?? variations[0]?.id ?? last(nights)?.ruleSet ?? 'stc',
  );
  const [previewed, setPreviewed] = useState<Previewed | null>(null);
  const [done, setDone] = useState<RescoredDto | null>(null);
  if (done) return <WayBack {...done} />;

  const rules = all.find(({ id }) => id === ruleSet)!;
  const sameGame = all.filter((other) => isSameGame(other, rules)).map(({ id }) => id);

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
    setDone(
      await api.post('/clubs/{slug}/rescore', { slug }, { ...previewed!.request, ...confirmed }),
    );
    onDone?.();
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
            isLikely={(night) =>
              night.ruleSet === ruleSet || (!edit && night.ruleSet === rules.basedOn)
            }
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

function WayBack({ nights }: RescoredDto): ReactElement {
  const names = uniq(nights.map(({ earlierRuleSetName }) => earlierRuleSetName));
  return (
    <p className="notice good" role="status">
      Rescored {count(nights.length, 'night')}.{' '}
      {names.length > 0 && `To go back, rescore under ${listOf(names)}.`}
    </p>
  );
}
