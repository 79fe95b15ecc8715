import { omit } from 'es-toolkit';
import { api, type ApiError, type Options } from '../api/client';
import { watchTournament } from '../api/events';
import type { EventDto, PadDto } from '../api/schema';
import { sendDeed, type TableAddress } from './send-deed';
import {
  afterDeed,
  newId,
  NOTHING_KNOWN,
  serverPad,
  versionOf,
  type Deed,
  type TableState,
  type Unsent,
} from './table-state';

const RETRY_MS = 2000;
const PATIENCE_MS = 10_000;

export interface TableView extends TableState {
  /** Why nothing can be sent or read just now. */
  trouble: ApiError | null;
}

/**
 * A table's state on the phone. Each deed is stored before it is sent, and leaves the store only
 * once the server has answered, so neither a dead line nor a reload loses one.
 */
export class TableStore {
  private view: TableView;
  private readonly key: string;
  private readonly listeners = new Set<() => void>();
  private stale: 'nothing' | 'pads' | 'all' = 'all';
  private turnsHeard: EventDto[] = [];
  private isWorking = false;

  constructor(
    private readonly address: TableAddress,
    private readonly token: string | null,
  ) {
    this.key = `balut-table ${address.tournamentId} ${address.table}`;
    this.view = { ...this.load(), trouble: null };
  }

  readonly current = (): TableView => this.view;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Keeps in touch with the server, and with other tabs. Gives the way to stop. */
  open(): () => void {
    const reload = (): void => this.publish(this.load());
    addEventListener('storage', reload);
    const timer = setInterval(() => void this.work(), RETRY_MS);
    const stopWatching = watchTournament({
      tournamentId: this.address.tournamentId,
      token: this.token,
      hear: (event) => this.hear(event),
      onLine: () => this.reread('all'),
    });
    void this.work();
    return () => {
      removeEventListener('storage', reload);
      clearInterval(timer);
      stopWatching();
    };
  }

  record(game: number, deed: Deed): void {
    this.change((state) => {
      const etag = state.own[game] ? undefined : serverPad(state, game)?.etag;
      const own = { ...state.own, [game]: afterDeed(versionOf(state, game), deed) };
      return { ...state, own, unsent: [...state.unsent, { id: newId(), game, deed, etag }] };
    });
    void this.work();
  }

  /** Settles a conflict in the server's favour. To settle it otherwise, record a whole pad next. */
  dropUnsent(game: number): void {
    this.change(({ known, unsent, own, conflicts }) => ({
      known,
      unsent: unsent.filter((each) => each.game !== game),
      own: omit(own, [game]),
      conflicts: omit(conflicts, [game]),
    }));
  }

  /** After the secretary has mended whatever stood in the way. */
  tryAgain(game: number): void {
    this.change((state) => ({ ...state, conflicts: omit(state.conflicts, [game]) }));
    void this.work();
  }

  private hear(event: EventDto): void {
    const { action, table } = event;
    if (!action.startsWith('pad.') || action === 'pad.moved') return this.reread('all');
    if (table !== this.address.table) return;
    if (action !== 'pad.played') return this.reread('pads');
    this.turnsHeard.push(event);
    void this.work();
  }

  /** Most turns that a phone hears of are its own, and the answer to each has brought the pad. */
  private noteOthersTurns(): void {
    const isNews = ({ game, revision }: EventDto): boolean =>
      revision! > (serverPad(this.view, game!)?.revision ?? 0);
    if (this.stale === 'nothing' && this.turnsHeard.some(isNews)) this.stale = 'pads';
    this.turnsHeard = [];
  }

  private reread(what: 'pads' | 'all'): void {
    if (this.stale !== 'all') this.stale = what;
    void this.work();
  }

  /** One request at a time, so that deeds keep their order and no old answer lands on a newer. */
  private async work(): Promise<void> {
    if (this.isWorking) return;
    this.isWorking = true;
    try {
      for (;;) {
        this.noteOthersTurns();
        const { unsent, conflicts } = this.load();
        const next = unsent.find(({ game }) => !conflicts[game]);
        if (next) await this.send(next);
        else if (this.stale !== 'nothing') await this.read();
        else break;
        this.publish(this.view, null);
      }
    } catch (error) {
      this.publish(this.view, error as ApiError);
    } finally {
      this.isWorking = false;
    }
  }

  private async send(sending: Unsent): Promise<void> {
    const { id, game } = sending;
    try {
      const pad = await sendDeed(this.address, sending, this.options());
      this.change((state) => {
        const others = state.unsent.filter((each) => each.id !== id);
        const unsent = others.map((each) =>
          each.game === game ? { ...each, etag: pad.etag } : each,
        );
        const own = unsent.some((each) => each.game === game) ? state.own : omit(state.own, [game]);
        return withPads({ ...state, unsent, own }, (pads) => [
          ...pads.filter((each) => each.game !== game),
          pad,
        ]);
      });
    } catch (thrown) {
      const error = thrown as ApiError;
      if (error.isPassing || error.status === 401) throw error;
      this.change((state) => ({
        ...state,
        conflicts: { ...state.conflicts, [game]: { code: error.code, detail: error.message } },
      }));
      this.stale = 'all';
    }
  }

  private async read(): Promise<void> {
    const { address, stale } = this;
    const { tournamentId } = address;
    this.stale = 'nothing';
    try {
      const { items: pads } = await api.get(
        '/tournaments/{tournamentId}/pads',
        address,
        undefined,
        this.options(),
      );
      if (stale === 'pads') return this.change((state) => withPads(state, () => pads));
      const tournament = await api.get(
        '/tournaments/{tournamentId}',
        { tournamentId },
        undefined,
        this.options(),
      );
      const night = await api.get(
        '/tournaments/{tournamentId}/tables/{table}',
        address,
        undefined,
        this.options(),
      );
      this.change((state) => ({ ...state, known: { tournament, night, pads } }));
    } catch (error) {
      this.stale = 'all';
      throw error;
    }
  }

  private options(): Options {
    return { token: this.token, signal: AbortSignal.timeout(PATIENCE_MS) };
  }

  /** The stored state is the true one, since the same table can be open in another tab. */
  private load(): TableState {
    return (
      (JSON.parse(localStorage.getItem(this.key) ?? 'null') as TableState | null) ?? NOTHING_KNOWN
    );
  }

  private change(next: (state: TableState) => TableState): void {
    const state = next(this.load());
    localStorage.setItem(this.key, JSON.stringify(state));
    this.publish(state);
  }

  private publish(state: TableState, trouble = this.view.trouble): void {
    this.view = { ...state, trouble };
    for (const listener of this.listeners) listener();
  }
}

function withPads(state: TableState, change: (pads: PadDto[]) => PadDto[]): TableState {
  return { ...state, known: state.known && { ...state.known, pads: change(state.known.pads) } };
}
