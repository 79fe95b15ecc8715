import { useRef, useState, type ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import { theStage } from '../../../../src/domain/ranking/stage-names';
import type { PlayerCard } from '../../../../src/domain/rules/card';
import { api, ApiError } from '../../api/client';
import { updateRead, useRead } from '../../api/reading';
import type { DrawDto, PadDto, ProgressDto } from '../../api/schema';
import { describeCard, toWritten } from '../../pads/cards';
import type { Figures } from '../../pads/figures';
import { OtherDrafts } from '../../pads/other-drafts';
import {
  draftAt,
  figuresFor,
  withoutPlayers,
  withTyped,
  type PadDraft,
  type Place,
} from '../../pads/pad-drafts';
import { PaperPad } from '../../pads/paper-pad';
import { PlayerPicker } from '../../pads/player-picker';
import { usePadDrafts } from '../../pads/use-pad-drafts';
import { gameOptions } from '../../tournament/pads-page';
import type { TournamentProps } from '../../tournament/tournament-props';
import { Field, Reason, Select } from '../../ui/forms/fields';
import { Values } from '../../ui/forms/form';
import { useTask } from '../../ui/forms/use-task';
import { Empty, Loaded, ErrorNotice } from '../../ui/states';
import { namesOf, toldApart } from '../../ui/words';
import { NextStage } from '../cuts/next-stage';
import { PAD } from '../pad-route';
import { nextFreePlace, tableAt, whyNotFree, withSavedPad } from './free-places';

const PROGRESS = '/tournaments/{tournamentId}/progress';

/** A stack of paper pads, by keyboard alone: Enter goes on to the next box, and then to the next pad. */
export function TypingPage({ tournament }: TournamentProps): ReactElement {
  const key = { tournamentId: tournament.id };
  const progress = useRead(PROGRESS, key);
  const draw = useRead('/tournaments/{tournamentId}/draw', key);
  if (tournament.state === 'closed') {
    return (
      <Empty>The tournament is closed. To add a pad, a secretary reopens it under Finish.</Empty>
    );
  }
  return (
    <Loaded from={progress}>
      {(tables) => (
        <Loaded from={draw}>
          {(seats) => <Stack tournament={tournament} progress={tables} draw={seats} />}
        </Loaded>
      )}
    </Loaded>
  );
}

interface StackProps extends TournamentProps {
  progress: ProgressDto;
  draw: DrawDto;
}

/** The place that the address names; else where the typing stopped; else the first without a pad. */
function firstPlace(search: URLSearchParams, drafts: PadDraft[], progress: ProgressDto): Place {
  const asked = { game: Number(search.get('game')), table: Number(search.get('table')) };
  const begun = drafts.filter(({ figures }) => Object.keys(figures).length > 0);
  const { game, table } = [asked, ...begun].find((place) => !whyNotFree(progress, place)) ??
    nextFreePlace(progress, { game: 1, table: 0 }) ?? { game: 1, table: 1 };
  return { game, table };
}

function Stack(props: StackProps): ReactElement {
  const { tournament, progress } = props;
  const [search] = useSearchParams();
  const [drafts, keep] = usePadDrafts(tournament.id);
  const [place, setPlace] = useState(() => firstPlace(search, drafts, progress));
  // Choosing a place by hand must not pull the focus out of its fields.
  const [isByHand, setByHand] = useState(false);
  const [news, setNews] = useState('');
  const [hasMissedKeys, setMissedKeys] = useState(false);

  function choose({ game, table }: Place): void {
    setByHand(true);
    setPlace({ game, table });
  }

  /** With no draw a table's number is only a label, so the pad in hand goes along to a new one. */
  function chooseTable(table: number): void {
    const inHand = draftAt(drafts, place);
    const to = { ...place, table };
    const isUndrawn = !progress.games[place.game - 1]?.drawn;
    if (inHand && isUndrawn && !draftAt(drafts, to)) {
      keep(drafts.map((draft) => (draft === inHand ? { ...draft, table } : draft)));
    }
    choose(to);
  }

  function onSaved(pad: PadDto, wereKeysMissed: boolean): void {
    // A quick typist saves the next pad before the page has read of this one.
    const now = updateRead(PROGRESS, { tournamentId: tournament.id }, (known) =>
      withSavedPad(known, pad),
    );
    const summary = pad.cards
      .map((card) => describeCard(card, namesOf(progress.players)))
      .join(', ');
    const next = nextFreePlace(now ?? progress, place);
    const before = progress.cut ? ` before ${theStage(tournament, progress.cut.stage)}` : '';
    const last = next ? '' : ` That was the last pad${before}.`;
    setNews(`Saved game ${place.game}, table ${place.table}: ${summary}.${last}`);
    // The rest of those keys would make a wrong figure in the next pad's first box.
    setByHand(wereKeysMissed);
    setMissedKeys(wereKeysMissed);
    if (next) setPlace(next);
  }

  return (
    <>
      <div className="inline">
        <Select
          label="Game"
          value={place.game}
          options={gameOptions(tournament)}
          onChange={({ currentTarget }) => choose({ ...place, game: Number(currentTarget.value) })}
        />
        <Field
          label="Table"
          type="number"
          min={1}
          value={place.table || ''}
          onChange={({ currentTarget }) => chooseTable(Number(currentTarget.value))}
        />
      </div>
      <p role="status" className={news ? 'notice' : 'muted'}>
        {news ||
          'Enter goes to the next box, and after the last one saves the pad. A Total is checked against its boxes, if you give one.'}
      </p>
      {hasMissedKeys && (
        <p role="alert" className="notice error">
          What you typed while that pad was being saved was not taken. Begin the next pad again,
          from its first box.
        </p>
      )}
      <Sheet
        key={`${place.game} ${place.table}`}
        {...props}
        place={place}
        autoFocus={!isByHand}
        onSaved={onSaved}
        onOpen={choose}
      />
      {progress.cut?.missingCards === 0 && (
        <NextStage tournament={tournament} progress={progress} />
      )}
    </>
  );
}

interface SheetProps extends StackProps {
  place: Place;
  autoFocus: boolean;
  onSaved: (pad: PadDto, hasMissedKeys: boolean) => void;
  onOpen: (place: Place) => void;
}

function Sheet(props: SheetProps): ReactElement {
  const { tournament, progress, draw, place, autoFocus, onSaved, onOpen } = props;
  const [drafts, keep] = usePadDrafts(tournament.id);
  const { run, isBusy, error } = useTask();
  const hasMissedKeys = useRef(false);
  const nameOf = namesOf(progress.players);
  const { drawn: isDrawn, throughIds } = progress.games[place.game - 1] ?? {};
  const table = tableAt(progress, place);
  // The columns keep the order of the printed pad, whoever was to start the game.
  const seats = tableAt(draw, place)?.playerIds ?? [];
  const playerIds = isDrawn ? seats : (draftAt(drafts, place)?.playerIds ?? table?.playerIds ?? []);
  const obstacle = whyNotFree(progress, place);

  function pick(chosen: string[]): void {
    keep(
      withTyped(drafts, {
        ...place,
        playerIds: chosen,
        figures: figuresFor(drafts, place.game, chosen),
      }),
    );
  }

  async function save(cards: PlayerCard[], form: HTMLFormElement): Promise<void> {
    const reason = new Values(new FormData(form)).maybe('reason') ?? undefined;
    const body = { cards: cards.map(toWritten), reason };
    hasMissedKeys.current = false;
    const pad = await api.put(PAD, { tournamentId: tournament.id, ...place }, body);
    keep((latest) => withoutPlayers(latest, place.game, playerIds));
    onSaved(pad, hasMissedKeys.current);
  }

  function type(figures: Figures): void {
    if (!isBusy) return keep(withTyped(drafts, { ...place, playerIds, figures }));
    // These keys are meant for the next pad. The rest of them must land in no box either.
    hasMissedKeys.current = true;
    (document.activeElement as HTMLElement).blur();
  }

  const others = (
    <OtherDrafts
      {...{ drafts, keep, nameOf, onOpen }}
      here={{ ...place, playerIds }}
      isFree={!obstacle}
    />
  );
  if (obstacle) {
    return (
      <>
        {others}
        <Empty>{obstacle}</Empty>
      </>
    );
  }
  return (
    <>
      {others}
      {!isDrawn && (
        <PlayerPicker
          players={toldApart(progress.players).filter(
            ({ playerId }) => throughIds?.includes(playerId) ?? true,
          )}
          chosen={playerIds}
          onChange={pick}
          autoFocus={autoFocus && !table}
        />
      )}
      {playerIds.length > 0 && (
        <PaperPad
          rules={tournament.rules}
          playerIds={playerIds}
          nameOf={nameOf}
          figures={figuresFor(drafts, place.game, playerIds)}
          onFigures={type}
          submit="Save the pad"
          autoFocus={autoFocus && Boolean(table)}
          onSubmit={(cards, form) => void run(() => save(cards, form))}
        >
          {() => (
            <>
              {error && <ErrorNotice error={error} />}
              {error instanceof ApiError && error.code === 'pad-departed' && <Reason />}
            </>
          )}
        </PaperPad>
      )}
    </>
  );
}
