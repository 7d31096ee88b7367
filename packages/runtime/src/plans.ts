import { compile, fingerprint, type Plan } from '@interlock/engine';
import type { Diagnostic } from '@interlock/shared';
import { LRUCache } from 'lru-cache';
import { messageOf, RuntimeError } from './errors.ts';
import type { RunHeader } from './store/store.ts';
import { assertReachable } from './toolbox.ts';
import type { RuntimeOptions } from './types.ts';

interface Compiled {
  plan: Plan;
  fingerprint: string;
  diagnostics: Diagnostic[];
}

const PLANS_CACHED = 100;

/** The graphs that this runtime can run, by fingerprint. */
export class Plans {
  readonly #options: RuntimeOptions;
  readonly #plans: Map<string, Plan> | LRUCache<string, Plan>;

  constructor(options: RuntimeOptions) {
    this.#options = options;
    // A plan may be forgotten only where its document can be found again.
    this.#plans = options.findDocument ? new LRUCache<string, Plan>({ max: PLANS_CACHED }) : new Map();
  }

  add(document: unknown): Compiled {
    const { plan, diagnostics } = compile(document);
    if (!plan) {
      const errors = diagnostics.filter(({ severity }) => severity === 'error');
      const lines = errors.map(({ code, message }) => `${code}: ${message}`);
      throw new RuntimeError('invalid-graph', ['The graph has errors.', ...lines].join('\n'), { diagnostics });
    }
    assertReachable(this.#options, plan);
    const compiled = { plan, fingerprint: fingerprint(plan), diagnostics };
    this.#plans.set(compiled.fingerprint, plan);
    return compiled;
  }

  canRun(planFingerprint: string): boolean {
    return this.#options.findDocument !== undefined || this.#plans.has(planFingerprint);
  }

  /** The plan that a run started on, and no other. */
  async of({ id, graphId, revision, fingerprint: wanted }: RunHeader): Promise<Plan> {
    const document = this.#plans.has(wanted) ? undefined : await this.#options.findDocument?.(graphId, revision);
    try {
      if (document !== undefined) this.add(document);
    } catch (cause) {
      throw new RuntimeError('not-loaded', `Run ${id} cannot go on. ${messageOf(cause)}`, { runId: id, cause });
    }
    const plan = this.#plans.get(wanted);
    if (plan) return plan;
    throw new RuntimeError(
      'not-loaded',
      `Run ${id} started on a version of ${JSON.stringify(graphId)} that is not loaded. Load the document with the fingerprint ${wanted}.`,
      { runId: id },
    );
  }
}
