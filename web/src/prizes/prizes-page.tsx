import type { ReactElement } from 'react';
import { awardKey, awardName } from '../../../src/domain/ranking/prize-list';
import { api } from '../api/client';
import { useRead } from '../api/reading';
import { useClub } from '../club/club-frame';
import { Opener } from '../ui/dialog';
import { Section } from '../ui/frame';
import { Empty, Loaded } from '../ui/states';
import { whoWins } from './prize-choices';
import { PrizeListForm } from './prize-list-form';

const LIST = '/clubs/{slug}/prize-list';

export function PrizesPage(): ReactElement {
  const { slug, categories } = useClub();
  return (
    <Section title="The club's prizes">
      <p>Each night starts from this list, and can change its own under Finish. Ties are shared.</p>
      <Loaded from={useRead(LIST, { slug })}>
        {(offered) => (
          <>
            {offered.prizes.length === 0 && <Empty>The club gives no prizes.</Empty>}
            <ol>
              {offered.prizes.map((award) => (
                <li key={awardKey(award)}>
                  <strong>{awardName(award)}</strong>{' '}
                  <span className="muted">{whoWins(award, categories)}</span>
                </li>
              ))}
            </ol>
            <p>
              {offered.onePrizeEach
                ? 'Only one prize each: they go in this order, and pass over anybody who has one.'
                : 'One person may take several.'}
            </p>
            <Opener label="Change" title="Change the prizes" wide>
              {(close) => (
                <>
                  <p>
                    This reaches the coming nights too, but none that has a card, a cash sheet or
                    prizes of its own.
                  </p>
                  <PrizeListForm
                    offered={offered}
                    save={(list) => api.put(LIST, { slug }, list)}
                    onDone={close}
                  />
                </>
              )}
            </Opener>
          </>
        )}
      </Loaded>
    </Section>
  );
}
