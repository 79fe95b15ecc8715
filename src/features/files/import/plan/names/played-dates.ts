import { setImmediate as letOthersIn } from 'node:timers/promises';
import { chunk, sumBy } from 'es-toolkit';
import type { Db } from '../../../../../platform/database/database';
import type { Player } from '../../../../players/player.entity';
import { selectDatedCards, type DatedCard } from '../plan.queries';
import type { NamedRow } from './named-row';

const PLAYERS_AT_A_TIME = 20;

/** What the players whom a name leaves in doubt have played, by which an old row stays its owner's. */
export class PlayedDates {
  private constructor(private readonly cards: Map<string, DatedCard[]>) {}

  static async load(db: Db, players: Player[], dates: string[]): Promise<PlayedDates> {
    const cards = new Map<string, DatedCard[]>();
    for (const some of chunk(dates.length > 0 ? players : [], PLAYERS_AT_A_TIME)) {
      const playerIds = some.map(({ id }) => id);
      for (const night of await selectDatedCards(db, { playerIds, dates })) {
        cards.set(`${night.playerId} ${night.date}`, night.cards);
      }
      await letOthersIn();
    }
    return new PlayedDates(cards);
  }

  hasPlayed({ id }: Player, { date }: NamedRow): boolean {
    return this.cards.has(`${id} ${date}`);
  }

  /** Whether the player has the row's very scores that day, as cards or as a night's total. */
  hasCardsOf({ id }: Player, { date, cards = [] }: NamedRow): boolean {
    const stored = this.cards.get(`${id} ${date}`);
    if (!stored) return false;
    const isStored = ({ game, games, score }: DatedCard): boolean =>
      stored.some((card) => card.game === game && card.games === games && card.score === score);
    const inAll = (some: DatedCard[]): string =>
      `${sumBy(some, ({ games }) => games)} ${sumBy(some, ({ score }) => score)}`;
    return cards.every(isStored) || inAll(cards) === inAll(stored);
  }
}
