import { fingerprint, type Plan } from '@interlock/engine';
import type { Diagnostic, Graph, Proof } from '@interlock/shared';
import { useEffect } from 'react';
import { create } from 'zustand';
import { checkDocument } from '../../api/proofs.ts';
import { useHasRefusedText } from '../../ui/unsaved-text.ts';
import { useAnalysis } from './analysis.ts';
import { useDocument } from './document-store.ts';

/**
 * `waiting`: the graph has errors. `unsaved`: a box shows text that was refused. Only a proof of the graph as it is on
 * screen is ever handed out.
 */
export type ProofState =
  | { status: 'waiting' | 'unsaved' | 'proving'; proof?: undefined }
  | { status: 'failed'; proof?: undefined; failure: string }
  | { status: 'done'; proof: Proof };

const WAITING: ProofState = { status: 'waiting' };
const UNSAVED: ProofState = { status: 'unsaved' };
const PROVING: ProofState = { status: 'proving' };
const PAUSE_MS = 250;
const RETRY_MS = 3000;
const FROM_THE_SOLVER: Diagnostic['code'][] = [
  'stops-midway',
  'pays-again',
  'skips-payment',
  'retry-pays-anew',
  'impossible-rule',
  'dead-branch',
  'vacuous-rule',
];

/** The latest answer, and the graph that it is about. */
const useAnswer = create<{ about?: Plan; state: ProofState }>(() => ({ state: PROVING }));

/** Whether two graphs have one fingerprint. What they share is left out, since hashing all of a large one takes long. */
function meanTheSame(a: Graph, b: Graph): boolean {
  const ownPart = (graph: Graph, other: Graph): Graph => ({
    ...graph,
    nodes: graph.nodes.filter((node, index) => node !== other.nodes[index]),
    edges: graph.edges === other.edges ? [] : graph.edges,
  });
  return fingerprint({ graph: ownPart(a, b) }) === fingerprint({ graph: ownPart(b, a) });
}

let compared: { about: Plan; plan: Plan; isSame: boolean } | undefined;

function holdsFor(about: Plan | undefined, plan: Plan): boolean {
  if (!about) return false;
  if (compared?.about !== about || compared.plan !== plan) {
    compared = { about, plan, isSame: meanTheSame(about.graph, plan.graph) };
  }
  return compared.isSame;
}

export function useProof(): ProofState {
  const { plan } = useAnalysis();
  const answer = useAnswer(({ about, state }) => (!plan ? WAITING : holdsFor(about, plan) ? state : PROVING));
  return useHasRefusedText() ? UNSAVED : answer;
}

/** What is outside the fingerprint, yet shows in a reason or is played by a counterexample. */
function wordingOf({ graphs }: Plan): string {
  return JSON.stringify(
    [...graphs.values()].map(({ graph: { nodes, rules, tools } }) => [
      nodes.map(({ label }) => label),
      rules.map(({ description }) => description),
      Object.values(tools).map(({ example }) => example),
    ]),
  );
}

function isAnswered(plan: Plan): boolean {
  const { about, state } = useAnswer.getState();
  return (
    about !== undefined && state.status === 'done' && holdsFor(about, plan) && wordingOf(about) === wordingOf(plan)
  );
}

/** Mount it once. It asks for a proof whenever the edits pause, and drops the request that an edit overtakes. */
export function useKeepProving(): void {
  const { plan } = useAnalysis();
  useEffect(() => {
    const overtaken = new AbortController();
    async function prove(): Promise<void> {
      if (!plan || isAnswered(plan)) return;
      try {
        const report = await checkDocument(useDocument.getState().document, overtaken.signal);
        const diagnostics = report.diagnostics.filter(({ code }) => FROM_THE_SOLVER.includes(code));
        const state: ProofState = { status: 'done', proof: { rules: report.rules, diagnostics } };
        useAnswer.setState({ about: plan, state });
      } catch (error) {
        if (overtaken.signal.aborted) return;
        useAnswer.setState({ about: plan, state: { status: 'failed', failure: (error as Error).message } });
        timer = setTimeout(prove, RETRY_MS);
      }
    }
    let timer = setTimeout(prove, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      overtaken.abort();
    };
  }, [plan]);
}

let merged: { own: Diagnostic[]; proof: Proof; all: Diagnostic[] } | undefined;

/** The compiler's diagnostics, and the solver's warnings once they are in. */
export function useDiagnostics(): Diagnostic[] {
  const { diagnostics: own } = useAnalysis();
  const { proof } = useProof();
  if (!proof) return own;
  if (merged?.own !== own || merged.proof !== proof) merged = { own, proof, all: [...own, ...proof.diagnostics] };
  return merged.all;
}
