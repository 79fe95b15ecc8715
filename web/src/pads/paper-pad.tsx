import { range } from 'es-toolkit';
import {
  useId,
  useState,
  type FormEvent,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { PlayerCard } from '../../../src/domain/rules/card';
import { ROW_NAMES, ROWS, type Row } from '../../../src/domain/rules/rows';
import { jackpotOf } from '../../../src/domain/rules/rule-set';
import { deviceStorage } from '../storage/browser-storage';
import { Check } from '../ui/forms/fields';
import {
  boxesSoFar,
  formOf,
  isStruckOut,
  NO_GUESS,
  withChanges,
  type Figures,
  type Form,
} from './figures';
import { checkTyped, type TypedPad } from './paper-faults';
import '../styles/paper-pad.css';

const FORM_KEY = 'balut-pad-form';

interface PaperPadProps extends TypedPad {
  onFigures: (figures: Figures) => void;
  submit: string;
  autoFocus?: boolean;
  onSubmit: (cards: PlayerCard[], form: HTMLFormElement) => void;
  onCancel?: () => void;
  /** Shown above the button. It is given the cards, once they are free of faults. */
  children?: (cards: PlayerCard[] | null) => ReactNode;
}

/** Copies in a paper pad. It is checked as it is typed. */
export function PaperPad({
  rules,
  playerIds,
  nameOf,
  figures,
  earlier,
  onFigures,
  submit,
  autoFocus,
  onSubmit,
  onCancel,
  children,
}: PaperPadProps): ReactElement {
  const id = useId();
  const [chosenForm, setForm] = useState<Form | null>(null);
  const form = chosenForm ?? formOf(figures) ?? usualForm();
  const [typingIn, setTypingIn] = useState<string | null>(null);
  const [wasSent, setSent] = useState(false);

  const checked = checkTyped({ rules, playerIds, nameOf, figures, earlier }, form);
  const { cards } = checked;
  const typedAt = (seat: number, field: string): string => figures[playerIds[seat]!]?.[field] ?? '';
  // A box that is still empty is no fault yet, and nor is a 1 on its way to being 12.
  const faults = checked.faults
    .map(({ path, detail }) => {
      const text = typedAt(Number(path[1]), path.slice(2).join('/'));
      return { at: path.join('/'), detail, text };
    })
    .filter(({ at, text }) => wasSent || (text && (at !== typingIn || text.length > 2)));

  function type(seat: number, field: string, text: string): void {
    // From the first key on, the form no longer follows the figures.
    setForm(form);
    onFigures(withChanges(figures, { [playerIds[seat]!]: { [field]: text } }));
  }

  function send(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    setSent(true);
    if (cards) return onSubmit(cards, event.currentTarget);
    const [first] = checked.faults;
    event.currentTarget
      .querySelector<HTMLElement>(`[name^="${first!.path.join('/')}"].figure`)
      ?.focus();
  }

  function input(seat: number, field: string, label: string, placeholder?: string): ReactElement {
    const at = `cards/${seat}/${field}`;
    const isWrong = faults.some((fault) => fault.at === at);
    return (
      <input
        key={field}
        name={at}
        className="figure"
        inputMode={field === 'points' ? 'text' : 'numeric'}
        enterKeyHint="next"
        autoComplete="off"
        autoFocus={
          autoFocus && seat === 0 && field === (form === 'boxes' ? 'boxes/fours/0' : 'total')
        }
        aria-label={`${nameOf(playerIds[seat]!)}: ${label}`}
        aria-invalid={isWrong}
        aria-describedby={isWrong ? `${id}-${at}` : undefined}
        placeholder={placeholder}
        value={typedAt(seat, field)}
        onChange={(event) => type(seat, field, event.currentTarget.value)}
        onFocus={(event) => {
          setTypingIn(at);
          event.currentTarget.select();
        }}
        onBlur={() => setTypingIn(null)}
      />
    );
  }

  function faultAt(at: string): ReactNode {
    const fault = faults.find((each) => each.at === at);
    return (
      fault && (
        <p key={at} id={`${id}-${at}`} className="fault" role="alert">
          {fault.detail}
        </p>
      )
    );
  }

  /** A row of the card, with what is wrong in it right below. */
  function line(
    seat: number,
    label: string,
    boxes: [field: string, label: string, placeholder?: string][],
  ): ReactElement {
    return (
      <div key={label}>
        <div className="paper-line">
          <span aria-hidden>{label}</span>
          {boxes.map((box) => input(seat, ...box))}
        </div>
        {boxes.map(([field]) => faultAt(`cards/${seat}/${field}`))}
      </div>
    );
  }

  function rowLine(seat: number, row: Row): ReactElement {
    const name = ROW_NAMES[row];
    const boxes = range(rules.boxesPerRow).map((box): [string, string, string?] => [
      `boxes/${row}/${box}`,
      rules.boxesPerRow > 1 ? `${name} ${box + 1}` : name,
    ]);
    // One that was written under other rules still shows.
    if (jackpotOf(rules, row) || typedAt(seat, `jackpots/${row}`))
      boxes.push([`jackpots/${row}`, `${name} jackpot`, '★']);
    return line(seat, name, boxes);
  }

  function guessLine(seat: number): ReactNode {
    const guess = typedAt(seat, 'guess');
    if (rules.guessPoints === 0 && !guess) return null;
    return (
      <>
        {line(seat, 'Guess', [['guess', 'Guess']])}
        <Check
          label="No guess"
          aria-label={`${nameOf(playerIds[seat]!)}: No guess`}
          checked={isStruckOut(guess)}
          onChange={({ currentTarget }) =>
            type(seat, 'guess', currentTarget.checked ? NO_GUESS : '')
          }
        />
      </>
    );
  }

  function fields(seat: number): ReactElement {
    const counts = typedAt(seat, 'status') !== 'retired';
    const soFar = form === 'boxes' ? String(boxesSoFar(figures[playerIds[seat]!])) : undefined;
    return (
      <>
        {form === 'boxes' && ROWS.map((row) => rowLine(seat, row))}
        {form === 'boxes' && guessLine(seat)}
        {counts && line(seat, 'Total', [['total', 'Total', soFar]])}
        {counts && rules.measure === 'points' && line(seat, 'Points', [['points', 'Points']])}
      </>
    );
  }

  function choose(chosen: Form): void {
    deviceStorage.set(FORM_KEY, chosen);
    setForm(chosen);
  }

  return (
    <form onSubmit={send} onKeyDown={goOnWithEnter}>
      <div className="actions" role="radiogroup" aria-label="What to copy">
        <Check
          type="radio"
          name={id}
          label="Every box"
          checked={form === 'boxes'}
          onChange={() => choose('boxes')}
        />
        <Check
          type="radio"
          name={id}
          label="Totals only"
          checked={form === 'totals'}
          onChange={() => choose('totals')}
        />
      </div>
      <div className={`paper-cards boxes-${form === 'boxes' ? rules.boxesPerRow : 1}`}>
        {playerIds.map((playerId, seat) => {
          const status = typedAt(seat, 'status');
          return (
            <fieldset key={playerId} className="card">
              <legend>{nameOf(playerId)}</legend>
              {status !== 'absent' && fields(seat)}
              <select
                aria-label={`${nameOf(playerId)}: took part`}
                value={status}
                onChange={(event) => type(seat, 'status', event.currentTarget.value)}
              >
                <option value="">Played</option>
                <option value="absent">Absent</option>
                <option value="retired">Retired</option>
              </select>
              {[`cards/${seat}`, `cards/${seat}/boxes`].map(faultAt)}
            </fieldset>
          );
        })}
      </div>
      {children?.(cards)}
      <div className="actions">
        <button className="primary">{submit}</button>
        {onCancel && (
          <button type="button" onClick={onCancel}>
            Cancel
          </button>
        )}
      </div>
    </form>
  );
}

function usualForm(): Form {
  return deviceStorage.get(FORM_KEY) === 'totals' ? 'totals' : 'boxes';
}

/** Enter goes down a card and on to the next. In the last box, or in a field below, it sends the pad. */
function goOnWithEnter(event: KeyboardEvent<HTMLFormElement>): void {
  const { key, target, currentTarget: form } = event;
  if (key !== 'Enter' || !(target instanceof HTMLInputElement)) return;
  const next = [...form.querySelectorAll<HTMLInputElement>('input.figure, input[required]')].find(
    (box) => target.compareDocumentPosition(box) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  if (!next) return;
  event.preventDefault();
  next.focus();
}
