import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import type { PlayerCard } from '../../../src/domain/rules/card';
import { api, ApiError } from '../api/client';
import { useRead } from '../api/reading';
import type { PadDto, ProgressDto } from '../api/schema';
import type { NightProps } from '../night/night-pages';
import { gameOptions } from '../night/pads-page';
import { toWritten } from '../pads/cards';
import { PaperPad } from '../pads/paper-pad';
import { PlayerPicker } from '../pads/player-picker';
import { Field, Reason, Select } from '../ui/fields';
import { Values } from '../ui/form';
import { Empty, Loaded, Trouble } from '../ui/states';
import { useTask } from '../ui/use-task';
import { namesOf } from '../ui/words';
import { PAD } from './pad-desk';

interface Place {
  game: number;
  table: number;
}

/** A stack of paper pads, by keyboard alone: Enter goes on to the next box, and then to the next pad. */
export function TypingPage({ night }: NightProps): ReactElement {
  const progress = useRead('/tournaments/{tournamentId}/progress', { tournamentId: night.id });
  if (night.state === 'closed')
    return <Empty>The tournament is closed. Reopen it to add a pad.</Empty>;
  return <Loaded from={progress}>{(loaded) => <Stack night={night} progress={loaded} />}</Loaded>;
}

/** The first table still waiting after a place, going round to the start if need be. */
function nextWaiting(
  { games, players }: ProgressDto,
  after: Place,
  justSaved = 0,
): Place | undefined {
  // With no draw, the next table is simply the next number, for as long as anyone has no card.
  const game = games[after.game - 1];
  if (game && !game.drawn) {
    const withPads = game.tables.filter(({ state }) => state !== 'waiting');
    const placed = justSaved + withPads.flatMap(({ playerIds }) => playerIds).length;
    const table = Math.max(after.table, ...withPads.map((each) => each.table)) + 1;
    if (placed < players.length) return { game: after.game, table };
    return after.game < games.length
      ? nextWaiting({ games, players }, { game: after.game + 1, table: 0 })
      : undefined;
  }
  const waiting = games.flatMap(({ tables }) => tables).filter(({ state }) => state === 'waiting');
  const others = waiting.filter(({ game, table }) => game !== after.game || table !== after.table);
  const next =
    others.find((each) => (each.game - after.game || each.table - after.table) > 0) ?? others[0];
  return next && { game: next.game, table: next.table };
}

function Stack({ night, progress }: NightProps & { progress: ProgressDto }): ReactElement {
  const [search] = useSearchParams();
  const asked = search.has('table') && {
    game: Number(search.get('game')),
    table: Number(search.get('table')),
  };
  const [place, setPlace] = useState<Place>(
    () => asked || (nextWaiting(progress, { game: 1, table: 0 }) ?? { game: 1, table: 1 }),
  );
  // Choosing a place by hand must not pull the focus out of its fields.
  const [isByHand, setByHand] = useState(false);
  const [news, setNews] = useState('');
  const choose = (change: Partial<Place>): void => {
    setByHand(true);
    setPlace({ ...place, ...change });
  };

  function onSaved({ cards }: PadDto): void {
    const summary = cards
      .map(({ name, score, retired }) => `${name} ${retired ? 'retired' : (score ?? 'absent')}`)
      .join(', ');
    const next = nextWaiting(progress, place, cards.length);
    setNews(
      `Saved game ${place.game}, table ${place.table}: ${summary}.${next ? '' : ' That was the last pad.'}`,
    );
    setByHand(false);
    if (next) setPlace(next);
  }
  return (
    <>
      <div className="inline">
        <Select
          label="Game"
          value={place.game}
          options={gameOptions(night)}
          onChange={({ target }) => choose({ game: Number(target.value) })}
        />
        <Field
          label="Table"
          type="number"
          min={1}
          value={place.table || ''}
          onChange={({ target }) => choose({ table: Number(target.value) })}
        />
      </div>
      <p role="status" className={news ? 'notice' : 'muted'}>
        {news ||
          'Enter goes to the next box, and after the last one saves the pad. A Total is checked against its boxes, if you give one.'}
      </p>
      <Sheet
        key={`${place.game} ${place.table}`}
        {...{ night, progress, place, onSaved }}
        autoFocus={!isByHand}
      />
    </>
  );
}

interface SheetProps extends NightProps {
  progress: ProgressDto;
  place: Place;
  autoFocus: boolean;
  onSaved: (pad: PadDto) => void;
}

function Sheet({ night, progress, place, autoFocus, onSaved }: SheetProps): ReactElement {
  const game = progress.games[place.game - 1];
  const table = game?.tables.find((each) => each.table === place.table);
  // The columns keep the order of the printed pad, whoever was to start the game.
  const { data: draw } = useRead('/tournaments/{tournamentId}/draw', { tournamentId: night.id });
  const seats = draw?.games
    .find((each) => each.game === place.game)
    ?.tables.find((each) => each.table === place.table);
  const [picked, pick] = useState(table?.playerIds ?? []);
  const { run, error } = useTask();
  const nameOf = namesOf(progress.players);
  const playerIds = game?.drawn ? (seats?.playerIds ?? []) : picked;

  if (table && table.state !== 'waiting')
    return <Empty>This table has a pad. Correct or finish it under Progress.</Empty>;
  if (game?.drawn && !table) return <Empty>Nobody sits at that table in this game.</Empty>;

  function save(cards: PlayerCard[], form: HTMLFormElement): void {
    const reason = new Values(new FormData(form)).maybe('reason') ?? undefined;
    void run(async () => {
      const pad = await api.put(
        PAD,
        { tournamentId: night.id, ...place },
        { cards: cards.map(toWritten), reason },
      );
      onSaved(pad);
    });
  }
  return (
    <>
      {!game?.drawn && (
        <PlayerPicker
          players={progress.players}
          chosen={picked}
          onChange={pick}
          autoFocus={autoFocus && !table}
        />
      )}
      {playerIds.length > 0 && (
        <PaperPad
          rules={night.rules}
          playerIds={playerIds}
          nameOf={nameOf}
          submit="Save the pad"
          autoFocus={autoFocus && Boolean(table)}
          onSubmit={save}
        >
          {error && <Trouble error={error} />}
          {error instanceof ApiError && error.code === 'pad-departed' && <Reason />}
        </PaperPad>
      )}
    </>
  );
}
