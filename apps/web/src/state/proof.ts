import { fingerprint, type Plan } from '@interlock/engine';
import type { Diagnostic, Proof } from '@interlock/shared';
import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import { checkDocument } from '../api/proofs.ts';
import { useAnalysis } from './analysis.ts';
import { useDocument } from './document-store.ts';

/** `waiting`: the graph has errors. Only a proof of the graph as it is now is ever handed out. */
export type ProofState =
  | { status: 'waiting' | 'proving'; proof?: undefined }
  | { status: 'failed'; proof?: undefined; failure: string }
  | { status: 'done'; proof: Proof };

const WAITING: ProofState = { status: 'waiting' };
const PROVING: ProofState = { status: 'proving' };
const PAUSE_MS = 250;
const RETRY_MS = 3000;
const FROM_THE_SOLVER: Diagnostic['code'][] = ['dead-branch', 'vacuous-rule'];

/** The latest answer, and the fingerprint of the graph that it is about. */
const useAnswer = create<{ about?: string; state: ProofState }>(() => ({ state: PROVING }));

const fingerprints = new WeakMap<Plan, string>();

function fingerprintOf(plan: Plan): string {
  const known = fingerprints.get(plan) ?? fingerprint(plan);
  fingerprints.set(plan, known);
  return known;
}

export function useProof(): ProofState {
  const { plan } = useAnalysis();
  return useAnswer(({ about, state }) => (!plan ? WAITING : about === fingerprintOf(plan) ? state : PROVING));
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

/** Mount it once. It asks for a proof whenever the edits pause, and drops the request that an edit overtakes. */
export function useKeepProving(): void {
  const { plan } = useAnalysis();
  const about = plan && fingerprintOf(plan);
  const wording = useMemo(() => plan && wordingOf(plan), [plan]);
  useEffect(() => {
    if (about === undefined || wording === undefined) return;
    const overtaken = new AbortController();
    async function prove(): Promise<void> {
      try {
        const report = await checkDocument(useDocument.getState().document, overtaken.signal);
        const diagnostics = report.diagnostics.filter(({ code }) => FROM_THE_SOLVER.includes(code));
        const state: ProofState = { status: 'done', proof: { rules: report.rules, diagnostics } };
        useAnswer.setState({ about: report.fingerprint ?? undefined, state });
      } catch (error) {
        if (overtaken.signal.aborted) return;
        useAnswer.setState({ about, state: { status: 'failed', failure: (error as Error).message } });
        timer = setTimeout(prove, RETRY_MS);
      }
    }
    let timer = setTimeout(prove, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      overtaken.abort();
    };
  }, [about, wording]);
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
