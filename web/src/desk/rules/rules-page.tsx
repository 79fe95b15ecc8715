import { useState, type ReactElement } from 'react';
import { STANDARD_RULE_SETS } from '../../../../src/domain/rules/standard-rule-sets';
import { api } from '../../api/client';
import { useList } from '../../api/reading';
import type { NewVariationDto, RuleSetDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { EditDialog } from '../../ui/forms/edit-form';
import { Select } from '../../ui/forms/fields';
import { FormOpener, type Values } from '../../ui/forms/form';
import { Section } from '../../ui/frame';
import { Loaded } from '../../ui/states';
import { Table } from '../../ui/table';
import { RuleFields, rulesFrom } from './rule-fields';

type Standard = NewVariationDto['basedOn'];

export function RulesPage(): ReactElement {
  const { slug } = useClub();
  const [basedOn, setBasedOn] = useState<Standard>('stc');
  const base = STANDARD_RULE_SETS[basedOn];
  const save = (values: Values): Promise<unknown> =>
    api.post('/clubs/{slug}/rule-sets', { slug }, { basedOn, ...rulesFrom(values, base) });
  const add = (
    <FormOpener label="New variation" submit="Save" look="primary" onSubmit={save}>
      <Select
        label="Based on"
        value={basedOn}
        hint="Choose this first: it sets the fields below."
        onChange={({ currentTarget }) => setBasedOn(currentTarget.value as Standard)}
        options={Object.values(STANDARD_RULE_SETS).map(({ id, name }) => [id, name])}
      />
      <RuleFields key={basedOn} rules={{ ...base, name: 'House rules' }} />
    </FormOpener>
  );
  const actions = (rules: RuleSetDto): ReactElement => {
    const key = { ruleSetId: rules.id };
    return (
      <>
        <EditDialog
          title={`Edit ${rules.name}`}
          thing={rules}
          reload={() => api.get('/rule-sets/{ruleSetId}', key)}
          fields={(opened) => (
            <>
              <RuleFields rules={opened} />
              <p className="muted">
                A tournament that has a card keeps the rules that it began with.
              </p>
            </>
          )}
          read={rulesFrom}
          save={(edit) => api.patch('/rule-sets/{ruleSetId}', key, edit)}
        />
        <FormOpener
          label="Delete"
          title={`Delete ${rules.name}`}
          look="danger"
          onSubmit={() => api.delete('/rule-sets/{ruleSetId}', key)}
        />
      </>
    );
  };
  return (
    <Section title="The club's own rules" actions={add}>
      <Loaded
        from={useList('/clubs/{slug}/rule-sets', { slug })}
        empty="None. The four standard rule sets are always there to choose."
      >
        {(variations) => (
          <Table
            label="Variations"
            rows={variations}
            keyOf={({ id }) => id}
            columns={[
              {
                heading: 'Variation',
                cell: (rules) => (
                  <>
                    {rules.name}
                    <small>based on {STANDARD_RULE_SETS[rules.basedOn as Standard].name}</small>
                  </>
                ),
              },
              { heading: 'Actions', kind: 'actions', cell: actions },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
