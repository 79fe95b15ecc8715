/** The browser's storage, which a private window or a full disk may refuse. */
export class BrowserStorage {
  /** What was refused. It lasts for as long as the page is open. */
  private readonly unsaved = new Map<string, string>();

  constructor(private readonly area: () => Storage) {}

  get(key: string): string | null {
    return this.unsaved.get(key) ?? this.attempt((area) => area.getItem(key)) ?? null;
  }

  /** Says whether it will outlive a reload. */
  set(key: string, value: string): boolean {
    const isSaved = this.attempt((area) => {
      area.setItem(key, value);
      return true;
    });
    if (isSaved) this.unsaved.delete(key);
    else this.unsaved.set(key, value);
    return isSaved ?? false;
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    this.attempt((area) => area.removeItem(key));
  }

  keys(): string[] {
    const saved = this.attempt((area) => Object.keys(area)) ?? [];
    return [...new Set([...saved, ...this.unsaved.keys()])];
  }

  private attempt<Result>(use: (area: Storage) => Result): Result | undefined {
    try {
      return use(this.area());
    } catch {
      return undefined;
    }
  }
}

export const deviceStorage = new BrowserStorage(() => localStorage);
export const tabStorage = new BrowserStorage(() => sessionStorage);
