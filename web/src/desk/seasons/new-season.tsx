import { useState, type ReactElement } from 'react';
import { api } from '../../api/client';
import type { SeasonDto, TournamentSummaryDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { Check } from '../../ui/forms/fields';
import { Form, type Values } from '../../ui/forms/form';
import { count, listOf } from '../../ui/words';
import { nextSeason } from './next-season';
import { SeasonFields, seasonFrom } from './season-fields';
import { seasonlessIn, takeIn } from './take-in-tournaments';

interface NewSeasonProps {
  seasons: SeasonDto[];
  tournaments: TournamentSummaryDto[];
  /** The season is made, and its tournaments could not be taken in. */
  onLeftOut: (error: Error) => void;
  onDone: () => void;
}

export function NewSeason({
  seasons,
  tournaments,
  onLeftOut,
  onDone,
}: NewSeasonProps): ReactElement {
  const { slug } = useClub();
  const [proposal] = useState(() => nextSeason(seasons));
  const [dates, setDates] = useState({ startsOn: proposal.startsOn, endsOn: proposal.endsOn });
  const [isSent, setSent] = useState(false);
  const seasonless = seasonlessIn(dates, tournaments);
  const overlapped = seasons.filter(
    ({ startsOn, endsOn }) => !isSent && startsOn <= dates.endsOn && endsOn >= dates.startsOn,
  );

  async function make(values: Values): Promise<void> {
    const force = values.flag('overlaps');
    const { id } = await api.post('/clubs/{slug}/seasons', { slug, force }, seasonFrom(values));
    setSent(true);
    const ids = seasonless.map((tournament) => tournament.id);
    if (values.flag('takeIn')) await takeIn(id, ids).catch(onLeftOut);
  }
  return (
    <Form submit="Make it" onSubmit={make} onDone={onDone}>
      <SeasonFields season={proposal} onDates={setDates} />
      {overlapped.length > 0 && (
        <div className="notice">
          <p>
            These dates overlap {listOf(overlapped.map(({ name }) => name))}. A night counts for one
            season only.
          </p>
          <Check label="Make a second season for the same days" name="overlaps" required />
        </div>
      )}
      {seasonless.length > 0 && (
        <Check
          label={`Take in the ${count(seasonless.length, 'night')} in these dates with no season`}
          name="takeIn"
          defaultChecked
        />
      )}
    </Form>
  );
}
