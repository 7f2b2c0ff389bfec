/** Callbacks that a change waits for, so that it is in use everywhere in this process before it is acknowledged. */
export class Listeners {
  private readonly listeners: (() => Promise<void>)[] = [];

  add(listener: () => Promise<void>): void {
    this.listeners.push(listener);
  }

  async tell(): Promise<void> {
    await Promise.all(this.listeners.map((listener) => listener()));
  }
}
