/** The browser's storage, which a private window or a full disk may refuse. */
export class BrowserStorage {
  /** What was refused. It lasts for as long as the page is open. */
  private readonly unsaved = new Map<string, string>();

  constructor(private readonly area: () => Storage) {}

  get(key: string): string | null {
    return this.unsaved.get(key) ?? this.use((area) => area.getItem(key));
  }

  /** Null too where what is stored is no JSON, so that a damaged value cannot stop the pages. */
  getJson<Value>(key: string): Value | null {
    return orNull(() => JSON.parse(this.get(key) ?? 'null') as Value | null);
  }

  /** Says whether it will outlive a reload. */
  set(key: string, value: string): boolean {
    const isSaved = this.use((area) => {
      area.setItem(key, value);
      return true;
    });
    if (isSaved) this.unsaved.delete(key);
    else this.unsaved.set(key, value);
    return isSaved ?? false;
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    this.use((area) => area.removeItem(key));
  }

  keys(): string[] {
    const saved = this.use((area) => Object.keys(area)) ?? [];
    return [...new Set([...saved, ...this.unsaved.keys()])];
  }

  /** Null where the browser refuses. */
  private use<Result>(work: (area: Storage) => Result): Result | null {
    return orNull(() => work(this.area()));
  }
}

function orNull<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    return null;
  }
}

export const deviceStorage = new BrowserStorage(() => localStorage);
export const tabStorage = new BrowserStorage(() => sessionStorage);
