import { useMemo, useState, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { FeesLine } from '../../cash/fees/fee-notices';
import { amountOf, type Fees } from '../../cash/fees/use-fees';
import { useClub } from '../../club/club-frame';
import { useSingleTaps } from '../../ui/use-single-taps';
import { FailedTaps } from '../../taps/failed-taps';
import type { TournamentProps } from '../../tournament/tournament-props';
import { Empty } from '../../ui/states';
import { useFirstFew } from '../../ui/use-first-few';
import { DoorBar } from './door-bar';
import { DoorRow } from './door-row';
import { MemberOrGuest } from './member-or-guest';
import { findPeople, isExpected, peopleOf, type DoorLists, type Person } from './people';
import { useSamePerson } from './same-person';
import { SomebodyNew } from './somebody-new';
import { useCheckIns, type CheckIns } from './use-check-ins';
import { useSteadyRows, type Row } from './use-steady-rows';
import { useSteadyScroll } from './use-steady-scroll';
import './door.css';

const MOST_ROWS = 300;

interface DoorListProps extends TournamentProps, DoorLists {
  /** The first game that has not begun. */
  nextGame: number;
  /** Until then the lists may be from an earlier visit, and the rows are free to move. */
  isUpToDate: boolean;
  fees: Fees;
  /** Stays in sight, above the count. */
  warning: ReactNode;
}

export function DoorList(props: DoorListProps): ReactElement {
  const { tournament, roster, entries, signUps, nextGame, isUpToDate, fees } = props;
  const tournamentId = tournament.id;
  const fromGame = Math.min(tournament.games, nextGame);
  const people = useMemo(() => peopleOf({ roster, entries, signUps }), [roster, entries, signUps]);
  const { askWho, dialog } = useSamePerson();
  const checkIns = useCheckIns({ tournamentId, nextGame, people, askWho });
  const [typed, setTyped] = useState('');
  const [onlyExpected, setOnlyExpected] = useState(false);
  const [showsAll, setShowsAll] = useState(false);
  const [sortings, setSortings] = useState(0);
  const [changing, setChanging] = useState<string | null>(null);

  const sought = typed.trim();
  const found = useMemo(() => (sought ? findPeople(people, sought) : null), [people, sought]);
  const hasPaid = ({ key }: Person): boolean => Boolean(amountOf(fees.payerOf(key)));
  const isTapped = (person: Person): boolean => checkIns.tapOn(person) !== undefined;
  const isOffered = (person: Person): boolean =>
    person.group !== 'others' || showsAll || isTapped(person) || hasPaid(person);
  const shown = found?.people ?? people.filter(onlyExpected ? isExpected : isOffered);
  const layout = JSON.stringify([sought, onlyExpected, showsAll, sortings]);
  const rows = useSteadyRows(people, shown, isUpToDate ? layout : null);
  const section = useSteadyScroll(`${sought} ${onlyExpected}`, !useClub().mayRunNight);

  function checkInOnlyMatch(): boolean {
    const isSure = found?.people.length === 1 && !found.isGuess;
    if (isSure) checkIns.checkIn(found.people[0]!);
    return isSure;
  }
  // The second half of a double tap would land on a guest's question, or on the Undo under a Cancel.
  const keepSingle = useSingleTaps();
  function guardTap(event: MouseEvent): void {
    if ((event.target as Element).closest('[data-may-ask], dialog, .door-undo, .paid-tick'))
      keepSingle(event);
  }
  const group = (name: Row['group'], title: string, action?: ReactNode): ReactElement => (
    <RowGroup
      {...{ title, action, checkIns, fees }}
      rows={rows.filter((row) => row.group === name)}
    />
  );
  const playing = entries.filter(
    (entry) => entry.fromGame <= fromGame && (entry.lastGame ?? fromGame) >= fromGame,
  );
  const gone = rows.filter(({ isGone }) => isGone).map(({ person }) => person);
  const here = people.filter(({ isHere }) => isHere);
  const paidAndAbsent = people.filter((each) => !each.isHere && !isTapped(each) && hasPaid(each));
  const hasHidden = !found && !onlyExpected && !people.every(isOffered);
  return (
    <section
      ref={section}
      className={found || onlyExpected ? 'door filtered' : 'door'}
      aria-label="At the door"
      onClickCapture={guardTap}
    >
      <DoorBar
        here={entries.length}
        expected={signUps.length > 0 || onlyExpected ? people.filter(isExpected).length : null}
        playing={playing.length}
        {...{ onlyExpected, typed }}
        onOnlyExpected={setOnlyExpected}
        onTyped={setTyped}
        onEnter={checkInOnlyMatch}
        warning={props.warning}
      >
        <FeesLine fees={fees} absent={paidAndAbsent.map(({ name }) => name)} />
      </DoorBar>
      {found?.isGuess && rows.length > 0 && <p>Nobody has that name. These come near it.</p>}
      {rows.length === 0 && (
        <Empty>
          {onlyExpected && !found ? 'Nobody is still expected.' : 'Nobody here. Add a name below.'}
        </Empty>
      )}
      {group('coming', onlyExpected && !found ? 'Still expected' : 'Signed up')}
      {group('waiting', 'Waiting list')}
      {group('roster', signUps.length > 0 ? 'Not signed up' : 'Roster')}
      {group('others', 'Past guests, and those who have left')}
      {hasHidden && (
        <button type="button" className="quiet" onClick={() => setShowsAll(true)}>
          Show past guests, and those who have left
        </button>
      )}
      <SomebodyNew
        {...{ tournamentId, fromGame, people, askWho }}
        sought={found?.isGuess ? sought : ''}
        checkIn={checkIns.checkIn}
        onOtherKind={({ key }) => setChanging(key)}
      />
      {group(
        'added',
        'Just added',
        <button type="button" className="quiet" onClick={() => setSortings(sortings + 1)}>
          Sort them in
        </button>,
      )}
      {here.length > 0 && (
        <button
          type="button"
          className="quiet"
          onClick={() => setChanging(found?.people.find(({ isHere }) => isHere)?.key ?? '')}
        >
          Change member or guest
        </button>
      )}
      {changing !== null && (
        <MemberOrGuest
          {...{ tournamentId, here, fees }}
          first={changing}
          onClose={() => setChanging(null)}
        />
      )}
      <FailedTaps taps={[...[...people, ...gone].flatMap(checkIns.failedOn), ...fees.failed]} />
      {dialog}
    </section>
  );
}

interface RowGroupProps {
  title: string;
  action: ReactNode;
  rows: Row[];
  checkIns: CheckIns;
  fees: Fees;
}

function RowGroup({ title, action, rows, checkIns, fees }: RowGroupProps): ReactElement | null {
  const { shown, more } = useFirstFew(rows, MOST_ROWS);
  if (rows.length === 0) return null;
  return (
    <>
      <div className="door-group">
        <h2>{title}</h2>
        {action}
      </div>
      <ul className="door-rows" aria-label={title}>
        {shown.map((row) => (
          <DoorRow key={row.id} row={row} checkIns={checkIns} fees={fees} />
        ))}
      </ul>
      {more}
    </>
  );
}
