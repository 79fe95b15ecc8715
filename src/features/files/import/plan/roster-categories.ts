import { compact, difference, uniq } from 'es-toolkit';
import type { Category } from '../../../clubs/club.entity';
import { CATEGORY_SEPARATOR } from '../../../players/categories/categories.dto';
import { nameKey } from '../../../players/name-keys';
import type { Player } from '../../../players/player.entity';
import { clip } from '../layout/file-fault';

const MOST_NAMED = 5;

/** Puts players in the categories that a roster's file names. It takes nobody out of one. */
export class RosterCategories {
  /** By player. */
  readonly added = new Map<string, string[]>();
  private readonly ids: Map<string, string>;
  private readonly unknown = new Map<string, string>();

  constructor(categories: Category[]) {
    this.ids = new Map(categories.map(({ id, name }) => [nameKey(name), id]));
  }

  add(player: Player, cell: string): void {
    const names = cell.split(CATEGORY_SEPARATOR).filter((name) => /[^\s\p{Pd}]/u.test(name));
    const named = uniq(compact(names.map((name) => this.idOf(name))));
    const fresh = difference(named, player.categoryIds);
    if (fresh.length === 0) return;
    player.categoryIds = [...player.categoryIds, ...fresh];
    this.added.set(player.id, [...(this.added.get(player.id) ?? []), ...fresh]);
  }

  get notes(): string[] {
    if (this.unknown.size === 0) return [];
    const names = [...this.unknown.values()].slice(0, MOST_NAMED).map((name) => `"${clip(name)}"`);
    const more = this.unknown.size > MOST_NAMED ? ', and more' : '';
    return [
      `Left out, as no category of the club's: ${names.join(', ')}${more}. To use one, add it under Categories, and import the file again.`,
    ];
  }

  private idOf(name: string): string | undefined {
    const id = this.ids.get(nameKey(name));
    if (!id) this.unknown.set(nameKey(name), name.trim());
    return id;
  }
}
