import { fingerprint, type Plan } from '@interlock/engine';
import { type Graph, PROVER_WARNING_CODES, type Proof } from '@interlock/shared';
import { checkDocument } from '../../api/proofs.ts';
import { ruleRows } from '../../common/rules/rules.ts';
import type { Analysis, AnalysisStore } from './analysis.ts';
import type { DocumentStore } from './document.ts';
import type { Scheduler } from './scheduler.ts';
import { Store } from './store.ts';

/** `waiting`: the graph has errors. `unsaved`: a box shows text that was refused. */
export type ProofState =
  | { status: 'waiting' | 'unsaved' | 'proving'; proof?: undefined }
  | { status: 'failed'; proof?: undefined; failure: string }
  | { status: 'done'; proof: Proof };

const WAITING: ProofState = { status: 'waiting' };
const PROVING: ProofState = { status: 'proving' };
const PAUSE_MS = 250;
const RETRY_MS = 3000;
const FROM_THE_PROVER = new Set<string>(PROVER_WARNING_CODES);

/** Whether two graphs have the same fingerprint. Parts that they share are skipped, since hashing a large graph is slow. */
function meanTheSame(a: Graph, b: Graph): boolean {
  const ownPart = (graph: Graph, other: Graph): Graph => ({
    ...graph,
    nodes: graph.nodes.filter((node, index) => node !== other.nodes[index]),
    edges: graph.edges === other.edges ? [] : graph.edges,
  });
  return fingerprint({ graph: ownPart(a, b) }) === fingerprint({ graph: ownPart(b, a) });
}

/** The texts that the fingerprint ignores, but that a verdict's reason quotes or a counterexample plays. */
function wordingOf({ graphs }: Plan): string {
  return JSON.stringify(
    [...graphs.values()].map(({ graph: { nodes, rules, tools } }) => [
      nodes.map(({ label }) => label),
      rules.map(({ description }) => description),
      Object.values(tools).map(({ example }) => example),
    ]),
  );
}

/** Returns the previous result for as long as the arguments are the same. */
function memoLast<Args extends unknown[], Result>(compute: (...args: Args) => Result): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined;
  return (...args) => {
    if (!last?.args.every((arg, index) => arg === args[index])) last = { args, result: compute(...args) };
    return last.result;
  };
}

/** Asks the server to prove the rules whenever the edits pause. Its state is only ever about the graph as it is now. */
export class ProofStore extends Store<{ current: ProofState }> {
  /** The server's latest answer, and the plan that it is about. */
  #answer?: { plan: Plan; state: ProofState };

  constructor(
    private readonly document: DocumentStore,
    analysis: AnalysisStore,
    private readonly scheduler: Scheduler,
  ) {
    super({ current: PROVING });
    analysis.watchPlan((plan) => this.#restart(plan));
  }

  /** The compiler's diagnostics, followed by the solver's warnings if there is a proof. */
  diagnosticsOf = memoLast(({ diagnostics }: Analysis, proof: Proof | undefined) =>
    proof ? [...diagnostics, ...proof.diagnostics] : diagnostics,
  );

  /** The rules with their verdicts. The list is built once for each edit, however many cards ask for it. */
  rulesOf = memoLast(({ plan, diagnostics }: Analysis, proof: Proof | undefined) =>
    ruleRows(this.document.root, plan, proof, diagnostics),
  );

  #restart(plan: Plan | undefined): void {
    this.scheduler.cancel();
    const answer = plan && this.#answer && meanTheSame(this.#answer.plan.graph, plan.graph) ? this.#answer : undefined;
    this.set({ current: plan ? (answer?.state ?? PROVING) : WAITING });
    if (!plan) return;
    this.scheduler.after(PAUSE_MS, (signal) => {
      if (answer?.state.status !== 'done' || wordingOf(answer.plan) !== wordingOf(plan)) void this.#prove(plan, signal);
    });
  }

  async #prove(plan: Plan, signal: AbortSignal): Promise<void> {
    const state = await checkDocument(this.document.root, signal).then(
      ({ rules, diagnostics }): ProofState => ({
        status: 'done',
        proof: { rules, diagnostics: diagnostics.filter(({ code }) => FROM_THE_PROVER.has(code)) },
      }),
      (error: Error): ProofState => ({ status: 'failed', failure: error.message }),
    );
    if (signal.aborted) return;
    this.#answer = { plan, state };
    this.set({ current: state });
    if (state.status === 'failed') this.scheduler.after(RETRY_MS, (next) => this.#prove(plan, next));
  }
}
