import type { ReactElement, ReactNode } from 'react';
import type { NeededSeasonDto } from '../../../api/schema';
import { describeRule } from '../../../club/results/shield-words';
import { Check } from '../../../ui/forms/fields';
import { FormOpener, type Values } from '../../../ui/forms/form';
import { count, dayInWords } from '../../../ui/words';
import { SeasonFields, seasonFrom } from '../../seasons/season-fields';
import type { Draft, DraftProps } from '../draft/draft';

export function NeededSeasons({
  needed,
  ...editing
}: DraftProps & { needed: NeededSeasonDto[] }): ReactNode {
  if (needed.length === 0) return null;
  return (
    <>
      <h3>Seasons</h3>
      <p className="muted">
        The club has no season for some of these nights. Only a night in a season counts for a
        Shield.
      </p>
      <ul className="plain card choice-list">
        {needed.map((proposed) => (
          <NeededSeason key={proposed.startsOn} proposed={proposed} {...editing} />
        ))}
      </ul>
    </>
  );
}

function NeededSeason({
  proposed,
  draft,
  change,
}: DraftProps & { proposed: NeededSeasonDto }): ReactElement {
  const { isWanted = true, edited } = draft.seasons[proposed.startsOn] ?? {};
  const season = { ...proposed, ...edited };
  const choose = (choice: Draft['seasons'][string]): void =>
    change({ seasons: { ...draft.seasons, [proposed.startsOn]: choice } });
  const isAsProposed = season.startsOn === proposed.startsOn && season.endsOn === proposed.endsOn;

  function edit(values: Values): void {
    const typed = seasonFrom(values);
    if (typed.endsOn < typed.startsOn) throw new Error('The last day is before the first.');
    choose({ isWanted: true, edited: typed });
  }
  return (
    <li>
      <div>
        <Check
          label={`Make the season ${season.name}`}
          checked={isWanted}
          onChange={({ currentTarget }) => choose({ isWanted: currentTarget.checked, edited })}
        />
        <small>
          {dayInWords(season.startsOn)} to {dayInWords(season.endsOn)}
          {isAsProposed && `, with ${count(proposed.nights, 'night')}`}. The Shield goes to{' '}
          {describeRule(season.shield)}.
        </small>
      </div>
      <FormOpener label="Change" title={`Change ${season.name}`} submit="Use these" onSubmit={edit}>
        <SeasonFields season={season} />
      </FormOpener>
    </li>
  );
}
