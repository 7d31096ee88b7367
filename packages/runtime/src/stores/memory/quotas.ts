import { RollingCounts } from '@interlock/engine';
import type { RunMode } from '@interlock/shared';
import { type QuotaChanges, QuotaDraft, type QuotaStore } from '../quotas.ts';

export class MemoryQuotas implements QuotaStore {
  readonly #byMode = new Map<RunMode, RollingCounts>();

  peek(mode: RunMode): RollingCounts {
    const counts = this.#byMode.get(mode) ?? new RollingCounts(() => Date.now());
    this.#byMode.set(mode, counts);
    return counts;
  }

  async read({ mode }: QuotaChanges): Promise<RollingCounts> {
    return this.peek(mode);
  }

  allows({ mode, changes }: QuotaChanges): boolean {
    return new QuotaDraft(this.peek(mode)).replay(changes);
  }

  apply({ mode, changes }: QuotaChanges): void {
    for (const change of changes) this.peek(mode).apply(change);
  }

  async counts({ mode, quota, counter, limit }: Parameters<QuotaStore['counts']>[0]): ReturnType<QuotaStore['counts']> {
    return this.peek(mode)
      .counts()
      .filter((count) => count.quota === quota && count.counter === (counter ?? count.counter))
      .sort((one, other) => Number(other.total) - Number(one.total))
      .slice(0, limit)
      .map((count) => ({ ...count }));
  }

  async clear(mode: RunMode): Promise<void> {
    this.#byMode.delete(mode);
  }
}
