import { countBy } from 'es-toolkit';
import { useRef, type FormEvent, type ReactElement, type ReactNode } from 'react';
import { tableSizes } from '../../../../src/domain/seating/table-sizes';
import { count } from '../../ui/words';

interface DoorBarProps {
  here: number;
  /** Null where nobody has signed up. */
  expected: number | null;
  /** How many the next game would seat. */
  playing: number;
  onlyExpected: boolean;
  onOnlyExpected: (isOn: boolean) => void;
  typed: string;
  onTyped: (typed: string) => void;
  /** Says whether it checked somebody in. */
  onEnter: () => boolean;
  warning: ReactNode;
  children: ReactNode;
}

/** The count and the search, which stay in sight. Its height never changes. */
export function DoorBar(props: DoorBarProps): ReactElement {
  const { here, expected, playing, onlyExpected, typed, onTyped } = props;
  const box = useRef<HTMLInputElement>(null);

  function enter(event: FormEvent): void {
    event.preventDefault();
    // The row stays in sight, and the next name is typed over this one.
    if (props.onEnter()) box.current!.select();
  }
  return (
    <div className="door-bar">
      {props.warning}
      <div className="door-count">
        <p role="status">
          <strong>{here} here</strong>
          <small>{tablesInWords(playing)}</small>
        </p>
        {expected !== null && (
          <button
            type="button"
            aria-pressed={onlyExpected}
            onClick={() => props.onOnlyExpected(!onlyExpected)}
          >
            {expected} expected
          </button>
        )}
      </div>
      <form role="search" onSubmit={enter}>
        <input
          ref={box}
          type="search"
          aria-label="Find a name"
          placeholder="Find a name"
          autoComplete="off"
          autoCorrect="off"
          autoCapitalize="words"
          enterKeyHint="go"
          value={typed}
          onChange={({ currentTarget }) => onTyped(currentTarget.value)}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <button type="button" disabled={typed === ''} onClick={() => onTyped('')}>
          Clear
        </button>
      </form>
      {props.children}
    </div>
  );
}

/** Such as "9 tables of 4 and 1 of 3". */
function tablesInWords(players: number): string {
  const sizes = Object.entries(countBy(tableSizes(players), (size) => size)).reverse();
  if (sizes.length === 0) return 'No tables yet';
  return sizes
    .map(([size, tables], index) => `${index === 0 ? count(tables, 'table') : tables} of ${size}`)
    .join(' and ');
}
