import { compile, fingerprint, type Plan } from '@interlock/engine';
import type { Diagnostic } from '@interlock/shared';
import { LRUCache } from 'lru-cache';
import { assertReachable, type Routing, type Toolbox } from '../connections/toolbox.ts';
import { messageOf, RuntimeError } from '../errors.ts';
import type { RunHeader, RunRef } from '../stores/store.ts';
import type { RuntimeOptions } from '../types.ts';

interface Compiled {
  plan: Plan;
  fingerprint: string;
  diagnostics: Diagnostic[];
}

const PLANS_CACHED = 100;

export function compileOrThrow(document: unknown): Compiled {
  const { plan, diagnostics } = compile(document);
  if (plan) return { plan, fingerprint: fingerprint(plan), diagnostics };
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const lines = errors.map(({ code, message }) => `${code}: ${message}`);
  throw new RuntimeError('invalid-graph', ['The graph has errors.', ...lines].join('\n'), { diagnostics });
}

export function notLoaded({ id, fingerprint: wanted, graphId }: RunRef & { graphId?: string }): RuntimeError {
  const graph = graphId === undefined ? 'a graph' : `a version of ${JSON.stringify(graphId)}`;
  const message = `Run ${id} started on ${graph} that is not loaded, so it cannot go on or meet its deadlines. Load the document with the fingerprint ${wanted}.`;
  return new RuntimeError('not-loaded', message, { runId: id });
}

/** The graphs that this runtime can run, by fingerprint. */
export class Plans {
  readonly #toolbox: Toolbox;
  readonly #findDocument: RuntimeOptions['findDocument'];
  readonly #plans: Map<string, Plan> | LRUCache<string, Plan>;

  constructor(toolbox: Toolbox, findDocument: RuntimeOptions['findDocument']) {
    this.#toolbox = toolbox;
    this.#findDocument = findDocument;
    // A plan may be evicted only if its document can be found again.
    this.#plans = findDocument ? new LRUCache<string, Plan>({ max: PLANS_CACHED }) : new Map();
  }

  add(document: unknown, route: (toolbox: Toolbox, plan: Plan) => Routing): Compiled & Routing {
    const compiled = compileOrThrow(document);
    const routing = route(this.#toolbox, compiled.plan);
    assertReachable(this.#toolbox, compiled.plan, routing);
    this.#plans.set(compiled.fingerprint, compiled.plan);
    return { ...compiled, ...routing };
  }

  canRun(planFingerprint: string): boolean {
    return this.#findDocument !== undefined || this.#plans.has(planFingerprint);
  }

  /**
   * Returns exactly the plan that a run started on. With `needsTools`, it throws unless all its tools can be reached.
   */
  async of(header: RunHeader, { needsTools }: { needsTools: boolean }): Promise<Plan> {
    const { id, graphId, revision, fingerprint: wanted } = header;
    const document = this.#plans.has(wanted) ? undefined : await this.#findDocument?.(graphId, revision);
    try {
      const found = document === undefined ? undefined : compileOrThrow(document);
      if (found) this.#plans.set(found.fingerprint, found.plan);
      const plan = this.#plans.get(wanted);
      if (plan && needsTools) assertReachable(this.#toolbox, plan, header);
      if (plan) return plan;
    } catch (cause) {
      throw new RuntimeError('not-loaded', `Run ${id} cannot go on. ${messageOf(cause)}`, { runId: id, cause });
    }
    throw notLoaded(header);
  }
}
