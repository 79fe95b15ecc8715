import { useEffect, type ReactElement, type ReactNode } from 'react';
import type { FileClubDto, ImportPreviewDto } from '../../../api/schema';
import { Check, Select, type Option } from '../../../ui/forms/fields';
import { count } from '../../../ui/words';
import type { DraftProps } from '../draft/draft';

const NO_CLUB = 'none';

const labelOf = ({ name }: FileClubDto): string => name ?? 'Players with no club';

/** The hosts may have given us another name, or none. */
function optionOf(club: FileClubDto): string {
  const names = club.teams.length > 0 ? club.teams : club.players;
  return `${labelOf(club)}: ${names.slice(0, 2).join(', ')}${names.length > 2 ? '…' : ''}`;
}

/** Asks which of a file's clubs is ours, and shows who would then be ours and who a guest. */
export function OurClub({
  preview: { clubs, faults },
  draft,
  change,
}: DraftProps & { preview: ImportPreviewDto }): ReactNode {
  const isOpen = faults.some(({ pointer }) => pointer === '/ourClub');
  const suggested = isOpen && draft.ourClub === undefined && clubs?.suggested;
  useEffect(() => {
    if (suggested) change({ ourClub: suggested });
  });
  if (!clubs && !draft.ourClub) return null;

  const { all = [], ours = null, isVisit = false } = clubs ?? {};
  const offered = all.map((club): Option => [club.choice, optionOf(club)]);
  const value = draft.ourClub || ours || '';
  const isOffered = value === '' || value === NO_CLUB || all.some(({ choice }) => choice === value);
  const options: Option[] = [
    ['', isOpen ? 'Choose…' : 'As the file shows'],
    ...offered,
    ...(isOffered ? [] : [[value, `${value}, which this file lacks`] as const]),
    [NO_CLUB, 'None of these'],
  ];
  return (
    <>
      <div className="questions">
        <div id="import-ourClub" className={isOpen ? 'question open' : 'question'}>
          <Select
            label="Which club are you?"
            hint="Its players are yours. The rest come in as guests. If all are yours, set the Club column to Not read."
            {...{ value, options }}
            onChange={({ currentTarget }) =>
              change({ ourClub: currentTarget.value, countsForShield: undefined })
            }
          />
        </div>
      </div>
      {(ours !== null || (isOpen && all.length > 0)) && <Sides clubs={all} ours={ours} />}
      {all.some(({ name, teams }) => name === null && teams.length > 1) && (
        <p className="muted">
          If the players with no club are not all of one club, ask the hosts to give each team its
          club under Teams, and to send the file again.
        </p>
      )}
      {isVisit && (
        <Check
          label="Count it for our Shield"
          checked={draft.countsForShield ?? false}
          onChange={({ currentTarget }) => change({ countsForShield: currentTarget.checked })}
        />
      )}
    </>
  );
}

function Sides({ clubs, ours }: { clubs: FileClubDto[]; ours: string | null }): ReactElement {
  const isOurs = ({ choice }: FileClubDto): boolean => choice === ours;
  return (
    <ul className="plain card choice-list" aria-label="Ours and guests">
      {[...clubs.filter(isOurs), ...clubs.filter((club) => !isOurs(club))].map((club) => (
        <li key={club.choice}>
          <div>
            <strong>{labelOf(club)}</strong>{' '}
            <span className="badge">
              {isOurs(club)
                ? `${club.players.length} of ours`
                : count(club.players.length, ours === null ? 'player' : 'guest')}
            </span>
            {club.teams.length > 0 && <small>Teams: {club.teams.join(', ')}</small>}
            <small>{club.players.join(', ')}</small>
          </div>
        </li>
      ))}
    </ul>
  );
}
