import type { ReactNode } from 'react';
import { useList } from '../../api/reading';
import type { RuleSetDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';

interface RescoringOfferProps {
  /** A variation whose figures have just been changed. */
  rules: RuleSetDto;
  onAccept: () => void;
}

export function RescoringOffer({ rules, onAccept }: RescoringOfferProps): ReactNode {
  const { slug, today } = useClub();
  const { data: nights = [] } = useList('/clubs/{slug}/tournaments', { slug });
  const isPlayed = nights.some(
    ({ ruleSet, state, date, cancelled }) =>
      ruleSet === rules.id && !cancelled && (state === 'closed' || date <= today),
  );
  if (!isPlayed) return null;
  return (
    <div className="notice" role="status">
      <p>{rules.name} is saved. The nights that were played under it keep the old figures.</p>
      <button type="button" className="primary" onClick={onAccept}>
        Rescore them
      </button>
    </div>
  );
}
