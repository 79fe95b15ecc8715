import { isEqual, omit } from 'es-toolkit';
import type { ReactElement } from 'react';
import { api } from '../../api/client';
import { useRead } from '../../api/reading';
import type { CashSheetDto, NewCashTermsDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { Opener } from '../../ui/dialog';
import { Check } from '../../ui/forms/fields';
import { FormOpener } from '../../ui/forms/form';
import { CASH } from '../fees/fee-taps';
import { TermsForm } from '../terms/terms-form';
import { TermsSummary } from '../terms/terms-summary';

interface NightTermsProps {
  tournamentId: string;
  sheet: CashSheetDto | null;
}

/** A secretary's ways to change one night's fees and prizes. */
export function NightTermsActions({ tournamentId, sheet }: NightTermsProps): ReactElement | null {
  const { slug } = useClub();
  const club = useRead('/clubs/{slug}/cash-terms', { slug }).data;
  const list = useRead('/tournaments/{tournamentId}/prize-list', { tournamentId }).data;
  if (!club) return null;
  const save = (terms: NewCashTermsDto): Promise<unknown> =>
    api.put(`${CASH}/terms`, { tournamentId }, terms);
  const usual = club.terms;
  return (
    <div className="actions">
      <Opener label={sheet ? 'Change for this night' : 'Start a cash sheet'} wide>
        {(close) => (
          <>
            <p>This is for this night alone. What has been paid stays as it was paid.</p>
            <TermsForm
              terms={sheet?.terms ?? usual}
              listed={list?.prizes ?? []}
              currencies={club.currencies}
              submit="Save for this night"
              save={save}
              onDone={close}
            />
          </>
        )}
      </Opener>
      {sheet && usual && !isEqual(sheet.terms, usual) && (
        <FormOpener label="Use the club's" onSubmit={() => save(omit(usual, ['digits']))}>
          <p>This night would have the club&apos;s present fees and prizes:</p>
          <TermsSummary terms={usual} listed={list?.prizes ?? []} />
        </FormOpener>
      )}
      {sheet?.started && (
        <FormOpener
          label="Delete the sheet"
          look="danger"
          onSubmit={(values) => api.delete(CASH, { tournamentId, force: values.flag('force') })}
        >
          <p>The results stay. What rolls over to later nights is worked out again.</p>
          <Check label="Delete its payments too, for good" name="force" />
        </FormOpener>
      )}
    </div>
  );
}
