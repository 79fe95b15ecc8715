import type { ReactElement } from 'react';
import { awardName } from '../../../../src/domain/ranking/prize-list';
import { api } from '../../api/client';
import { useRead } from '../../api/reading';
import type { OfferedPrizesDto } from '../../api/schema';
import { PrizeListForm } from '../../prizes/prize-list-form';
import type { TournamentProps } from '../../tournament/tournament-props';
import { useMayReadDesk } from '../../tournament/use-may-read-desk';
import { Opener } from '../../ui/dialog';
import { FormOpener } from '../../ui/forms/form';
import { Section } from '../../ui/frame';
import { Loaded } from '../../ui/states';

const LIST = '/tournaments/{tournamentId}/prize-list';

export function NightPrizes({ tournament }: TournamentProps): ReactElement {
  const key = { tournamentId: tournament.id };
  const reading = useRead(LIST, key, useMayReadDesk(tournament.id));
  return (
    <Section title="The prize list">
      <Loaded from={reading}>
        {(offered) => (
          <>
            <p>{inWords(offered)}</p>
            <div className="actions">
              <Opener label="Change this night's prizes" wide>
                {(close) => (
                  <>
                    <p>This is for this night alone. A spot prize that has been won stays.</p>
                    <PrizeListForm
                      offered={offered}
                      save={(list) => api.put(LIST, key, list)}
                      onDone={close}
                    />
                  </>
                )}
              </Opener>
              <FormOpener
                label="Use the club's prizes"
                look="quiet"
                onSubmit={() => api.delete(LIST, key)}
              >
                <p>
                  This night would have the club&apos;s present list. A prize with money on it
                  stays, and so does a spot prize that has been won.
                </p>
              </FormOpener>
            </div>
          </>
        )}
      </Loaded>
    </Section>
  );
}

function inWords({ prizes, onePrizeEach }: OfferedPrizesDto): string {
  const names = prizes.filter(({ kind }) => kind !== 'spot').map(awardName);
  if (names.length === 0) return 'The results win no prizes at this night.';
  return `${names.join(' · ')}${onePrizeEach ? '. Only one prize each.' : ''}`;
}
