import { type CallEffect, canonicalJson, type Reader, type SimulationProgress } from '@interlock/engine';
import { MASK, MOST_SANDBOX_READS, type Reply, type SandboxRead, SIMULATED_READS } from '@interlock/shared';
import { readSandbox } from '../../api/sandbox.ts';
import { toast } from '../../ui/toast.tsx';

/** The most requests for one outcome. Each gets at least one read further along the run. */
const MOST_REQUESTS = 25;

function readOf({ connection, operation: name, args }: CallEffect): SandboxRead | undefined {
  const operation = SIMULATED_READS.find((one) => one === name);
  return connection === 'bank' && operation && !Object.values(args).includes(MASK) ? { operation, args } : undefined;
}

/** Fetches the sandbox's replies to the reads of one simulation, and remembers them so that its past stays the same. */
export class SandboxReader {
  readonly #replies = new Map<string, Reply | undefined>();
  #hasFailed = false;

  /** A simulation cannot wait for the server. So it is run again until it meets no read whose reply is still missing. */
  async complete(simulate: (reader: Reader) => SimulationProgress): Promise<SimulationProgress> {
    for (let requests = 0; ; requests++) {
      const missing = new Map<string, SandboxRead>();
      const progress = simulate((call) => {
        const read = readOf(call);
        if (!read) return undefined;
        const key = canonicalJson(read);
        if (!this.#replies.has(key) && missing.size < MOST_SANDBOX_READS) missing.set(key, read);
        return this.#replies.get(key);
      });
      if (missing.size === 0 || this.#hasFailed || requests === MOST_REQUESTS) return progress;
      await this.#fetch(missing);
    }
  }

  async #fetch(reads: Map<string, SandboxRead>): Promise<void> {
    try {
      const { replies } = await readSandbox([...reads.values()]);
      for (const [index, key] of [...reads.keys()].entries()) this.#replies.set(key, replies[index]);
    } catch {
      this.#hasFailed = true;
      toast('The sandbox did not answer, so the tools’ examples stand in for it in this simulation.');
    }
  }
}
