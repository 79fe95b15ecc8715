import { useRef, useState, type FormEvent, type ReactElement } from 'react';
import { api } from '../../api/client';
import type { NewPastWinnerDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { THE_SHIELD } from '../../club/results/shield-words';
import { AddForm } from '../../ui/forms/add-form';
import { Check } from '../../ui/forms/fields';
import { Values } from '../../ui/forms/form';
import { WinnerFields, winnerFrom } from './winner-fields';

const YEAR_OR_SEASON = /^\d+( ?[/–-] ?\d+)?$/;

/** For copying a board line by line: the trophy stays, and the year steps on the way that it last went. */
export function AddWinnerForm(): ReactElement {
  const { slug } = useClub();
  const [next, setNext] = useState<NewPastWinnerDto>({ year: '', trophy: THE_SHIELD, name: '' });
  const last = useRef({ year: NaN, trophy: next.trophy, step: 1 });
  const sent = useRef<Values>(null);

  // The form empties itself between these two, and neither waits for the server.
  function noteSent({ target }: FormEvent): void {
    sent.current = new Values(new FormData(target as HTMLFormElement));
  }

  function stepOn({ currentTarget }: FormEvent<HTMLElement>): void {
    const values = sent.current!;
    const { year, trophy } = winnerFrom(values);
    const moved = trophy === last.current.trophy && Math.sign(parseInt(year) - last.current.year);
    const step = moved || last.current.step;
    last.current = { year: parseInt(year), trophy, step };
    setNext({ year: values.flag('joint') ? year : stepped(year.trim(), step), trophy, name: '' });
    currentTarget.querySelector<HTMLElement>('[name=name]')?.focus();
  }

  return (
    <div onSubmitCapture={noteSent} onSubmit={stepOn}>
      <AddForm
        submit="Add winner"
        onSubmit={(values) => api.post('/clubs/{slug}/past-winners', { slug }, winnerFrom(values))}
      >
        <WinnerFields {...next} />
        <Check label="A joint winner follows" name="joint" />
      </AddForm>
    </div>
  );
}

/** 1998/99 becomes 1999/00. A date has no next. */
function stepped(year: string, step: number): string {
  if (!YEAR_OR_SEASON.test(year)) return '';
  return year.replace(/\d+/g, (figures) =>
    String(10 ** figures.length + Number(figures) + step).slice(-figures.length),
  );
}
