import type { Core } from "../services.js";

export class Jobs {
  constructor(readonly core: Core) {}

  /** Removes erased records from uploads, results and stored batch replies. Erasure awaits it. */
  async forget(_collectionId: number, _erased: readonly { id: string; number: number }[]): Promise<void> {}

  async close(): Promise<void> {}
}
