import { union } from 'es-toolkit';
import { useState, type ChangeEvent, type ReactElement } from 'react';
import { useList } from '../../../api/reading';
import type { FaultDto, ImportPreviewDto } from '../../../api/schema';
import { useClub } from '../../../club/club-frame';
import { RuleSetField } from '../../../club/rule-set-field';
import { Field, Select, type Option } from '../../../ui/forms/fields';
import { SETTINGS, type DraftProps, type Kind, type Setting } from '../draft/draft';
import { settingMistake } from '../draft/typed-figures';
import { NightCounts } from './night-counts';
import { KINDS, QUESTIONS } from './question-words';

/** These can be wanted though no fault asks for them. */
const FURTHER: Setting[] = ['dateOrder', 'seasonId', 'encoding'];

interface QuestionsProps extends DraftProps {
  preview?: ImportPreviewDto;
  faults: FaultDto[];
  usualRules: string;
  onRulesUnsettled: (isUnsettled: boolean) => void;
}

/** Asks what the faults point to. A question stays once it is asked, so that its answer can be changed. */
export function Questions(props: QuestionsProps): ReactElement {
  const { draft, change, preview, faults, usualRules } = props;
  const kind = draft.kind ?? preview?.kind;
  const nights = preview?.uncountedNights ?? [];
  const pointers = new Set(faults.map(({ pointer }) => pointer));
  const isOpen = (setting: Setting): boolean => pointers.has(`/${setting}`);

  const [asked, setAsked] = useState<Setting[]>([]);
  const due = SETTINGS.filter(
    (setting) =>
      isOpen(setting) || draft.settings[setting] || (setting === 'games' && nights.length > 0),
  );
  if (due.some((setting) => !asked.includes(setting))) setAsked(union(asked, due));
  const fits = (setting: Setting): boolean =>
    kind === 'results' || setting === 'encoding' || due.includes(setting);
  const further = FURTHER.filter((setting) => fits(setting) && !asked.includes(setting));

  return (
    <>
      <div className="questions">
        {kind && (
          <Select
            label="The file holds"
            value={kind}
            options={KINDS}
            onChange={({ currentTarget }) => change({ kind: currentTarget.value as Kind })}
          />
        )}
        {kind === 'results' && (
          <div id="import-ruleSet" className="question">
            <RuleSetField
              value={draft.ruleSet ?? usualRules}
              onChange={(ruleSet) => change({ ruleSet })}
              onUnsettled={props.onRulesUnsettled}
            />
          </div>
        )}
        {asked.filter(fits).map((setting) => (
          <div
            key={setting}
            id={`import-${setting}`}
            className={isOpen(setting) ? 'question open' : 'question'}
          >
            <SettingField setting={setting} draft={draft} change={change} />
          </div>
        ))}
      </div>
      <div className="further-questions">
        <NightCounts nights={nights} draft={draft} change={change} />
        {further.length > 0 && kind && (
          <button type="button" className="quiet" onClick={() => setAsked(union(asked, further))}>
            More settings
          </button>
        )}
      </div>
    </>
  );
}

function SettingField({ setting, draft, change }: DraftProps & { setting: Setting }): ReactElement {
  const { slug } = useClub();
  const { data: seasons = [] } = useList('/clubs/{slug}/seasons', { slug }, setting === 'seasonId');
  const { label, hint, options } = QUESTIONS[setting];
  const value = draft.settings[setting] ?? '';
  const onChange = ({ currentTarget }: ChangeEvent<HTMLInputElement | HTMLSelectElement>): void =>
    change({ settings: { ...draft.settings, [setting]: currentTarget.value } });

  if (options) {
    const own = setting === 'seasonId' ? seasons.map(({ id, name }): Option => [id, name]) : [];
    return <Select {...{ label, hint, value, onChange }} options={[...options, ...own]} />;
  }
  const mistake = settingMistake(setting, value);
  return (
    <Field
      {...{ label, value, onChange }}
      {...(setting === 'date' ? { type: 'date' } : { inputMode: 'numeric' })}
      hint={mistake ?? hint}
      aria-invalid={Boolean(mistake)}
      autoComplete="off"
    />
  );
}
