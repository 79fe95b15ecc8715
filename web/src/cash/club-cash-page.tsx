import type { ReactElement } from 'react';
import { api } from '../api/client';
import { useRead } from '../api/reading';
import type { ClubCashDto, NewCashTermsDto } from '../api/schema';
import { useClub } from '../club/club-frame';
import { Opener } from '../ui/dialog';
import { FormOpener } from '../ui/forms/form';
import { Section } from '../ui/frame';
import { Loaded } from '../ui/states';
import { SeasonSheet } from './sheets/season-sheet';
import { TermsForm } from './terms/terms-form';
import { TermsSummary } from './terms/terms-summary';
import './cash.css';

const TERMS = '/clubs/{slug}/cash-terms';

export function ClubCashPage(): ReactElement {
  const { slug } = useClub();
  return (
    <Loaded from={useRead(TERMS, { slug })}>
      {(cash) => (
        <>
          <Section title="Fees and prizes">
            <ClubTerms {...cash} />
          </Section>
          <SeasonSheet isOn={cash.terms !== null} />
        </>
      )}
    </Loaded>
  );
}

function ClubTerms({ terms, currencies }: ClubCashDto): ReactElement {
  const { slug } = useClub();
  const save = (asked: NewCashTermsDto): Promise<unknown> => api.put(TERMS, { slug }, asked);
  const listed = useRead('/clubs/{slug}/prize-list', { slug }).data?.prizes ?? [];
  const form = { terms, currencies, listed, save };
  if (!terms) {
    return (
      <>
        <p>
          The cash sheet is off. Set a fee, and the door gets a paid tick, and each night a sheet.
          Members never see who has paid.
        </p>
        <TermsForm {...form} submit="Turn the cash sheet on" />
      </>
    );
  }
  return (
    <>
      <TermsSummary terms={terms} listed={listed} />
      <div className="actions">
        <Opener label="Change" title="Change the fees and prizes" wide>
          {(close) => (
            <>
              <p>A night that has taken money keeps what it began with.</p>
              <TermsForm {...form} submit="Save" onDone={close} />
            </>
          )}
        </Opener>
        <FormOpener
          label="Turn off"
          title="Turn off the cash sheet"
          look="quiet"
          onSubmit={() => api.delete(TERMS, { slug })}
        >
          <p>Coming nights get no sheet. Those that have one keep it. The Log keeps these fees.</p>
        </FormOpener>
      </div>
    </>
  );
}
