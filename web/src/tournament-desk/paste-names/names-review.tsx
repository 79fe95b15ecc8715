import { compact, partition } from 'es-toolkit';
import type { ReactElement } from 'react';
import { api } from '../../api/client';
import { useList } from '../../api/reading';
import type { PastedNameDto, PlayerDto, SignUpDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { rosterToldApart } from '../../club/use-told-apart';
import { Form } from '../../ui/forms/form';
import { Loaded } from '../../ui/states';
import { count, listOf } from '../../ui/words';
import { NameRow } from './name-row';
import { review, signUpsOf, tickKey, type Choices, type Known, type Reviewed } from './review';

const SIGN_UPS = '/tournaments/{tournamentId}/sign-ups';
const GUEST_SIGN_UP = '/tournaments/{tournamentId}/sign-ups/guests/{signUpId}';

interface ReviewProps {
  tournamentId: string;
  names: PastedNameDto[];
  choices: Choices;
  onChoices: (choices: Choices) => void;
  onBack: () => void;
  onDone: (outcome: string) => void;
}

export function NamesReview(props: ReviewProps): ReactElement {
  const { slug } = useClub();
  const key = { tournamentId: props.tournamentId };
  const roster = useList('/clubs/{slug}/players', { slug });
  const signUps = useList(SIGN_UPS, key);
  const dropped = useList('/tournaments/{tournamentId}/sign-ups/dropped', key);
  return (
    <Loaded from={roster}>
      {(players) => (
        <Loaded from={signUps}>
          {(listed) => (
            <Loaded from={dropped}>
              {(gone) => <Review {...props} players={players} signUps={listed} dropped={gone} />}
            </Loaded>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}

function Review(
  props: ReviewProps & Omit<Known, 'playerIds'> & { players: PlayerDto[] },
): ReactElement {
  const { tournamentId, names, choices, onChoices, players, signUps, dropped } = props;
  const roster = rosterToldApart(players.filter(({ anonymised }) => !anonymised));
  const byId = new Map(roster.map((player) => [player.id, player]));
  const rows = review(names, choices, { playerIds: new Set(byId.keys()), signUps, dropped });
  const [unclear, understood] = partition(rows, ({ pasted }) => pasted.answer === 'unclear');
  const open = understood.filter(({ who, signUp }) => !who && !signUp).length;
  const partlyRead = understood.filter(({ pasted }) => pasted.unread).length;
  const ticked = (wanted: Reviewed['action']): Reviewed[] =>
    rows.filter(({ action, isTicked }) => isTicked && action === wanted);
  const [added, dropping, renamed] = [signUpsOf(rows, signUps), ticked('drop'), ticked('rename')];

  /** Each of these can be sent again, after an answer that was lost. */
  async function store(): Promise<void> {
    for (const { signUp } of dropping) await drop(tournamentId, signUp!);
    for (const { signUp, pasted } of renamed)
      await api.patch(
        GUEST_SIGN_UP,
        { tournamentId, signUpId: signUp!.id },
        { name: pasted.name! },
      );
    const { items } = await api.post(SIGN_UPS, { tournamentId }, { signUps: added });
    const waiting = items.filter(({ state }) => state === 'waiting').length;
    const hostIds = compact(dropping.map(({ signUp }) => signUp!.playerId));
    const guests = signUps
      .filter(({ playerId, guestOf }) => !playerId && guestOf && hostIds.includes(guestOf.playerId))
      .map(({ name }) => name);
    const withGuests = guests.length > 0 ? `, with their guests: ${listOf(guests)}` : '';
    const done = compact([
      `Signed up ${items.length}${waiting > 0 ? `, with ${waiting} on the waiting list` : ''}.`,
      dropping.length && `Took ${dropping.length} off${withGuests}.`,
      renamed.length && `Named ${count(renamed.length, 'guest')}.`,
    ]);
    props.onDone(done.join(' '));
  }
  const list = (some: Reviewed[]): ReactElement => (
    <ul className="plain pasted-names">
      {some.map((row) => {
        const tick = (isTicked: boolean): Choices['ticks'] => ({
          ...choices.ticks,
          [tickKey(row.pasted)]: isTicked,
        });
        return (
          <NameRow
            key={row.pasted.key}
            row={row}
            roster={byId}
            onTick={(isTicked) => onChoices({ ...choices, ticks: tick(isTicked) })}
            onWho={(who) =>
              onChoices({ who: { ...choices.who, [row.pasted.key]: who }, ticks: tick(true) })
            }
          />
        );
      })}
    </ul>
  );
  const deeds = compact([
    added.length && `sign up ${added.length}`,
    dropping.length && `take ${dropping.length} off`,
    renamed.length && `name ${count(renamed.length, 'guest')}`,
  ]);

  return (
    <>
      <p>
        {understood.length === 0
          ? 'No name was found. A reply such as "me" needs its sender: copy several messages at once.'
          : 'In the order of the chat, which is the queue. Whoever is not ticked is skipped.'}{' '}
        <button type="button" className="quiet" onClick={props.onBack}>
          Back to the text
        </button>
      </p>
      {list(understood)}
      {unclear.length > 0 && (
        <details open={unclear.length <= 5}>
          <summary>{count(unclear.length, 'line')} not understood</summary>
          {list(unclear)}
        </details>
      )}
      {open > 0 && <p className="notice">Not chosen yet, and so skipped: {count(open, 'name')}.</p>}
      {partlyRead > 0 && (
        <p className="notice">
          Only partly understood: {count(partlyRead, 'line')}. If one brings somebody, go back to
          the text and write it as “me + guest Lotte”.
        </p>
      )}
      {deeds.length > 0 ? (
        <Form
          submit={listOf(deeds).replace(/^./, (first) => first.toUpperCase())}
          onSubmit={store}
        />
      ) : (
        <div className="actions">
          <button type="button" onClick={() => props.onDone('Nobody new was signed up.')}>
            Finish with no change
          </button>
        </div>
      )}
    </>
  );
}

function drop(tournamentId: string, signUp: Pick<SignUpDto, 'id' | 'playerId'>): Promise<unknown> {
  const { id: signUpId, playerId } = signUp;
  return playerId
    ? api.delete('/tournaments/{tournamentId}/sign-ups/{playerId}', { tournamentId, playerId })
    : api.delete(GUEST_SIGN_UP, { tournamentId, signUpId });
}
