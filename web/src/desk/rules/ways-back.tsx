import { groupBy } from 'es-toolkit';
import type { ReactElement } from 'react';
import type { RescoredNightDto } from '../../api/schema';
import { count } from '../../ui/words';

/** Nights that were rescored, and the rules that they had. */
export interface WayBack {
  ruleSet: string;
  tournamentIds: string[];
}

interface WaysBackProps {
  nights: RescoredNightDto[];
  /** The ids of those that have been taken back since. */
  undone: string[];
  onChoose: (way: WayBack) => void;
}

/** What a rescoring did, with a way back to each of the rules that its nights had. */
export function WaysBack({ nights, undone, onChoose }: WaysBackProps): ReactElement {
  const left = nights.filter(({ tournamentId }) => !undone.includes(tournamentId));
  const byRules = Object.entries(groupBy(left, ({ earlierRuleSet }) => earlierRuleSet));
  return (
    <>
      <p className="notice good" role="status">
        {undone.length > 0
          ? `Took back the rescoring of ${count(undone.length, 'night')}.`
          : `Rescored ${count(nights.length, 'night')}.`}
      </p>
      {byRules.map(([ruleSet, own]) => {
        const tournamentIds = own.map(({ tournamentId }) => tournamentId);
        return (
          <div key={ruleSet} className="actions">
            <button type="button" onClick={() => onChoose({ ruleSet, tournamentIds })}>
              Undo{byRules.length > 1 && ` for ${count(own.length, 'night')}`}
            </button>
            <span className="muted">
              To go back, rescore under {own[0]!.earlierRuleSetName}. You can do that later too.
            </span>
          </div>
        );
      })}
    </>
  );
}
