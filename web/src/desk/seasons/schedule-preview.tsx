import { sumBy } from 'es-toolkit';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { ScheduledNightDto } from '../../api/schema';
import { Action, Form, type Values } from '../../ui/forms/form';
import { count, dayInWords, listOf } from '../../ui/words';
import { useRulesName } from './rules-name';
import { arrangementsInWords, losingPlaces } from './scheduled-night-words';

export interface Preview {
  nights: ScheduledNightDto[];
  differing?: number;
}

const OUTCOMES = {
  added: 'to add',
  joined: 'to take into the season',
  changed: 'to change',
  removed: 'to remove',
  kept: 'to leave alone',
};

export function SchedulePreview({ nights, differing = 0 }: Preview): ReactElement {
  const rulesName = useRulesName();
  const figures = Object.entries(OUTCOMES).flatMap(([outcome, words]) => {
    const some = nights.filter((night) => night.outcome === outcome).length;
    return some > 0 ? `${count(some, 'night')} ${words}` : [];
  });
  const played = nights.filter(({ isPlayed }) => isPlayed).length;
  const begun = nights.filter(({ hasBegun, isPlayed }) => hasBegun && !isPlayed);
  const staying = nights.filter(({ keepsDay }) => keepsDay);
  const removed = nights.filter(({ outcome }) => outcome === 'removed');
  const dropped = sumBy(removed, ({ entries }) => entries);
  const unlisted = sumBy(removed, ({ signUps }) => signUps);
  const moved = removed.filter(({ before }) => before?.movedFrom).length;
  const waiting = sumBy(nights, losingPlaces);
  const keeping = nights.filter(({ keepsOwn }) => keepsOwn).length;

  function describe(night: ScheduledNightDto): string {
    const { outcome, tournament, before, hasBegun, isPlayed, entries, signUps, keepsOwn } = night;
    const was = before ?? tournament;
    const words = [
      OUTCOMES[outcome],
      hasBegun && (isPlayed ? 'played' : 'drawn or paid for'),
      was.name !== tournament.name && `was ${was.name}`,
      was.games === tournament.games
        ? count(was.games, 'game')
        : `from ${was.games} to ${count(tournament.games, 'game')}`,
      was.ruleSet !== tournament.ruleSet &&
        `from ${rulesName(was.ruleSet)} to ${rulesName(tournament.ruleSet)}`,
      ...arrangementsInWords(night),
      keepsOwn && 'keeping what was set for it alone',
      signUps > 0 && `${signUps} signed up`,
      entries > 0 && `${entries} entered`,
    ];
    return `${dayInWords(tournament.date)}, ${tournament.name}: ${words.filter(Boolean).join(', ')}`;
  }
  return (
    <>
      <p>
        <strong>{listOf(figures)}.</strong> Nothing has changed yet.
      </p>
      {played > 0 && <p>Played, and left with all their results: {count(played, 'night')}.</p>}
      {begun.length > 0 && (
        <p>Drawn or paid for, and staying with their name, games and rules: {daysOf(begun)}.</p>
      )}
      {staying.length > 0 && (
        <p>
          Staying beside the new days, so that nothing in them is lost: {daysOf(staying)}. Move,
          cancel or delete each on its own page.
        </p>
      )}
      {dropped > 0 && <p>Entries that go with the removed nights: {dropped}.</p>}
      {unlisted > 0 && <p>Sign-ups that go with the removed nights: {unlisted}.</p>}
      {moved > 0 && <p>Moved by hand, and now to be removed: {count(moved, 'night')}.</p>}
      {waiting > 0 && <p>Sign-ups that would go from a place to the waiting list: {waiting}.</p>}
      {keeping > 0 && (
        <p>Keeping a time, venue, notes or places of their own: {count(keeping, 'night')}.</p>
      )}
      {differing > 0 && (
        <p>
          In the calendar already, and not as you asked: {count(differing, 'night')}. They stay so
          until you change their schedule.
        </p>
      )}
      <details open={nights.length <= 12}>
        <summary>Each night</summary>
        <ul>
          {nights.map((night) => (
            <li key={night.tournament.id}>{describe(night)}</li>
          ))}
        </ul>
      </details>
    </>
  );
}

function daysOf(nights: ScheduledNightDto[]): string {
  return listOf(nights.map(({ tournament }) => dayInWords(tournament.date, 'short')));
}

interface PreviewedFormProps {
  confirm: string;
  send: (values: Values, dryRun: boolean) => Promise<Preview>;
  onDone: () => void;
  children: ReactNode;
}

/** Stores only what has just been shown. Any change to the form takes the preview away. */
export function PreviewedForm({
  confirm,
  send,
  onDone,
  children,
}: PreviewedFormProps): ReactElement {
  const [shown, setShown] = useState<{ values: Values; preview: Preview } | null>(null);
  const changesAny = shown?.preview.nights.some(({ outcome }) => outcome !== 'kept');

  async function preview(values: Values): Promise<void> {
    setShown(null);
    setShown({ values, preview: await send(values, true) });
  }
  return (
    <>
      <div onChange={() => setShown(null)}>
        <Form isPreview submit="Show the nights" onSubmit={preview}>
          {children}
        </Form>
      </div>
      {shown && (
        <div className="notice" role="status" ref={scrollTo}>
          <SchedulePreview {...shown.preview} />
          {changesAny && (
            <Action look="primary" onClick={() => send(shown.values, false).then(onDone)}>
              {confirm}
            </Action>
          )}
        </div>
      )}
    </>
  );
}

function scrollTo(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
