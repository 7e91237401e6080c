/** Tells React that something kept outside it has changed. It suits `useSyncExternalStore`. */
export class Signal {
  private readonly listeners = new Set<() => void>();
  private count = 0;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly version = (): number => this.count;

  send(): void {
    this.count += 1;
    for (const listener of this.listeners) listener();
  }
}
