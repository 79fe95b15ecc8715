import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useList, useRead } from '../../api/reading';
import { useClub } from '../../club/club-frame';
import { deviceStorage } from '../../storage/browser-storage';
import { count } from '../../ui/words';
import './next-steps.css';
import { comingNight, stepsOf, type ClubState } from './steps';

/** What to do next, by the club's present state. A step that is dismissed stays so on this device. */
export function NextSteps(): ReactNode {
  const storageKey = `balut-dismissed-steps ${useClub().id}`;
  const [dismissed, setDismissed] = useState(
    () => deviceStorage.getJson<string[]>(storageKey) ?? [],
  );
  const state = useClubState();
  const due = state ? stepsOf(state) : [];
  const shown = due.filter(({ key }) => !dismissed.includes(key));
  if (shown.length === 0) return null;

  function keep(keys: string[]): void {
    deviceStorage.set(storageKey, JSON.stringify(keys));
    setDismissed(keys);
  }
  return (
    <section className="card next-steps" aria-label="What to do next">
      <h2>What to do next</h2>
      <ul className="plain">
        {shown.map(({ key, label, why, href }) => (
          <li key={key}>
            <p>
              <Link href={href}>{label}</Link>
              <small>{why}</small>
            </p>
            <button
              type="button"
              className="quiet"
              aria-label={`Dismiss: ${label}`}
              onClick={() => keep([...dismissed, key])}
            >
              Dismiss
            </button>
          </li>
        ))}
      </ul>
      {shown.length < due.length && (
        <button type="button" className="quiet" onClick={() => keep([])}>
          Show {count(due.length - shown.length, 'dismissed step')}
        </button>
      )}
    </section>
  );
}

/** Null until all is known, so that no step shows that is done. */
function useClubState(): ClubState | null {
  const { slug, base, today } = useClub();
  const { data: server } = useRead('/server', {});
  const isOnInternet = server?.reach === 'internet';
  const { data: players } = useList('/clubs/{slug}/players', { slug });
  const { data: seasons } = useList('/clubs/{slug}/seasons', { slug });
  const { data: tournaments } = useList('/clubs/{slug}/tournaments', { slug });
  const { data: members } = useList('/clubs/{slug}/members', { slug });
  const { data: phones } = useRead('/clubs/{slug}/phone-check', { slug });
  const { data: cash } = useRead('/clubs/{slug}/cash-terms', { slug });
  const viewLink = useRead('/clubs/{slug}/view-link', { slug }, isOnInternet);

  const night = tournaments && comingNight({ today, tournaments });
  const first = { tournamentId: night?.id ?? '', limit: 1 };
  const signUps = useRead('/tournaments/{tournamentId}/sign-ups', first, Boolean(night));
  const entries = useRead('/tournaments/{tournamentId}/entries', first, Boolean(night));

  if (!server || !players || !seasons || !tournaments || !members || !phones || !cash) return null;
  if ([viewLink, signUps, entries].some(({ isLoading, isFetched }) => isLoading && !isFetched))
    return null;
  return {
    base,
    today,
    isOnInternet,
    players: players.length,
    seasons,
    tournaments,
    hasNames: [signUps, entries].some(({ data }) => data?.items.length !== 0),
    hasFee: cash.terms !== null,
    hasViewLink: viewLink.data !== undefined,
    hasPhoneReached: phones.reachedAt !== null,
    secretaries: members.filter(({ role }) => role === 'secretary').length,
  };
}
